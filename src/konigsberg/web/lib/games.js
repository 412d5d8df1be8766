/** "My games": the games that this browser has played. */

import { gameParams, link } from "./router.js";
import { store } from "./storage.js";
import { seatName, sideName } from "./words.js";

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} date in ISO form
 * @property {string} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {string} result
 * @property {string | null} reason
 * @property {string} first "human" or a level; for an online game, a name
 * @property {string} second
 * @property {string} [online] the game's id on the server
 */

const games = store("games", 1, /** @type {SavedGame[]} */ ([]));

/** Newest first. */
export function listGames() {
  return games.read().filter((game) => typeof game?.id === "string" && Array.isArray(game.moves));
}

/** Add the game, or replace the one with its id. False if there is no room. @param {SavedGame} game */
export function saveGame(game) {
  const others = listGames().filter(({ id }) => id !== game.id);
  return games.write([game, ...others].sort((a, b) => Date.parse(b.date) - Date.parse(a.date)));
}

/** @param {string} id */
export function removeGame(id) {
  return games.write(listGames().filter((game) => game.id !== id));
}

/** @param {Pick<SavedGame, "first" | "second" | "online">} game @param {1 | 2} side */
export function playerName(game, side) {
  const player = side === 1 ? game.first : game.second;
  return game.online ? player || sideName(side) : seatName(player);
}

/** @param {Omit<SavedGame, "id" | "date">} game @param {"review" | "analysis"} [screen] */
export function reviewLink(game, screen = "review") {
  const names = { first: playerName(game, 1), second: playerName(game, 2) };
  return link(screen, { ...gameParams(game), result: game.result, reason: game.reason, ...names });
}

/** @param {SavedGame} game */
export function openLink(game) {
  if (game.online) return link("online", { game: game.online });
  const { first, second, result, reason } = game;
  return link("play", { ...gameParams(game), first, second, result, reason });
}
