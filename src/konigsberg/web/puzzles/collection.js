/** The puzzles that come with the page. The file is study/puzzles/puzzles.tsv. */

import { loadText } from "../lib/assets.js";
import { DEFAULT_RULES, KonigsbergError, Position } from "../rules/index.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {import("./task.js").Kind} kind
 * @property {string} rules
 * @property {string} start its position
 * @property {number} [grade] this and the rest are known only of the collection's puzzles
 * @property {number} [rating]
 * @property {string[]} [ideas]
 * @property {boolean} [retired] no longer offered, though its link and its progress stay
 */

const GRADE_BOUNDS = [5, 7, 9, 12];
const EASIEST_DAILY_GRADE = 2;
const DAY_MS = 86_400_000;
const DAYS_BEFORE_1970 = 719_163;

/** @type {Puzzle[] | undefined} */
let loaded;

/** Easiest first, the retired ones too. */
export async function loadPuzzles() {
  loaded ??= (await loadText("puzzles.tsv")).split(/\r?\n/).slice(2, -1).map(fromRow);
  return loaded;
}

/** @param {string} id */
export async function findPuzzle(id) {
  const found = (await loadPuzzles()).find((puzzle) => puzzle.id === id);
  if (found) return found;
  throw new KonigsbergError("no-such-puzzle", `there is no puzzle ${id}`, {});
}

/** @param {string} date such as 2026-12-25 */
export async function dailyPuzzle(date = localDate()) {
  const pool = (await loadPuzzles())
    .filter(({ retired, rules }) => !retired && rules === String(DEFAULT_RULES))
    .filter(({ grade = 0 }) => grade >= EASIEST_DAILY_GRADE)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return pool[(Date.parse(date) / DAY_MS + DAYS_BEFORE_1970) % pool.length];
}

/** Such as 2026-12-25, by the browser's clock. */
export function localDate(daysAgo = 0) {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo));
  return day.toISOString().slice(0, 10);
}

/** @param {Puzzle} puzzle @returns {import("./judge.js").Problem} */
export function problemOf({ kind, start, rules }) {
  return { kind, position: Position.parse(start, rules) };
}

/** One from outside the collection. @param {import("./judge.js").Problem} problem @returns {Puzzle} */
export function puzzleOf({ kind, position }) {
  const [rules, start] = [String(position.rules), String(position)];
  return { id: `${rules} ${start}`, kind, rules, start };
}

/** @param {string} row @returns {Puzzle} */
function fromRow(row) {
  const [kind, rules, start, difficulty, ideas, rating, id, note] = row.split("\t");
  return {
    id,
    kind: /** @type {import("./task.js").Kind} */ (kind),
    rules,
    start,
    grade: 1 + GRADE_BOUNDS.filter((bound) => bound <= Number(difficulty)).length,
    rating: Number(rating),
    ideas: ideas.split(" "),
    retired: note === "retired",
  };
}
