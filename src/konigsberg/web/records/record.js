/** A record: a game's tags, its moves, and the comments and variations on them. */

import { Game } from "../rules/index.js";
import { fault } from "./problems.js";

/**
 * @typedef {object} Ply One move.
 * @property {string} move
 * @property {string} mark
 * @property {string} comment after the move
 * @property {string} intro before it
 * @property {Ply[][]} variations each a line played instead of it
 *
 * @typedef {{reason: import("../rules/index.js").Reason, winner: import("../rules/index.js").Side | null}} Ending
 *
 * @typedef {object} GameRecord
 * @property {import("../rules/index.js").Position} start
 * @property {Ply[]} plies the main line
 * @property {Record<string, string>} tags
 * @property {string} comment before the moves
 * @property {Ending | null} declared a resignation, a loss on time or an agreed draw
 */

export const DECLARED_REASONS = ["resignation", "time", "agreement"];

/** @param {Game} game @param {Record<string, string>} [tags] @returns {GameRecord} */
export function recordOf(game, tags = {}) {
  const { start, moves, outcome } = game;
  const plies = moves.map((move) => ({ move, mark: "", comment: "", intro: "", variations: [] }));
  const declared = outcome && DECLARED_REASONS.includes(outcome.reason) ? outcome : null;
  return { start, plies, tags: { ...tags }, comment: "", declared };
}

/** The main line as a new `Game`, with its ending. @param {GameRecord} record */
export function gameOf({ start, plies, declared }) {
  const moves = plies.map((ply) => ply.move);
  const game = new Game(start, moves);
  if (!declared) return game;
  const { reason, winner } = checkedEnding(declared, game.position);
  const [loser] = game.position.sidesIn.filter((side) => side !== winner);
  if (!winner) game.agreeDraw();
  else if (reason === "time") game.loseOnTime(loser);
  else game.resign(loser);
  return game;
}

/**
 * The ending as the rules give it, if players can declare it in this position.
 * @param {Ending} ending @param {import("../rules/index.js").Position} position @param {number | null} [line]
 */
export function checkedEnding({ reason, winner }, position, line = null) {
  const [outcome, sides] = [position.outcomeBy(reason, winner), position.sidesIn];
  // Where three are in, one who gives up does not end the game.
  const fits = !winner || (sides.includes(winner) && sides.length === 2);
  if (DECLARED_REASONS.includes(reason) && !winner === (reason === "agreement") && fits)
    return outcome;
  throw fault("impossible-ending", line, { result: outcome.result, reason });
}

/** An ending as the parts of a sentence. @param {import("../rules/index.js").Outcome} outcome */
export function endingParts(outcome) {
  return { result: outcome.result, reason: outcome.reason, outcome: String(outcome) };
}
