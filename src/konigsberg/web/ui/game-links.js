/** The names of a kept game's players, and the addresses that open it. */

import { gameParams, link } from "../lib/router.js";
import { pawnName, seatName } from "../lib/words.js";
import { listSeats, namedSeats } from "../play/seats.js";

/** @typedef {import("../play/games.js").SavedGame} SavedGame */

/** @typedef {import("../play/seats.js").Seats & Pick<SavedGame, "online">} Players */

/** In the order of the pawns. @param {Players} game */
export function playerNames(game) {
  return listSeats(game).map((player, at) =>
    game.online ? player || pawnName(at + 1) : seatName(player),
  );
}

/** @param {Omit<SavedGame, "id" | "date">} game @param {"review" | "analysis"} [screen] */
export function reviewLink(game, screen = "review") {
  const names = namedSeats(playerNames(game));
  return link(screen, { ...gameParams(game), result: game.result, reason: game.reason, ...names });
}

/** @param {SavedGame} game */
export function openLink(game) {
  if (game.online) return link("online", { game: game.online });
  const { id, result, reason } = game;
  const ending = reason ? { result, reason } : {};
  return link("play", { ...gameParams(game), ...namedSeats(listSeats(game)), ...ending, game: id });
}
