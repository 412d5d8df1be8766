/** What the course teaches a player to see. study/course/principles.py measures the same things. */

/** @typedef {import("../rules/index.js").Position} Position */

/** The neighbours to which a step is open: along an arrow, or over water. @param {Position} position @param {string} island */
export function exits({ rules, bridges }, island) {
  return [...rules.board.neighbours[island]].filter((each) => !bridges.has(each + island));
}

/** The islands to which a pawn can walk, building as it goes, its own included. @param {Position} position @param {number} side */
export function room(position, side) {
  const found = new Set([position.pawn(side)]);
  for (const island of found) for (const each of exits(position, island)) found.add(each);
  return found;
}
