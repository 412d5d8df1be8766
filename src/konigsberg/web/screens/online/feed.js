/** A game's socket, which comes back by itself after a sleep, a lost network or a restart. */

import { ApiError, apiUrl } from "../../lib/api.js";

/** @typedef {import("../../lib/api.js").Side} Side */
/** @typedef {"draw" | "takeback" | "rematch"} Offer */
/** @typedef {{initial: number, increment: number, left: Record<Side, number>, running: Side | null}} Clock */
/**
 * @typedef {object} OnlineGame
 * @property {string} id
 * @property {number} version
 * @property {"waiting" | "playing" | "over"} status
 * @property {string} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {number} ply
 * @property {string} position
 * @property {Side} turn
 * @property {string} result
 * @property {string | null} reason
 * @property {Side | null} winner
 * @property {Partial<Record<Side, {name: string, connected: boolean}>>} players
 * @property {number} watchers
 * @property {Clock | null} clock
 * @property {Partial<Record<Offer, Side>>} offers
 * @property {number} takebacks
 * @property {number} max_plies
 * @property {string | null} rematch
 * @property {number} created
 * @property {number | null} expires
 */
/** @typedef {{game: OnlineGame, you: Side | null}} News */
/** @typedef {{onNews: (news: News) => unknown, onLost: () => unknown, onRefusal: (error: ApiError) => unknown}} Listener */

const CHECK_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 6000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

export class Feed {
  #url;
  #token;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #asked = false;
  #ended = false;

  /** @param {string} id @param {string | undefined} token @param {Listener} listener @param {AbortSignal} signal */
  constructor(id, token, listener, signal) {
    this.#url = apiUrl(`games/${encodeURIComponent(id)}/socket`).href.replace(/^http/, "ws");
    this.#token = token;
    this.#listener = listener;
    const wake = () => this.check();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    signal.addEventListener("abort", () => this.#end());
    this.#open();
  }

  /** Ask for the game again. A socket can die without a word, and this is how we find out. */
  check() {
    if (this.#ended || this.#asked) return;
    if (!this.#socket) {
      this.#open();
      return;
    }
    this.#socket.send("?");
    this.#awaitAnswer();
  }

  #open() {
    const protocols = ["konigsberg", ...(this.#token ? [`token.${this.#token}`] : [])];
    this.#socket = new WebSocket(this.#url, protocols);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#lose();
    this.#awaitAnswer();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.error) {
      this.#end();
      this.#listener.onRefusal(new ApiError(message));
      return;
    }
    [this.#failures, this.#asked] = [0, false];
    this.#after(CHECK_EVERY_MS, () => this.check());
    this.#listener.onNews(message);
  }

  #awaitAnswer() {
    this.#asked = true;
    // A slow network gets longer each time.
    this.#after(ANSWER_WITHIN_MS * Math.min(this.#failures + 1, 3), () => this.#lose());
  }

  #lose() {
    if (this.#ended) return;
    this.#close();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // By lot, so that a restarted server does not meet every page at once.
    this.#after(delay * (0.5 + Math.random() / 2), () => this.#open());
    this.#listener.onLost();
  }

  #end() {
    this.#ended = true;
    this.#close();
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    [this.#socket, this.#asked] = [null, false];
  }

  /** @param {number} milliseconds @param {() => void} action */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
