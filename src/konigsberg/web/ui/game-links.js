/** The names of a kept game's players, and the addresses that open it. */

import { gameParams, link } from "../lib/router.js";
import { seatName, sideName } from "../lib/words.js";

/** @typedef {import("../play/games.js").SavedGame} SavedGame */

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
  const { id, first, second, result, reason } = game;
  const ending = reason ? { result, reason } : {};
  return link("play", { ...gameParams(game), first, second, ...ending, game: id });
}
