/** The server's API, and whether the server is there. */

import { pause, unlessAborted } from "./dom.js";
import { gameParams, queryOf } from "./query.js";

/** @typedef {import("./query.js").Params} Params */
/** @typedef {1 | 2} Side */
/** @typedef {"win" | "draw" | "loss"} Value */
/**
 * @typedef {object} State
 * @property {string} position
 * @property {string[]} legal
 * @property {string} result
 * @property {string | null} reason
 * @property {Side | null} winner
 * @property {Side} turn
 * @property {string} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {string[]} positions from the start to the present one
 * @property {{wood: number, iron: number}} supply the rule set's bridges, laid or not
 * @property {boolean} must_build
 * @property {Record<string, string>} after the position after each legal move
 * @property {string[]} captures shortest first
 * @property {string[]} risky the moves that allow a capture
 * @property {Record<string, string>} reach where each side can walk without building
 */

const API = new URL("../../api/v1/", import.meta.url);
const RETRY_MS = 1000;
const SILENCE_MS = 6000;
const KEPT_STATES = 100;
const GATEWAY_FAILURES = [502, 503, 504];

/** Sends "lost" when the server stops answering, and "back" when it answers again. */
export const connection = new EventTarget();
/** @type {Promise<void> | null} */
let outage = null;
/** @type {Map<string, Promise<State>>} */
const states = new Map();

export class ApiError extends Error {
  /** @param {{error: string, message: string, details?: Record<string, any>}} refusal */
  constructor({ error, message, details = {} }, status = 0) {
    super(message);
    this.code = error;
    this.details = details;
    this.status = status;
  }
}

/** @param {unknown} error */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error */
export function isOffline(error) {
  return error instanceof ApiError && error.code === "offline";
}

/** @param {string} path @param {Params} [params] */
export function apiUrl(path, params = {}) {
  return new URL(path.replace(/^\//, "") + queryOf(params), API);
}

/** A successful response, or an ApiError. @param {string} path @param {RequestInit & {params?: Params}} [options] */
export async function request(path, { params, ...options } = {}) {
  const response = await overNetwork(fetch(apiUrl(path, params), options), options.signal);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  options.signal?.throwIfAborted();
  if (GATEWAY_FAILURES.includes(response.status)) throw lose();
  const unexplained = { error: "failed", message: `${response.status} ${response.statusText}` };
  throw new ApiError(refusal?.error ? refusal : unexplained, response.status);
}

/** @param {string} path @param {Params} [params] @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function get(path, params, signal) {
  return overNetwork((await request(path, { params, signal })).json(), signal);
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {{signal?: AbortSignal, token?: string}} [options]
 * @returns {Promise<any>}
 */
export async function post(path, body, { signal, token } = {}) {
  const headers = new Headers({ "content-type": "application/json" });
  if (token) headers.set("authorization", `Bearer ${token}`);
  const options = { method: "POST", body: JSON.stringify(body), headers, signal };
  return overNetwork((await request(path, options)).json(), signal);
}

/**
 * Each line of a streaming answer. Leaving the loop, or aborting, stops the server's search.
 * @param {string} path @param {Params} [params] @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<any>}
 */
export async function* stream(path, params, signal) {
  const { body } = await request(path, { params, signal });
  const reader = /** @type {NonNullable<typeof body>} */ (body).getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  try {
    for (;;) {
      const { value, done } = await overNetwork(reader.read(), signal);
      if (done) throw lose();
      const lines = (unfinished + decoder.decode(value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines.map((text) => JSON.parse(text))) {
        signal?.throwIfAborted();
        if (line.done) return;
        if (line.error) throw line.error === "stopping" ? lose() : new ApiError(line);
        yield line;
      }
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

/**
 * @param {{rules?: string, start?: string, moves?: readonly string[]}} line
 * @param {AbortSignal} [signal]
 * @returns {Promise<State>}
 */
export function getState(line, signal) {
  const params = gameParams(line);
  const key = queryOf(params);
  const state = states.get(key) ?? get("state", params);
  states.delete(key);
  states.set(key, state);
  state.catch(() => states.delete(key));
  if (states.size > KEPT_STATES) states.delete([...states.keys()][0]);
  return unlessAborted(state, signal);
}

/**
 * Ask again for as long as the server is away or busy.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function patiently(ask, signal) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (isOffline(error)) await serverBack(signal);
      else if (error instanceof ApiError && error.code === "busy") await pause(RETRY_MS, signal);
      else throw error;
    }
  }
}

/** @param {AbortSignal} [signal] */
export function serverBack(signal) {
  return unlessAborted(outage ?? Promise.resolve(), signal);
}

/** @template T @param {Promise<T>} transfer @param {AbortSignal | null} [signal] */
async function overNetwork(transfer, signal) {
  // A long silence is a long search, or a server that has gone without closing the connection.
  const watch = setInterval(async () => (await serverAnswers()) || lose(), SILENCE_MS);
  try {
    return await unlessAborted(transfer, signal ?? undefined);
  } catch {
    signal?.throwIfAborted();
    throw lose();
  } finally {
    clearInterval(watch);
  }
}

function serverAnswers() {
  const asked = fetch(apiUrl("status"), { signal: AbortSignal.timeout(SILENCE_MS) });
  return asked.then(
    ({ ok }) => ok,
    () => false,
  );
}

function lose() {
  outage ??= watchForServer();
  return new ApiError({ error: "offline", message: "the server does not answer" });
}

async function watchForServer() {
  connection.dispatchEvent(new Event("lost"));
  do await pause(RETRY_MS);
  while (!(await serverAnswers()));
  outage = null;
  connection.dispatchEvent(new Event("back"));
}
