/** The server's routes. No request is left hanging: a connection can die without a word. */

import { childController, pause, throwIfAborted } from "../lib/abort.js";

/** @typedef {"draw" | "takeback" | "rematch"} Offer */
/** @typedef {{initial: number, increment: number, left: Record<number, number>, running: number | null}} Clock */
/** @typedef {{rules: string, start: string, clock: Clock | null, days_a_move: number | null}} Terms */
/**
 * @typedef {object} Progress
 * @property {string} id
 * @property {number} version
 * @property {"waiting" | "playing" | "over"} status
 * @property {string[]} moves
 * @property {number} ply
 * @property {string} position
 * @property {number[]} awaited the seats that have yet to move or pick
 * @property {string} [pick] one's own, until both are in
 * @property {string} result
 * @property {string | null} reason
 * @property {number | null} winner a side
 * @property {Partial<Record<number, {name: string, connected: boolean}>>} players
 * @property {number} host
 * @property {number[]} free_seats
 * @property {number} watchers
 * @property {boolean} paused
 * @property {Partial<Record<Offer, number>>} offers
 * @property {Partial<Record<Offer, number[]>>} yet_to_agree
 * @property {Partial<Record<number, number>>} may_take_back
 * @property {number} takebacks
 * @property {number} max_plies
 * @property {string | null} rematch
 * @property {boolean} called_off
 * @property {number[]} may_call_off
 * @property {boolean} public
 * @property {string | null} club
 * @property {string | null} home
 * @property {number} created
 * @property {number | null} expires
 */
/** @typedef {Terms & Progress} OnlineGame */
/** @typedef {{game: OnlineGame, you: number | null}} News */
/** @typedef {{token?: string, signal?: AbortSignal, within?: number}} Options */

const ANSWER_WITHIN_MS = 10_000;
const FIRST_ANSWER_WITHIN_MS = 3000;
const RETRY_MS = 700;
/** These say nothing of the request itself, which may well succeed in a moment. */
const PASSING = ["offline", "busy", "storage", "database-away"];

export class ApiError extends Error {
  /** @param {{error: string, message?: string, details?: Record<string, any>}} refusal */
  constructor({ error, message = error, details = {} }) {
    super(message);
    this.code = error;
    this.details = details;
  }
}

/** @param {unknown} error @param {...string} codes */
export function isRefusal(error, ...codes) {
  return error instanceof ApiError && codes.includes(error.code);
}

/** @param {unknown} error */
export function isPassing(error) {
  return isRefusal(error, ...PASSING);
}

/** @param {string} path */
export function apiUrl(path) {
  return new URL(`api/v1/${path}`, document.baseURI).href;
}

/** @param {string} path @param {Options} [options] */
export function get(path, options) {
  return request("GET", path, undefined, options);
}

/** @param {string} path @param {object} body @param {Options} [options] */
export function post(path, body, options) {
  return request("POST", path, body, options);
}

/** @param {string} path @param {Options} [options] */
export function remove(path, options) {
  return request("DELETE", path, undefined, options);
}

/**
 * Ask until the server answers, for what is safe to ask twice. A dead connection is soon given up,
 * and a slow one gets longer each time.
 * @template T
 * @param {(within: number) => Promise<T>} ask
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function patiently(ask, signal) {
  for (let tries = 0; ; tries++) {
    try {
      return await ask(FIRST_ANSWER_WITHIN_MS * (1 + (tries % 4)));
    } catch (error) {
      if (!isPassing(error)) throw error;
      await pause(RETRY_MS * Math.min(tries, 3), signal);
    }
  }
}

/** @param {string} method @param {string} path @param {object} [body] @param {Options} [options] @returns {Promise<any>} */
async function request(method, path, body, { token, signal, within = ANSWER_WITHIN_MS } = {}) {
  const headers = new Headers(body && { "content-type": "application/json" });
  if (token) headers.set("authorization", `Bearer ${token}`);
  const attempt = childController(signal);
  const timer = setTimeout(() => attempt.abort(), within);
  let response;
  let answer;
  try {
    const options = { method, headers, body: JSON.stringify(body), signal: attempt.signal };
    response = await fetch(apiUrl(path), options);
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // What is not JSON came from a proxy, or from a Wi-Fi's login page.
    throwIfAborted(signal);
    throw new ApiError({ error: "offline" });
  } finally {
    clearTimeout(timer);
    attempt.abort();
  }
  if (response.ok) return answer;
  throw new ApiError(answer?.error && response.status < 500 ? answer : { error: "offline" });
}
