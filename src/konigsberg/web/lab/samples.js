/** Seeded games between the computer's levels, and what they suggest. None of it is exact. */

import { pause } from "../lib/abort.js";
import { Game, Position } from "../rules/index.js";

/** @typedef {import("../engine/index.js").Engine} Engine */
/** @typedef {{mean: number, error: number, count: number}} Estimate `error` is the standard error */

export const USUAL_LEVEL = "medium";
/** In odd games the two change sides. */
export const PAIRINGS = { even: [USUAL_LEVEL, USUAL_LEVEL], uneven: [USUAL_LEVEL, "easy"] };
/** A game that is still going then counts as drawn. */
const MOST_PLIES = 200;
export const GAMES_WANTED = 100;

/**
 * Let levels play on in a game.
 * @param {Engine} engine @param {Game} game @param {string[]} levels Cube's, then Cylinder's
 * @param {{seed?: number, plies?: number, signal?: AbortSignal}} options `plies` limits the whole game
 */
export async function playOn(engine, game, levels, { seed = 0, plies = MOST_PLIES, signal }) {
  while (!game.outcome && game.moves.length < plies) {
    const { move } = await engine.choose(game, levels[game.position.turn - 1], { seed, signal });
    game.play(move);
    // On a large board the levels think on the page's own thread, which must also hear taps.
    if (game.rules.board.large) await pause(0, signal);
  }
  return game;
}

/**
 * One game of a pairing, as the notebook keeps it.
 * @param {Engine} engine @param {import("../rules/index.js").Rules} rules @param {string[]} levels
 * @param {number} seed the game's number @param {AbortSignal} [signal]
 */
export async function sampleGame(engine, rules, levels, seed, signal) {
  const seated = seed % 2 ? [levels[1], levels[0]] : levels;
  const game = await playOn(engine, new Game(Position.start(rules)), seated, { seed, signal });
  return `${game.outcome?.winner ?? "="}${game.moves.length}`;
}

/** Each measure, or null before its first game. @param {string[]} even @param {string[]} uneven */
export function measuresOf(even, uneven) {
  const score = (/** @type {string} */ game) => "2=1".indexOf(game[0]) / 2;
  return {
    draws: estimate(even.map((game) => Number(game[0] === "="))),
    lead: estimate(even.map(score)),
    skill: estimate(uneven.map((game, seed) => (seed % 2 ? 1 - score(game) : score(game)))),
    length: estimate(even.map((game) => Number(game.slice(1)))),
  };
}

/** Whether chance is an unlikely cause of the gap: it is over two standard errors. @param {Estimate} a @param {Estimate} b */
export function differClearly(a, b) {
  return Math.abs(a.mean - b.mean) > 2 * Math.hypot(a.error, b.error);
}

/** @param {number[]} numbers @returns {Estimate | null} */
function estimate(numbers) {
  const count = numbers.length;
  if (!count) return null;
  const mean = numbers.reduce((sum, each) => sum + each) / count;
  const squares = numbers.reduce((sum, each) => sum + (each - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / Math.max(count - 1, 1) / count), count };
}
