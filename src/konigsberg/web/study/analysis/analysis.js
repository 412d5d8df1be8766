/**
 * What an analysis board asks: each move's value and distance, a best move, a winning line.
 * Every answer is exact for the game, repetition included. This is the twin of study/analysis.py.
 */

import { OPPOSITE } from "../../engine/index.js";
import { childController, isAbort, pause, throwIfAborted } from "../../lib/abort.js";

/**
 * @typedef {import("../../engine/index.js").Engine} Engine
 * @typedef {import("../../rules/index.js").Game} Game
 * @typedef {import("../../rules/index.js").Position} Position
 * @typedef {import("../../engine/index.js").Value} Value
 * @typedef {{signal?: AbortSignal}} Asking
 *
 * @typedef {object} Finding For the player who makes the move.
 * @property {string} move
 * @property {Value | null} value
 * @property {number} [plies] To the end, this move included.
 * @property {number} [atLeast]
 * @property {boolean} [repeats] The move draws this game at once by repetition.
 * @property {Value} [withoutHistory] Its value in the bare position, where that differs.
 */

const SECONDS_FOR_QUICKEST = 2;
// The page gets its turn this often while the rules go through thousands of moves.
const MOVES_AT_A_TIME = 250;
// Enough to keep every worker busy.
const QUESTIONS_AT_A_TIME = 8;

/**
 * Findings as they are proved: every move's value, then distances for up to `seconds`.
 * A later finding for a move replaces an earlier one.
 * @param {Engine} engine
 * @param {Game} game
 * @param {Asking & {seconds?: number}} [options]
 * @returns {AsyncGenerator<Finding>}
 */
export async function* analyse(engine, game, { seconds = Infinity, signal } = {}) {
  if (game.outcome) return;
  const unsettled = new Set();
  for (const [index, move] of game.position.legalMoves().entries()) {
    if (index % MOVES_AT_A_TIME === MOVES_AT_A_TIME - 1) await pause(0, signal);
    const reached = game.position.after(move);
    if (reached.outcome) yield { move, value: "win", plies: 1 };
    else if (winsByCapture(reached) && !repeats(game, reached))
      yield { move, value: "loss", plies: 2 };
    else unsettled.add(move);
  }
  /** @type {Map<string, Value>} */
  const decisive = new Map();
  const known = await engine.knownDistances(game, { signal });
  for await (const { move, value } of unsettled.size ? engine.moveValues(game, { signal }) : []) {
    if (!unsettled.has(move)) continue;
    if (value === "draw") yield await drawing(engine, game, move, signal);
    else if (known.has(move)) yield { move, value, plies: known.get(move) };
    else {
      decisive.set(move, value);
      yield { move, value };
    }
  }
  const budget = timeLimit(seconds, signal);
  try {
    yield* distances(engine, game, decisive, budget.signal);
  } catch (error) {
    if (signal?.aborted || !isAbort(error)) throw error;
  } finally {
    budget.abort();
  }
}

/**
 * A drawing move, with the value that it would have without the game's history.
 * @param {Engine} engine @param {Game} game @param {string} move @param {AbortSignal} [signal]
 * @returns {Promise<Finding>}
 */
async function drawing(engine, game, move, signal) {
  if (!repeatedIn(game).length) return { move, value: "draw" };
  const reached = game.position.after(move);
  const own = OPPOSITE[await engine.value(reached, { signal })];
  const withoutHistory = own === "draw" ? undefined : own;
  return { move, value: "draw", repeats: repeats(game, reached), withoutHistory };
}

/**
 * Deepen all the moves together, so that the first win to get a distance is the quickest.
 * @param {Engine} engine @param {Game} game @param {Map<string, Value>} decisive @param {AbortSignal} signal
 * @returns {AsyncGenerator<Finding>}
 */
async function* distances(engine, game, decisive, signal) {
  for (let plies = 2; decisive.size; plies++) {
    const value = plies % 2 ? "win" : "loss";
    const ends = value === "win" ? "losesWithin" : "winsWithin";
    const moves = [...decisive.keys()].filter((move) => decisive.get(move) === value);
    while (moves.length) {
      const batch = moves.splice(0, QUESTIONS_AT_A_TIME);
      const ended = await Promise.all(
        batch.map((move) => engine[ends](after(game, move), plies - 1, { signal })),
      );
      for (const [index, move] of batch.entries()) {
        if (ended[index]) decisive.delete(move);
        yield ended[index] ? { move, value, plies } : { move, value, atLeast: plies + 2 };
      }
    }
  }
}

/**
 * A move that keeps the value, in the game and in the bare position, and is easy to learn from.
 * It is the shortest walk that holds a draw. Otherwise it is the quickest win or the longest
 * defence where that is cheap to find, and else the perfect player's move.
 * @param {Engine} engine @param {Game} game @param {Asking} [options]
 * @returns {Promise<string>}
 */
export async function bestMove(engine, game, { signal } = {}) {
  if ((await engine.value(game, { signal })) !== "draw") {
    return (await decisiveLine(engine, game, 1, signal))[0];
  }
  const wanted = OPPOSITE[await engine.value(game.position, { signal })];
  for (const move of game.position.legalMoves().sort(byLength)) {
    const reached = game.position.after(move);
    if (winsByCapture(reached) && wanted !== "win") continue;
    if ((await engine.value(reached, { signal })) !== wanted) continue;
    if (repeats(game, reached)) return move;
    if ((await engine.value(after(game, move), { signal })) === "draw") return move;
  }
  throw new Error(`no move holds the draw in ${game.position}`);
}

/**
 * Best play by both sides from here to the end. Empty where the game is drawn or over.
 * @param {Engine} engine @param {Game} game @param {Asking} [options]
 */
export async function winningLine(engine, game, { signal } = {}) {
  if (game.outcome || (await engine.value(game, { signal })) === "draw") return [];
  return decisiveLine(engine, game, Infinity, signal);
}

/** @param {Engine} engine @param {Game} game @param {number} most @param {AbortSignal} [signal] */
async function decisiveLine(engine, game, most, signal) {
  const [played, budget] = [game.copy(), timeLimit(SECONDS_FOR_QUICKEST, signal)];
  /** @type {string[]} */
  const line = [];
  try {
    while (!played.outcome && line.length < most) {
      const quickest = await engine.distance(played, { signal: budget.signal }).catch((error) => {
        if (!isAbort(error)) throw error;
      });
      throwIfAborted(signal);
      const move =
        quickest?.best ?? (await engine.choose(played, "perfect", { seed: 0, signal })).move;
      played.play(move);
      line.push(move);
    }
  } finally {
    budget.abort();
  }
  return line;
}

/**
 * The positions that have stood twice. Nothing else of a game's history changes a value, and
 * these only ever turn one into a draw.
 * @param {Game} game
 */
export function repeatedIn(game) {
  return game.positions.filter((position) => game.visits(position) > 1);
}

/** A team can outlive a capture. @param {Position} position */
export function winsByCapture(position) {
  return position.capturesEndGame && position.canCapture();
}

/** @param {Value} value @param {number} player whose value it is @returns {1 | 2 | null} */
export function winnerOf(value, player) {
  if (value === "draw") return null;
  return (value === "win") === (player === 1) ? 1 : 2;
}

/** The game one move later. @param {Game} game @param {string} move */
export function after(game, move) {
  const later = game.copy();
  later.play(move);
  return later;
}

/** @param {string} one @param {string} other */
export function byLength(one, other) {
  return one.length - other.length || (one < other ? -1 : 1);
}

/** Aborts after a time, or with the whole. @param {number} seconds @param {AbortSignal} [whole] */
export function timeLimit(seconds, whole) {
  const limit = childController(whole);
  if (seconds <= 0) limit.abort();
  else if (seconds < Infinity) {
    pause(seconds * 1000, limit.signal).then(
      () => limit.abort(),
      () => {},
    );
  }
  return limit;
}

/** @param {Game} game @param {Position} reached */
function repeats(game, reached) {
  return game.visits(reached) === 2;
}
