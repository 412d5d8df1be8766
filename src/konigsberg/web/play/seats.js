/** Who can play a side: a person, or the computer at a level. */

import { LEVELS } from "../engine/levels.js";

/** A level that has a name goes by it. */
export const LEVEL_SEATS = LEVELS.map(({ level, name }) => name ?? level);
export const SEATS = ["human", ...LEVEL_SEATS];

/** @param {string | null} seat a level's number or its name */
export function levelOf(seat) {
  return LEVELS.find(({ level, name }) => level === seat || (name && name === seat));
}

/** @param {string | null} seat */
export function isSeat(seat) {
  return seat === "human" || levelOf(seat) !== undefined;
}

/** The one of `SEATS` that means the same. @param {string} seat */
export function listedSeat(seat) {
  const found = levelOf(seat);
  return found?.name ?? seat;
}
