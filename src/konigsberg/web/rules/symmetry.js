/** Mirror images, by one of `board.symmetries`. Each is its own inverse. */

import { opponent } from "./board.js";
import { Position } from "./position.js";

/** @param {string} move @param {import("./board.js").Symmetry} symmetry */
export function mirrorMove(move, symmetry) {
  return move.replace(/[A-Z]/g, (island) => symmetry[island]);
}

/** @param {Position} position @param {import("./board.js").Symmetry} symmetry */
export function mirror(position, symmetry) {
  return Position.parse(mirrorMove(String(position), symmetry), position.rules);
}

/** One position for all that play alike: mirror images, and the colours exchanged. @param {Position} position */
export function canonical(position) {
  const { turn, wood, iron, rules } = position;
  const [cube, cylinder] = [position.pawn(turn), position.pawn(opponent(turn))];
  const cubeToMove = new Position({ cube, cylinder, wood, iron }, rules);
  return rules.board.symmetries
    .map((symmetry) => mirror(cubeToMove, symmetry))
    .reduce((least, image) => (String(image) < String(least) ? image : least));
}
