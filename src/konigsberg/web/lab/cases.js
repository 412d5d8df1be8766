/** Which positions to solve, and which of them are the same game. The twin of `lab/cases.py`. */

import { canonical, mirrorMove, NAMES, Position, Rules } from "../rules/index.js";

/** @typedef {{position: Position, key: string}} Case Cases with one key have one value. */

/** One name for all the rule sets that allow the same moves. @param {Rules} rules */
export function plainest(rules) {
  const { compulsoryBridges } = rules;
  const earlyCapture = rules.earlyCapture && compulsoryBridges > 0;
  const named = NAMES.map((name) => new Rules({ ...rules, name, earlyCapture }));
  return named.find((each) => each.compulsoryBridges === compulsoryBridges) ?? rules;
}

/** @param {Rules} rules @param {string} [pawns] their islands @returns {Case} */
export function caseOf(rules, pawns = rules.start) {
  const least = canonical(new Position({ pawns }, plainest(rules)));
  return { position: new Position({ pawns }, rules), key: `${least.rules} ${least.pawns}` };
}

/** The usual start with each supply of wood, from none up. @param {Rules} rules */
export function supplyCases(rules) {
  const length = rules.board.slots.length + 1;
  return Array.from({ length }, (_, wood) => caseOf(new Rules({ ...rules, wood })));
}

/** Every pair of islands. More pawns have too many starts for a map. @param {Rules} rules */
export function startCases(rules) {
  const islands = rules.players === "2" ? [...rules.board.islands] : [];
  return islands.flatMap((cube) =>
    islands.filter((other) => other !== cube).map((other) => caseOf(rules, cube + other)),
  );
}

/** The moves from the usual start, in groups of mirror images. @param {Rules} rules @returns {{move: string, places: number[]}[]} `places` are in `legalMoves()` */
export function firstMoveGroups(rules) {
  const { start, board } = rules;
  const keeping = board.symmetries.filter((image) => mirrorMove(start, image) === start);
  const groups = new Map();
  for (const [place, move] of Position.start(rules).legalMoves().entries()) {
    const [least] = keeping.map((image) => mirrorMove(move, image)).sort();
    groups.set(least, [...(groups.get(least) ?? []), place]);
  }
  return [...groups].map(([move, places]) => ({ move, places }));
}
