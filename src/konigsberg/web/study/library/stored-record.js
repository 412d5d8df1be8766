/** A record as the browser stores it: all text, and without its empty parts. */

import { winnerOf } from "../../lib/words.js";
import { DECLARED_REASONS } from "../../records/record.js";
import { Game, Position } from "../../rules/index.js";
import { GameTree } from "../tree/tree.js";

/**
 * @typedef {import("../tree/tree.js").Ply} Ply
 * @typedef {import("../tree/tree.js").TreeSource} TreeSource
 *
 * @typedef {object} StoredRecord
 * @property {string} rules
 * @property {string} position The start.
 * @property {Record<string, string>} tags
 * @property {string} comment
 * @property {Ply[]} plies
 * @property {string} result
 * @property {string | null} reason Needed only where the moves do not show it.
 */

/**
 * @param {TreeSource} record
 * @param {string} [result] where it is known, which saves playing through each game of a large file
 * @returns {StoredRecord}
 */
export function toStored({ start, plies, tags = {}, comment = "", declared }, result = "") {
  const moves = plies.map(({ move }) => move);
  const last = () => moves.reduce((position, move) => position.after(move), start);
  const ending = declared
    ? last().outcomeBy(declared.reason, declared.winner)
    : result
      ? null
      : new Game(start, moves).outcome;
  return {
    rules: `${start.rules}`,
    position: `${start}`,
    tags,
    comment,
    plies: compact(plies),
    result: ending?.result ?? (result || "*"),
    reason: ending?.reason ?? null,
  };
}

/** @param {StoredRecord} stored */
export function treeOf({ rules, position, tags, comment, plies, result, reason }) {
  const start = Position.parse(position, rules);
  const ending = {
    reason: /** @type {import("../../rules/index.js").Reason} */ (reason),
    winner: winnerOf(result),
  };
  const declared = DECLARED_REASONS.includes(ending.reason) ? ending : null;
  return new GameTree({ start, plies, tags, comment, declared });
}

/** @param {Ply[]} plies @returns {Ply[]} */
function compact(plies) {
  return plies.map(({ move, mark, comment, intro, variations }) => ({
    move,
    ...(mark && { mark }),
    ...(comment && { comment }),
    ...(intro && { intro }),
    ...(variations?.length ? { variations: variations.map(compact) } : {}),
  }));
}
