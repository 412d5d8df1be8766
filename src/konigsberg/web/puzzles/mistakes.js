/** Puzzles made of the mistakes in this browser's own finished games. */

import { store } from "../lib/storage.js";
import { listGames } from "../play/games.js";
import { DEFAULT_RULES, Game, KonigsbergError, Position } from "../rules/index.js";
import { puzzleOf } from "./collection.js";
import { problemAt } from "./judge.js";

/** @typedef {import("./collection.js").Puzzle & {played: string}} Mistake */

// With fewer bridges a mistake is one that only a solver sees, and a phone needs long to find it.
const FEWEST_BRIDGES = 6;
const LAST_PLIES = 24;
const MOST_A_GAME = 2;
const GAMES_A_VISIT = 20;

const found = store("own-puzzles", 1, /** @type {Mistake[]} */ ([]));
const searched = store("own-puzzle-games", 1, /** @type {string[]} */ ([]));

export const ownPuzzles = found.read;

/** Look through the newest games that have not been looked at. @param {() => import("./task.js").Engine} engine @param {{signal?: AbortSignal}} [options] */
export async function searchGames(engine, options) {
  const keyOf = (/** @type {import("../play/games.js").SavedGame} */ game) =>
    `${game.id} ${game.moves.length}`;
  const done = searched.read();
  const games = listGames().filter((game) => game.result !== "*" && !done.includes(keyOf(game)));
  for (const game of games.slice(0, GAMES_A_VISIT)) {
    const mistakes = await mistakesIn(engine, game, options);
    found.update((all) => [
      ...mistakes.filter(({ id }) => !all.some((each) => each.id === id)),
      ...all,
    ]);
    searched.update((keys) => [...keys, keyOf(game)]);
  }
}

/**
 * The last few moves by which a person here gave away a win or a draw.
 * @param {() => import("./task.js").Engine} engine
 * @param {import("../play/games.js").SavedGame} saved
 * @param {{signal?: AbortSignal}} [options]
 */
export async function mistakesIn(engine, saved, options) {
  /** @type {Mistake[]} */
  const mistakes = [];
  const positions = positionsOf(saved);
  const plies = [...positions.keys()].slice(0, -1).slice(-LAST_PLIES).reverse();
  for (const ply of plies) {
    const [before, after] = positions.slice(ply);
    const player = before.turn === 1 ? saved.first : saved.second;
    if (player !== "human" || before.bridges.size < FEWEST_BRIDGES) continue;
    const [value, left] = await Promise.all(
      [before, after].map((each) => engine().value(each, options)),
    );
    if (value === "loss" || left === (value === "win" ? "loss" : "draw")) continue;
    const problem = await problemAt(engine(), before, options);
    if (problem) mistakes.push({ ...puzzleOf(problem), played: saved.moves[ply] });
    if (mistakes.length === MOST_A_GAME) break;
  }
  return mistakes;
}

/** None for a game that is damaged, too slow to solve, or not of two pawns that take turns. @param {import("../play/games.js").SavedGame} saved */
function positionsOf({ start, rules, moves }) {
  try {
    const game = new Game(Position.parse(start, rules), moves);
    const { board, players, together } = game.rules;
    const slow = board.islands.length > DEFAULT_RULES.board.islands.length;
    return slow || players !== "2" || together ? [] : game.positions;
  } catch (error) {
    if (error instanceof KonigsbergError) return [];
    throw error;
  }
}
