/** Dead positions: no sequence of legal moves leads to a capture or a trap. */

import { deadWhenApart } from "./apart.js";
import { GONE } from "./lineup.js";

/** @typedef {import("./position.js").Position} Position */

const FIRST_LINE = 24;
/** On a large board or with more pawns, the search gives up after so many positions. Play goes on. */
const LONG_SEARCH = 4000;

/** @type {WeakMap<Position, boolean>} */
const known = new WeakMap();

/** @param {Position} position */
export function isDead(position) {
  if (position.rules.together) return false;
  const dead = known.get(position) ?? (!firstLineEnds(position) && search(position));
  known.set(position, dead);
  return dead;
}

/** In a live position almost any line soon meets an ending, so one is tried first. @param {Position} start */
function firstLineEnds(start) {
  for (let position = start, ply = 0; ply < FIRST_LINE; ply++) {
    const move = position.walks().next().value;
    if (!move || takesAPawn(start, position)) return true;
    position = position.after(move);
  }
  return false;
}

/** @param {Position} start @param {Position} position */
function takesAPawn(start, position) {
  const [before, now] = [start, position].map(({ pawns }) => pawns.split(GONE).length);
  return now > before || position.canCapture();
}

/** @param {Position} start */
function search(start) {
  const [seen, bounded] = [new Set(), start.rules.board.large || start.pawns.length > 2];
  /** @type {Iterator<Position, undefined>[]} */
  const branches = [[start].values()];
  for (let tried = 1; branches.length; tried++) {
    const position = branches[branches.length - 1].next().value;
    if (tried > LONG_SEARCH && bounded) return false;
    if (!position) branches.pop();
    else if (!seen.has(String(position))) {
      seen.add(String(position));
      const dead =
        takesAPawn(start, position) || position.outcome ? false : deadWhenApart(position);
      if (dead === null) branches.push(successors(position, tried));
      else if (!dead) return false;
    }
  }
  return true;
}

/** The first step varies with `count`, or the search would never leave a corner. @param {Position} position @param {number} count @returns {Generator<Position, undefined>} */
function* successors(position, count) {
  const island = position.pawn(position.mover);
  const around = position.rules.board.neighbours[island];
  const first = ((count * count) % 1009) % around.length;
  for (const target of around.slice(first) + around.slice(0, first)) {
    for (const move of position.walks(island + target)) yield position.after(move);
  }
}
