/** What this browser has learnt. */

import { store } from "../lib/storage.js";
import { exercisesOf } from "./lessons.js";

/** The names of the lessons on the rules and the variants that were passed. */
export const passed = store("lessons", 1, /** @type {string[]} */ ([]));

/** The exercises of the course that were solved, such as "exits/2". */
export const exercisesSolved = store("course", 1, /** @type {string[]} */ ([]));

export const DRILL_MOVES = 6;

/** For each side, the most moves of the opening drill that were found with no help. */
export const drillBests = store("drill", 1, /** @type {Record<string, number>} */ ({}));

/** @param {typeof passed} list @param {string} name */
export function noteDone(list, name) {
  list.update((names) => [...new Set([...names, name])]);
}

/** @param {import("./lessons.js").Idea} idea */
export function isLearnt(idea) {
  return exercisesOf(idea).every(({ id }) => exercisesSolved.read().includes(id));
}
