/** What a move did, beyond the position that it left: who walked, who fell, and what was barred. */

import { GONE, walksOf, withdrawalOf } from "../rules/index.js";

/**
 * @typedef {import("../rules/index.js").Position} Position
 * @typedef {{pawn: number, walk: string}} Walker
 * @typedef {object} Fall
 * @property {number} pawn
 * @property {string} island
 * @property {"capture" | "trapped" | "resignation" | "time"} reason
 * @property {Walker} [captor]
 * @typedef {{walkers: Walker[], falls: Fall[], clash: readonly string[]}} Passage
 */

/** @param {Position} before @param {string} move @param {Position} [after] @returns {Passage} */
export function passageOf(before, move, after = before.after(move)) {
  const { together, lineup } = before.rules;
  const walkers = walksOf(move).map((walk, at) => ({
    walk,
    pawn: together ? at + 1 : before.mover,
  }));
  const withdrawal = withdrawalOf(move);
  const trapped = trappedIn(after);
  /** @param {number} pawn @returns {Fall[]} */
  const fallOf = (pawn) => {
    const island = before.pawn(pawn);
    const captor = walkers.find((each) => each.pawn !== pawn && each.walk.endsWith(island));
    if (captor) return [{ pawn, island, reason: "capture", captor }];
    if (withdrawal?.side === pawn) return [{ pawn, island, reason: withdrawal.reason }];
    if (island === GONE || after.pawn(pawn) !== GONE)
      return trapped.filter((each) => each.pawn === pawn);
    const own = walkers.find((each) => each.pawn === pawn);
    return [{ pawn, island: own?.walk.slice(-1) ?? island, reason: "trapped" }];
  };
  const clash = after.bars.filter((bar) => !before.bars.includes(bar));
  return { walkers, falls: lineup.pawns.flatMap(fallOf), clash };
}

/** What led to a position of a game. @param {import("../rules/index.js").Game} game @returns {Passage} */
export function passageTo({ positions, moves }, ply = moves.length) {
  return ply
    ? passageOf(positions[ply - 1], moves[ply - 1], positions[ply])
    : standstill(positions[0]);
}

/** All that a position tells by itself. @param {Position | null} position @returns {Passage} */
export function standstill(position) {
  return { walkers: [], falls: position ? trappedIn(position) : [], clash: [] };
}

/** The trapped pawns that still stand on the board, as they do in a game of two. @param {Position} position @returns {Fall[]} */
function trappedIn(position) {
  const { outcome, rules } = position;
  if (outcome?.reason !== "trapped" || rules.lineup.pawns.length > 2) return [];
  const losers = rules.lineup.pawns.filter((pawn) => pawn !== outcome.winner);
  return losers.map((pawn) => ({ pawn, island: position.pawn(pawn), reason: "trapped" }));
}
