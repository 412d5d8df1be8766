/** Who sits at an online game. A seat has the number of its pawn. */

import { asRules, GONE } from "../rules/index.js";

/** @typedef {import("./api.js").OnlineGame} OnlineGame */

/** Taken or free. @param {OnlineGame} game */
export function seatsOf({ players, free_seats: free }) {
  return [...Object.keys(players).map(Number), ...free].sort();
}

/** @param {OnlineGame} game @param {number} seat */
export function sideOf({ rules }, seat) {
  return asRules(rules).lineup.sideOf(seat);
}

/** The seats of each side. @param {OnlineGame} game */
export function sidesOf(game) {
  const { sides } = asRules(game.rules).lineup;
  const grouped = sides.map((side) => seatsOf(game).filter((seat) => sideOf(game, seat) === side));
  return grouped.filter((seats) => seats.length > 0);
}

/** @param {OnlineGame} game @param {number} you */
export function othersOf(game, you) {
  const others = seatsOf(game).filter((seat) => seat !== you);
  const partner = others.find((seat) => sideOf(game, seat) === sideOf(game, you));
  return { partner, opponents: others.filter((seat) => seat !== partner) };
}

/** Whether its pawn has left the board. @param {OnlineGame} game @param {number} seat */
export function isOut({ position }, seat) {
  return position[seat - 1] === GONE;
}

/** @param {OnlineGame} game */
export function picksTogether({ rules }) {
  return asRules(rules).together;
}
