/** What this browser has solved and failed, its puzzle rating, and its days of daily puzzles. */

import { rungOf } from "../engine/levels.js";
import { store } from "../lib/storage.js";
import { NEWCOMER, rate } from "../play/rating.js";
import { localDate } from "./collection.js";

/** @typedef {import("./collection.js").Puzzle} Puzzle */
/** @typedef {"tried" | "helped" | "clean"} Mark `helped` is solved after a hint or a wrong try */
/** @typedef {{due: number, stage: number}} Comeback when a failed puzzle is offered again */

const MINUTE_MS = 60_000;
// A failed puzzle comes back after each of these in turn, as long as it is solved unaided.
const WAITS_MS = [10 * MINUTE_MS, 2 * 24 * 60 * MINUTE_MS];
// A puzzle's rating comes from programs' tries, so it is far from sure for people.
const PUZZLE_DEVIATION = 150;
const BEGINNER = { ...NEWCOMER, rating: rungOf("easy").rating };

const marks = store("puzzles", 1, /** @type {Record<string, Mark>} */ ({}));
const days = store("puzzle-days", 1, /** @type {string[]} */ ([]));
const comebacks = store("puzzle-comebacks", 1, /** @type {Record<string, Comeback>} */ ({}));
const standing = store("puzzle-rating", 1, BEGINNER);

/** The rule set whose puzzles are offered; by default, the default one. */
export const chosenRules = store("puzzle-rules", 1, "");

export function readProgress() {
  return { marks: marks.read(), comebacks: comebacks.read(), rating: standing.read().rating };
}

/** @param {Mark | undefined} mark */
export function isSolved(mark) {
  return mark === "clean" || mark === "helped";
}

/** A wrong try, a hint or the answer: it can no longer be solved at the first try. @param {Puzzle} puzzle */
export function noteHelp(puzzle, now = Date.now()) {
  rateFirstTry(puzzle, 0);
  marks.update((all) => ({ [puzzle.id]: "tried", ...all }));
  comebacks.update((all) => ({ ...all, [puzzle.id]: { due: now + WAITS_MS[0], stage: 0 } }));
}

/**
 * A slower win than was asked counts as solved, but not for the rating.
 * @param {Puzzle} puzzle @param {{isSlow?: boolean, now?: number}} [how]
 * @returns {boolean} whether it was at the first try
 */
export function noteSolved(puzzle, { isSlow = false, now = Date.now() } = {}) {
  const { id } = puzzle;
  const before = marks.read()[id];
  const isClean = !before && !isSlow;
  if (isClean) rateFirstTry(puzzle, 1);
  if (!isSolved(before)) marks.update((all) => ({ ...all, [id]: isClean ? "clean" : "helped" }));
  comebacks.update(({ [id]: own, ...others }) => {
    if (!own || own.due > now) return own ? { ...others, [id]: own } : others;
    const stage = own.stage + 1;
    return WAITS_MS[stage] ? { ...others, [id]: { due: now + WAITS_MS[stage], stage } } : others;
  });
  return isClean;
}

export function noteDay() {
  days.update((all) => [...new Set([...all, localDate()])]);
}

export function forgetProgress() {
  marks.write({});
  days.write([]);
  comebacks.write({});
  standing.write(BEGINNER);
}

/** The run of days up to today, or up to yesterday while today's puzzle waits. */
export function dailyRun() {
  const solved = new Set(days.read());
  const today = solved.has(localDate());
  let length = 0;
  while (solved.has(localDate(length + (today ? 0 : 1)))) length++;
  return { today, length };
}

/** @param {Puzzle} puzzle @param {number} score */
function rateFirstTry({ id, rating }, score) {
  if (rating === undefined || marks.read()[id]) return;
  standing.update((own) => rate(own, [{ rating, deviation: PUZZLE_DEVIATION, score }]));
}
