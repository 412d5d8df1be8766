/** Which puzzles this browser has solved, and on which days it solved the daily one. */

import { store } from "../../lib/storage.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {typeof KINDS[number]} kind
 * @property {string} rules
 * @property {string} position
 * @property {number} grade
 */
/** @typedef {"tried" | "helped" | "clean"} Mark `helped` is solved after a hint or a wrong try */

export const KINDS = /** @type {const} */ (["capture", "trap", "save", "win-in-2", "win-in-3"]);

const marks = store("puzzles", 1, /** @type {Record<string, Mark>} */ ({}));
const days = store("puzzle-days", 1, /** @type {string[]} */ ([]));

export const readMarks = marks.read;

/** @param {Mark | undefined} mark */
export function isSolved(mark) {
  return mark === "clean" || mark === "helped";
}

/** A wrong try, a hint or the answer: it can no longer be solved at the first try. @param {string} id */
export function noteHelp(id) {
  marks.update((all) => ({ [id]: "tried", ...all }));
}

/** @param {string} id @param {boolean} daily @returns {boolean} whether it was at the first try */
export function noteSolved(id, daily) {
  const before = marks.read()[id];
  if (!isSolved(before)) marks.update((all) => ({ ...all, [id]: before ? "helped" : "clean" }));
  if (daily) days.update((all) => [...new Set([...all, localDate()])]);
  return !before;
}

export function forgetProgress() {
  marks.write({});
  days.write([]);
}

/** Such as 2026-12-25, by the browser's clock. */
export function localDate(daysAgo = 0) {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo));
  return day.toISOString().slice(0, 10);
}

/** The run of days up to today, or up to yesterday while today's puzzle waits. */
export function dailyRun() {
  const solved = new Set(days.read());
  const today = solved.has(localDate());
  let length = 0;
  while (solved.has(localDate(length + (today ? 0 : 1)))) length++;
  return { today, length };
}

/** The first unsolved puzzle after this one, coming round again. @param {Puzzle[]} puzzles @param {string} [id] */
export function nextPuzzle(puzzles, id) {
  const all = marks.read();
  const index = puzzles.findIndex((puzzle) => puzzle.id === id);
  const others = [...puzzles.slice(index + 1), ...puzzles.slice(0, Math.max(index, 0))];
  return others.find((puzzle) => !isSolved(all[puzzle.id]));
}
