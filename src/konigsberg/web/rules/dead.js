/** Dead positions: no sequence of legal moves leads to a capture or a trap. */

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
      branches.push(successors(position));
    }
  }
  return true;
}

/** @param {Position} position @returns {Generator<Position, undefined>} */
function* successors(position) {
  for (const move of position.walks()) yield position.after(move);
}
