/** The seats that this browser holds. Every tab reads the same ones, and no answer drops one. */

import { store } from "../lib/storage.js";
import { listGames, saveGame } from "../play/games.js";
import { namedSeats } from "../play/seats.js";
import { asRules } from "../rules/index.js";
import { isPassing, patiently, post } from "./api.js";
import { allKeys, asPlayer, isLink, randomText } from "./keys.js";

/** @typedef {import("./api.js").OnlineGame} OnlineGame */
/**
 * @typedef {object} Seat
 * @property {string} [token] the seat's own
 * @property {string[]} [links] the tokens of private links to it, the newest first
 * @property {number} [side]
 * @property {{name: string, side?: number, secret: string}} [joining] a request whose answer has not come
 * @property {boolean} [settled] the game was over when last seen
 */

const stored = store("online-seats", 1, /** @type {Record<string, Seat>} */ ({}));
export const savedName = store("online-name", 1, /** @type {string} */ (""));
export const allSeats = stored.read;
export const watchSeats = stored.watch;

/** @param {string} id @returns {Seat} */
export function seatIn(id) {
  return { ...allSeats()[id] };
}

/** Whatever here might open a seat in the game, the likeliest first. @param {string} id */
export function tokensFor(id) {
  const { token, links = [] } = seatIn(id);
  return [token ?? [], links, allKeys()].flat();
}

/** @param {string} id @param {Seat} changes */
export function keepSeat(id, changes) {
  stored.update((seats) => ({ ...seats, [id]: { ...seats[id], ...changes } }));
}

/** @param {string} id */
export function dropSeat(id) {
  stored.update(({ [id]: _, ...others }) => others);
}

/** @param {object} terms @param {AbortSignal} signal @returns {Promise<string>} the game's id */
export function invite(terms, signal) {
  return asPlayer(async (player) =>
    took(await post("games", { ...terms, player }, { signal }), player),
  );
}

/** Take a free seat. If the answer is lost, the same secret gets it again. @param {string} id @param {{name: string, side?: number}} wanted @param {AbortSignal} signal */
export async function join(id, { name, side }, signal) {
  const joining = { name, side, secret: seatIn(id).joining?.secret ?? randomText() };
  keepSeat(id, { joining });
  try {
    await asPlayer(async (player) => {
      const ask = (/** @type {number} */ within) =>
        post(`games/${id}/join`, { ...joining, player }, { signal, within });
      took(await patiently(ask, signal), player);
    });
  } catch (error) {
    if (!signal.aborted && !isPassing(error)) keepSeat(id, { joining: undefined });
    throw error;
  }
}

/** A linked device keeps no token of its own, so that revoking the link ends its play. @param {{id: string, token: string, side: number}} given @param {string} player */
function took({ id, token, side }, player) {
  keepSeat(id, { side, joining: undefined, ...(isLink(player) ? {} : { token }) });
  return id;
}

/**
 * File games under Games as the server has them, even where that is behind what was seen before,
 * and keep the seats of their rematches. A finished game that the player has deleted stays so.
 * @param {import("./api.js").News[]} held
 */
export function noteGames(held) {
  const filed = new Map(listGames().map((game) => [game.id, JSON.stringify(game)]));
  const seats = allSeats();
  const before = JSON.stringify(seats);
  for (const { game, you } of held) {
    if (!you) continue;
    const [seat, settled, saved] = [{ ...seats[game.id] }, game.status === "over", asSaved(game)];
    const deleted = settled && seat.settled && !filed.has(game.id);
    const changed = filed.get(game.id) !== JSON.stringify(saved);
    if (changed && !deleted && game.status !== "waiting") saveGame(saved);
    seats[game.id] = { ...seat, side: you, settled };
    const { token, links } = seat;
    if (game.rematch) seats[game.rematch] = { token, links, ...seats[game.rematch] };
  }
  if (JSON.stringify(seats) !== before) stored.write(seats);
}

/** @param {OnlineGame} game @returns {import("../play/games.js").SavedGame} */
export function asSaved({ id, created, rules, start, moves, result, reason, players }) {
  const names = namedSeats(asRules(rules).lineup.pawns.map((pawn) => players[pawn]?.name ?? ""));
  const date = new Date(created * 1000).toISOString();
  return { id, online: id, date, rules, start, moves, result, reason, ...names };
}
