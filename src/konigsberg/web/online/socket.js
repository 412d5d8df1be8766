/** A game's socket, which comes back by itself after a sleep, a lost network or a restart. */

import { ApiError, apiUrl, isPassing, isRefusal } from "./api.js";
import { tokensFor } from "./seats.js";

/** @typedef {import("./api.js").News} News */
/**
 * @typedef {object} Listener
 * @property {(news: News) => unknown} onNews
 * @property {() => unknown} onLost
 * @property {(error: ApiError) => unknown} onRefusal after which it still tries now and then
 */

/** The quicker the game, the sooner a silence must be looked into. */
const SILENCE_MS = { quick: 5000, untimed: 15_000, slow: 45_000 };
const ANSWER_WITHIN_MS = 4000;
const EXPECTED_WITHIN_MS = 1500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const AFTER_REFUSAL_MS = 5000;

/** How long to give a command that went over the socket, before a request takes over. */
export const SOCKET_ANSWERS_WITHIN_MS = 1000;

/** Left open by the last game's screen, for its rematch. @type {{id: string, socket: WebSocket, token?: string} | null} */
let inherited = null;

export class GameSocket {
  /** What opened the seat. With none, this page watches. @type {string | undefined} */
  token;
  /** Whether a private link of this browser's was refused. */
  revoked = false;
  #id;
  #listener;
  #signal;
  /** @type {string[]} */
  #untried = [];
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #asked = false;

  /** @param {string} id @param {Listener} listener @param {AbortSignal} signal */
  constructor(id, listener, signal) {
    this.#id = id;
    this.#listener = listener;
    this.#signal = signal;
    const wake = () => this.check();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    signal.addEventListener("abort", () => this.#close());
    if (inherited?.id === id && inherited.socket.readyState === WebSocket.OPEN) {
      [this.token, this.#untried] = [inherited.token, tokensFor(id)];
      this.#listenTo(inherited.socket);
      inherited = null;
      this.#socket?.send("rematch");
    } else this.reopen();
  }

  /** Begin again with every token that this browser has. */
  reopen() {
    [this.#untried, this.revoked] = [tokensFor(this.#id), false];
    this.#openWithNext();
  }

  /** Ask for the game again. A socket can die without a word, and this is how we find out. */
  check() {
    if (this.#asked) return;
    if (!this.#socket) {
      this.reopen();
      return;
    }
    this.#socket.send("?");
    this.#awaitAnswer();
  }

  /** The news will tell if it counted. @param {string} route @param {object} body @returns {boolean} whether there was a socket for it */
  send(route, body) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket?.send(`${route} ${JSON.stringify(body)}`);
    return open;
  }

  /** Keep the connection for the screen that is about to open. @param {string} id the rematch's */
  bequeath(id) {
    if (!this.#socket) return;
    const socket = Object.assign(this.#socket, { onmessage: null, onclose: null });
    [inherited, this.#socket] = [{ id, socket, token: this.token }, null];
    setTimeout(() => inherited?.socket === socket && socket.close(), ANSWER_WITHIN_MS);
  }

  /** The game has changed, so silence now is suspect. */
  expectNews() {
    if (this.#socket && !this.#asked) this.#after(EXPECTED_WITHIN_MS, () => this.check());
  }

  #openWithNext() {
    this.#close();
    if (this.#signal.aborted) return;
    this.token = this.#untried.shift();
    const protocols = ["konigsberg", ...(this.token ? [`token.${this.token}`] : [])];
    const url = apiUrl(`games/${this.#id}/socket`).replace(/^http/, "ws");
    this.#listenTo(new WebSocket(url, protocols));
  }

  /** @param {WebSocket} socket */
  #listenTo(socket) {
    this.#socket = socket;
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#awaitAnswer();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.error) {
      this.#refused(new ApiError(message));
      return;
    }
    if (message.game.id !== this.#id) return; // The last word on the game before a rematch.
    [this.#failures, this.#asked] = [0, false];
    const { clock, days_a_move: days } = message.game;
    const pace = days ? "slow" : clock?.running ? "quick" : "untimed";
    this.#after(SILENCE_MS[pace], () => this.check());
    this.#listener.onNews(message);
  }

  /** @param {ApiError} error */
  #refused(error) {
    if (isRefusal(error, "wrong-token", "no-such-link")) {
      this.revoked ||= error.code === "no-such-link";
      this.#openWithNext();
    } else if (isPassing(error)) this.#lose();
    else {
      this.#close();
      this.#after(AFTER_REFUSAL_MS, () => this.reopen());
      this.#listener.onRefusal(error);
    }
  }

  #awaitAnswer() {
    this.#asked = true;
    // A slow network gets longer each time.
    this.#after(ANSWER_WITHIN_MS * (1 + (this.#failures % 4)), () => this.#lose());
  }

  #lose() {
    this.#close();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // By lot, so that a restarted server does not meet every page at once.
    this.#after(delay * (0.5 + Math.random() / 2), () => this.reopen());
    this.#listener.onLost();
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
