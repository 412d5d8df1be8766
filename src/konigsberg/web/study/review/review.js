/** Reviewing a game: each move's values, and a better move. This is the twin of study/review.py. */

import { OPPOSITE } from "../../engine/index.js";
import { Game } from "../../rules/index.js";
import { after, bestMove, winnerOf, winsByCapture } from "../analysis/analysis.js";

/**
 * @typedef {import("../analysis/analysis.js").Value} Value
 * @typedef {import("../analysis/analysis.js").Engine} Engine
 *
 * @typedef {object} ReviewedMove Values are for the player who moves.
 * @property {number} ply Which move of the game it is, from 1.
 * @property {number} player The side.
 * @property {string} move
 * @property {Value} before The bare position's.
 * @property {Value} after
 * @property {Value} gameBefore Exact for this game, in which repetition may draw.
 * @property {Value} gameAfter
 * @property {string} best It keeps both values before.
 * @property {boolean} repeats The move drew the game by repetition.
 * @property {Value | null} threwAway The win or the draw that the player had, and no longer has.
 * @property {1 | 2 | null} winner With best play after the move.
 */

/**
 * @param {Engine} engine
 * @param {Game} game
 * @param {number} ply which of its moves, from 1
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<ReviewedMove>}
 */
export async function reviewMove(engine, game, ply, { signal } = {}) {
  const [earlier, move] = [new Game(game.start, game.moves.slice(0, ply - 1)), game.moves[ply - 1]];
  const played = after(earlier, move);
  const [position, reached] = [earlier.position, played.position];
  const repeats = played.outcome?.reason === "repetition";
  const own = OPPOSITE[await engine.value(reached, { signal })];
  const gameAfter = repeats ? "draw" : OPPOSITE[await engine.value(played, { signal })];
  const before = await engine.value(position, { signal });
  const gameBefore = await engine.value(earlier, { signal });
  let best = move;
  if (winsByCapture(position) && !reached.outcome) best = position.captures()[0];
  else if (own !== before || gameAfter !== gameBefore) {
    best = await bestMove(engine, earlier, { signal });
  }
  const player = position.turn;
  return {
    ply,
    player,
    move,
    before,
    after: own,
    gameBefore,
    gameAfter,
    best,
    repeats,
    threwAway: gameAfter === gameBefore ? null : gameBefore,
    winner: winnerOf(gameAfter, player),
  };
}
