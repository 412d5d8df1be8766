/** The seats that this browser holds. Every tab reads the same ones. */

import { patiently, post } from "../../lib/api.js";
import { store } from "../../lib/storage.js";
import { listGames, saveGame } from "../../play/games.js";
import { toast } from "../../ui/toast.js";
import { t } from "./messages.js";

/** @typedef {import("../../lib/api.js").Side} Side */
/**
 * @typedef {object} Seat
 * @property {string} [token]
 * @property {Side} [side]
 * @property {{name: string, secret: string}} [joining] a request whose answer has not come
 * @property {boolean} [settled] nothing more can happen in the game
 */

const stored = store("online-seats", 1, /** @type {Record<string, Seat>} */ ({}));
export const savedName = store("online-name", 1, "");
/** Where storage is forbidden or full, a seat lasts as long as the tab. @type {Map<string, Seat>} */
const unsaved = new Map();

/** @returns {Map<string, Seat>} by game */
export function allSeats() {
  return new Map([...Object.entries(stored.read()), ...unsaved]);
}

/** @param {string} id @returns {Seat} */
export function seatIn(id) {
  return allSeats().get(id) ?? {};
}

/** @param {string} id @param {Seat} seat */
export function keepSeat(id, seat) {
  if (stored.update((seats) => ({ ...seats, [id]: seat }))) {
    unsaved.delete(id);
    return;
  }
  if (!unsaved.has(id)) toast(t("unsaved"), "bad");
  unsaved.set(id, seat);
}

/** @param {string} id */
export function dropSeat(id) {
  unsaved.delete(id);
  stored.update(({ [id]: _, ...others }) => others);
}

/** The server has no such game. One that was played keeps its seat, since a backup may bring it back. @param {string} id */
export function noteMissing(id) {
  if (!listGames().some(({ online }) => online === id)) dropSeat(id);
}

/** Take the free seat. If the answer is lost, the same secret gets it again. @param {string} id @param {string} name @param {AbortSignal} signal */
export async function join(id, name, signal) {
  const random = () => crypto.getRandomValues(new BigUint64Array(4)).join("-");
  const joining = { name, secret: seatIn(id).joining?.secret ?? random() };
  keepSeat(id, { joining });
  try {
    const ask = () => post(`games/${id}/join`, joining, { signal });
    const { token, side } = await patiently(ask, signal);
    keepSeat(id, { token, side });
  } catch (error) {
    if (!signal.aborted && !seatIn(id).token) dropSeat(id);
    throw error;
  }
}

/** File the game under "my games", and keep the seat in its rematch. @param {import("./feed.js").OnlineGame} game */
export function noteGame(game) {
  const { token, side } = seatIn(game.id);
  if (!token || !side || game.status === "waiting") return;
  const { id, rematch } = game;
  saveGame(asSaved(game));
  if (rematch && !seatIn(rematch).token) keepSeat(rematch, { token, side: otherSide(side) });
  keepSeat(id, { token, side, settled: game.status === "over" && game.offers.rematch !== side });
}

/** @param {import("./feed.js").OnlineGame} game @returns {import("../../play/games.js").SavedGame} */
export function asSaved({ id, created, rules, start, moves, result, reason, players }) {
  const [first, second] = [players[1]?.name ?? "", players[2]?.name ?? ""];
  const date = new Date(created * 1000).toISOString();
  return { id, online: id, date, rules, start, moves, result, reason, first, second };
}

/** @param {Side} side @returns {Side} */
export function otherSide(side) {
  return side === 1 ? 2 : 1;
}
