/** Mirror images, by one of `board.symmetries`. Each is its own inverse. */

import { Position } from "./position.js";

/** @param {string} move @param {import("./board.js").Symmetry} symmetry */
export function mirrorMove(move, symmetry) {
  return move.replace(/[A-Z]/g, (island) => symmetry[island]);
}

/** @param {Position} position @param {import("./board.js").Symmetry} symmetry */
export function mirror(position, symmetry) {
  return Position.parse(mirrorMove(String(position), symmetry), position.rules);
}

/** One position for all that play alike: mirror images, and two pawns' colours exchanged. @param {Position} position */
export function canonical(position) {
  const { wood, iron, rules } = position;
  const pawns = position.pawn(position.mover) + position.prey;
  const plain = position.pawns.length > 2 ? position : new Position({ pawns, wood, iron }, rules);
  return rules.board.symmetries
    .map((symmetry) => mirror(plain, symmetry))
    .reduce((least, image) => (String(image) < String(least) ? image : least));
}
