/** Dead positions: no sequence of legal moves leads to a capture or a trap. */

import { deadWhenApart } from "./apart.js";

/** @typedef {import("./position.js").Position} Position */

/** @type {WeakMap<Position, boolean>} */
const known = new WeakMap();

/** @param {Position} position */
export function isDead(position) {
  const dead = known.get(position) ?? search(position);
  known.set(position, dead);
  return dead;
}

/** Depth first, because in a live position almost any line soon meets an ending. @param {Position} start */
function search(start) {
  const seen = new Set();
  /** @type {Iterator<Position, undefined>[]} */
  const branches = [[start].values()];
  while (branches.length) {
    const position = branches[branches.length - 1].next().value;
    if (!position) branches.pop();
    else if (!seen.has(String(position))) {
      if (position.canCapture() || position.outcome) return false;
      seen.add(String(position));
      const dead = deadWhenApart(position);
      if (dead === null) branches.push(successors(position, seen.size));
      else if (!dead) return false;
    }
  }
  return true;
}

/** The first step varies with `count`, or the search would never leave a corner. @param {Position} position @param {number} count @returns {Generator<Position, undefined>} */
function* successors(position, count) {
  const island = position.pawn(position.turn);
  const around = position.rules.board.neighbours[island];
  const first = ((count * count) % 1009) % around.length;
  for (const target of around.slice(first) + around.slice(0, first)) {
    for (const move of position.walks(island + target)) yield position.after(move);
  }
}
