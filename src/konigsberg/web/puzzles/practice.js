/** Which puzzle comes next. */

import { DEFAULT_RULES } from "../rules/index.js";
import { loadPuzzles } from "./collection.js";
import { ownPuzzles } from "./mistakes.js";
import { chosenRules, isSolved } from "./progress.js";

/** @typedef {import("./collection.js").Puzzle} Puzzle */
/** @typedef {ReturnType<typeof import("./progress.js").readProgress>} Progress */
/** @typedef {{kind?: string | null, grade?: string | number | null, idea?: string | null, mine?: string | null}} Series */

// Puzzles a little below the player's rating are solved about two times in three.
const EASING = 120;
const NEAREST = 12;

/** What may be offered: the chosen rule set's puzzles, and the player's own mistakes. */
export async function offered() {
  const rules = chosenRules.read() || String(DEFAULT_RULES);
  const listed = (await loadPuzzles()).filter((each) => !each.retired && each.rules === rules);
  return [...listed, ...ownPuzzles()];
}

/** One's own mistakes are a series to themselves. @param {Puzzle[]} puzzles @param {Series} series */
export function inSeries(puzzles, { kind, grade, idea, mine }) {
  return puzzles.filter(
    (each) =>
      Boolean(mine) === (each.rating === undefined) &&
      (!kind || each.kind === kind) &&
      (!grade || each.grade === Number(grade)) &&
      (!idea || each.ideas?.includes(idea)),
  );
}

/** @param {Puzzle[]} puzzles @param {Progress} progress */
export function due(puzzles, { comebacks }, now = Date.now()) {
  return puzzles.filter(({ id }) => comebacks[id]?.due <= now);
}

/**
 * A failed one whose time has come; or else a new one near the player's rating; or else any that
 * is unsolved. Each is one of several at random, so that skipping never goes round in a small ring.
 * @param {Puzzle[]} puzzles @param {Progress} progress
 * @returns {Puzzle | undefined}
 */
export function nextPuzzle(puzzles, progress, now = Date.now(), random = Math.random) {
  const { marks, rating } = progress;
  const gap = (/** @type {Puzzle} */ each) => Math.abs((each.rating ?? 0) - rating + EASING);
  const fresh = puzzles.filter(({ id }) => !marks[id]).sort((a, b) => gap(a) - gap(b));
  const unsolved = puzzles.filter(({ id }) => !isSolved(marks[id]));
  const pools = [due(puzzles, progress, now), fresh.slice(0, NEAREST), unsolved];
  const pool = pools.find((each) => each.length) ?? [];
  return pool[Math.floor(random() * pool.length)];
}

/** The parameters of a puzzle's address. @param {Puzzle} puzzle @param {Series} [series] */
export function addressOf({ id, rating, rules, start }, series = {}) {
  return rating === undefined ? { position: start, rules, ...series } : { id, ...series };
}
