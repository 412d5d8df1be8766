/** Who can play a pawn: a person, or the computer at a level. */

import { LEVELS } from "../engine/levels.js";

/** What each pawn's seat is called, in an address and in storage. */
export const SEAT_NAMES = /** @type {const} */ (["first", "second", "third", "fourth"]);

/** @typedef {{first: string, second: string, third?: string, fourth?: string}} Seats */

/** In the order of the pawns. @param {Seats} seats */
export function listSeats(seats) {
  return SEAT_NAMES.flatMap((name) => seats[name] ?? []);
}

/** @param {readonly string[]} listed in the order of the pawns */
export function namedSeats(listed) {
  return /** @type {Seats} */ (
    Object.fromEntries(listed.map((seat, at) => [SEAT_NAMES[at], seat]))
  );
}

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
