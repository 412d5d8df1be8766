/** The games that this browser has played, finished or not. One game is one entry. */

import { store } from "../lib/storage.js";

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} date of its last change, in ISO form
 * @property {string} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {string} result "*" while it is unfinished
 * @property {string | null} reason
 * @property {string} first "human" or a level; for an online game, a name
 * @property {string} second
 * @property {string} [third] where the rules have so many pawns
 * @property {string} [fourth]
 * @property {string[]} [undone] these five are as in a Match, and only for a game on this device
 * @property {import("./match.js").SecretPick | null} [pick]
 * @property {string} [seed]
 * @property {boolean} [unaided]
 * @property {import("./clock.js").Clock | null} [clock]
 * @property {string} [online] the game's id on the server
 */

const games = store("games", 1, /** @type {SavedGame[]} */ ([]));

export const watchGames = games.watch;

/** Newest first. */
export function listGames() {
  return games.read().filter((game) => typeof game?.id === "string" && Array.isArray(game.moves));
}

/** @param {string | null | undefined} id */
export function findGame(id) {
  return listGames().find((game) => game.id === id);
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
