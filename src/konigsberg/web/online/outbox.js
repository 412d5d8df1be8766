/**
 * Moves on their way. Each is stored before it is sent, and sent until the server takes or refuses
 * it, whatever screen is open. The server ignores a repeat, so any number of tabs may send it.
 */

import { pause } from "../lib/abort.js";
import { store } from "../lib/storage.js";
import { walksOf } from "../rules/index.js";
import { ApiError, isRefusal, patiently, post } from "./api.js";
import { SOCKET_ANSWERS_WITHIN_MS } from "./socket.js";

/** @typedef {import("./api.js").OnlineGame} OnlineGame */
/**
 * @typedef {object} KeptMove
 * @property {string} move
 * @property {number} ply
 * @property {number} takebacks
 * @property {string} token
 * @property {{error: string, message: string, details: object}} [refusal] kept until the player has seen it
 */

const kept = store("online-moves", 1, /** @type {Record<string, KeptMove | undefined>} */ ({}));
/** @type {Map<string, AbortController>} */
const sending = new Map();

export const watchMoves = kept.watch;

/** @param {string} id */
export function keptMove(id) {
  return kept.read()[id];
}

/**
 * The socket is tried first, as the cheaper way. Requests take over if the move does not soon show.
 * @param {OnlineGame} game as the player saw it
 * @param {string} move
 * @param {string} token
 * @param {{send: (route: string, body: object) => boolean}} socket
 */
export async function sendMove({ id, ply, takebacks }, move, token, socket) {
  kept.update((moves) => ({ ...moves, [id]: { move, ply, takebacks, token } }));
  if (socket.send("moves", { move, ply, takebacks })) await pause(SOCKET_ANSWERS_WITHIN_MS);
  return keptMove(id)?.ply === ply ? sendAgain(id) : undefined;
}

/** Those that an earlier visit left. */
export function sendKeptMoves() {
  for (const id of Object.keys(kept.read())) if (!sending.has(id)) sendAgain(id);
}

/** Give up any request that hangs, and ask anew. @param {string} id @returns {Promise<OnlineGame | undefined>} the game, if the move counted */
export async function sendAgain(id) {
  sending.get(id)?.abort();
  const sent = keptMove(id);
  if (!sent || sent.refusal) return;
  const { token, ...body } = sent;
  const attempt = new AbortController();
  const { signal } = attempt;
  sending.set(id, attempt);
  try {
    const ask = (/** @type {number} */ within) =>
      post(`games/${id}/moves`, body, { token, signal, within });
    const game = await patiently(ask, signal);
    settle(id, sent);
    return game;
  } catch (error) {
    // A server that has started empty may yet be restored.
    if (error instanceof ApiError && !isRefusal(error, "no-such-game", "online-off")) {
      const { code, message, details } = error;
      settle(id, sent, { ...sent, refusal: { error: code, message, details } });
    }
  } finally {
    if (sending.get(id) === attempt) sending.delete(id);
  }
}

/** The socket may bring the move before its own answer does. @param {OnlineGame} game */
export function noteArrival(game) {
  const sent = keptMove(game.id);
  if (sent?.takebacks !== game.takebacks) return;
  const arrived = sent.ply === game.ply ? [game.pick] : walksOf(game.moves[sent.ply] ?? "");
  if (arrived.includes(sent.move)) forgetMove(game.id);
}

/** @param {string} id */
export function forgetMove(id) {
  sending.get(id)?.abort();
  kept.update(({ [id]: _, ...others }) => others);
}

/** Unless another tab has made a later move meanwhile. @param {string} id @param {KeptMove} sent @param {KeptMove} [outcome] */
function settle(id, sent, outcome) {
  if (JSON.stringify(keptMove(id)) !== JSON.stringify(sent)) return;
  kept.update((moves) => ({ ...moves, [id]: outcome }));
}
