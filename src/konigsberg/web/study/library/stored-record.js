/** A record as the browser stores it: all text, and without its empty parts. */

import { endedBy } from "../../lib/query.js";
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
  const game =
    declared || !result
      ? new Game(
          start,
          plies.map(({ move }) => move),
        )
      : null;
  const ending = declared
    ? game?.position.outcomeBy(declared.reason, declared.winner)
    : game?.outcome;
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
  const game = new Game(
    start,
    plies.map(({ move }) => move),
  );
  const declared = endedBy(game, { result, reason })?.outcome;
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
