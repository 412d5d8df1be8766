/** Keeps the board, the address and the computer in step with the match. */

import { describeMove } from "../../board/descriptions.js";
import { Board } from "../../board/index.js";
import { get, getState, isAbort, patiently } from "../../lib/api.js";
import { pause } from "../../lib/dom.js";
import { gameParams, link, replaceParams } from "../../lib/router.js";
import { errorText, outcomeText } from "../../lib/words.js";
import { saveGame } from "../../play/games.js";
import { Position } from "../../rules/index.js";
import { rememberGame } from "../../ui/shell.js";
import { announce, toast } from "../../ui/toast.js";
import { play, seatOf, toAddress } from "./match.js";
import { t } from "./messages.js";
import { isRisky, playAnyway } from "./warning.js";

/** @typedef {import("../../lib/api.js").State} State */
/** @typedef {import("./match.js").Match} Match */
/** @typedef {{nodes: number, seconds: number}} Effort */

// An instant reply is hard to follow.
const LEAST_THOUGHT_MS = 350;
const SLOW_THOUGHT_MS = 1200;

export class Session {
  /** The search behind each side's last move, if a computer made it. @type {Record<number, Effort>} */
  efforts = {};
  /** @type {"" | "thinking" | "compiling"} */
  activity = "";
  /** False from a change to the match until its state arrives. */
  settled = false;
  #work = new AbortController();
  #unsaved = false;
  #onChange;

  /** @param {Match} match @param {State} state @param {AbortSignal} signal @param {() => void} onChange */
  constructor(match, state, signal, onChange) {
    this.match = match;
    /** After all the moves, wherever the board stands. */
    this.state = state;
    this.leaving = signal;
    this.#onChange = onChange;
    this.board = new Board({
      signal,
      onMove: (move) => this.#confirm(move),
      onWalk: (walk) => this.#consider(walk),
    });
    signal.addEventListener("abort", () => this.#work.abort());
  }

  /** Aborts when the match changes. Whatever waits for the server must heed it. */
  get signal() {
    return this.#work.signal;
  }

  /** @returns {import("./match.js").Ending | null} */
  get ending() {
    const { result, reason } = this.state;
    return reason ? { result, reason } : this.match.declared;
  }

  get browsing() {
    return this.match.ply < this.match.moves.length;
  }

  /** Whether a person is to move, on the board as it stands. */
  get personToMove() {
    const open = this.settled && !this.ending && !this.browsing;
    return open && seatOf(this.match, this.state.turn) === "human";
  }

  /** Every change goes through here, and drops all that was under way for the match before it. @param {Match} match */
  async set(match) {
    if (this.leaving.aborted) return;
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this;
    this.match = match;
    this.activity = "";
    this.settled = false;
    this.board.hold();
    replaceParams(toAddress(match));
    rememberGame(link("play", toAddress(match)));
    try {
      await this.#show(signal);
    } catch (error) {
      if (isAbort(error)) return;
      this.match = { ...match, paused: true };
      this.#report("");
      this.board.say(errorText(error), "bad");
    }
  }

  /** A change that may end the game, and so add it to "my games". @param {Match} match */
  advance(match) {
    this.#unsaved = true;
    return this.set(match);
  }

  /** @param {AbortSignal} signal */
  async #show(signal) {
    const { match, state: earlier } = this;
    const lines = [match, { ...match, moves: match.moves.slice(0, match.ply) }];
    const [state, shown] = await Promise.all(
      lines.map((line) => patiently(() => getState(line, signal), signal)),
    );
    signal.throwIfAborted();
    this.state = state;
    this.settled = true;
    const stillness = this.board.show(shown, { playable: this.personToMove });
    if (state.moves.length === earlier.moves.length + 1) announce(describeLastMove(state));
    if (this.#unsaved) this.#saveIfOver();
    const computer = !(this.personToMove || this.ending || this.browsing || match.paused);
    this.#report(computer ? "thinking" : "");
    if (computer) await this.#think(stillness, signal);
  }

  /** @param {Promise<void>} stillness @param {AbortSignal} signal */
  async #think(stillness, signal) {
    const { match, state } = this;
    const params = { ...gameParams(match), level: seatOf(match, state.turn), seed: match.seed };
    this.#noticeCompiling(signal).catch(() => {});
    const [choice] = await Promise.all([
      patiently(() => get("choose", params, signal), signal),
      stillness.then(() => pause(LEAST_THOUGHT_MS, signal)),
    ]);
    signal.throwIfAborted();
    this.efforts[state.turn] = choice;
    this.advance(play(match, choice.move));
  }

  /** @param {AbortSignal} signal */
  async #noticeCompiling(signal) {
    await pause(SLOW_THOUGHT_MS, signal);
    const { engine_ready: ready } = await get("status", {}, signal);
    if (!ready && this.activity) this.#report("compiling");
  }

  /** @param {Session["activity"]} activity */
  #report(activity) {
    this.activity = activity;
    this.#onChange();
  }

  /** @param {string} walk */
  #consider(walk) {
    if (!this.state.legal.includes(walk)) return;
    if (isRisky(this.state, walk)) this.board.say(t("warn.walk"), "bad");
    // Asking now lets the move land at once when it is confirmed.
    getState(play(this.match, walk)).catch(() => {});
  }

  /** @param {string} move */
  async #confirm(move) {
    const { match, state, signal } = this;
    const wanted = !isRisky(state, move) || (await playAnyway(state, move, signal));
    if (signal.aborted) return;
    if (wanted) {
      this.advance(play(match, move));
    } else {
      this.board.show(state);
      this.board.setWalk(move);
    }
  }

  #saveIfOver() {
    this.#unsaved = false;
    if (!this.ending) return;
    announce(outcomeText(this.ending.result, this.ending.reason));
    const { rules, start, moves, first, second } = this.match;
    if (moves.length === 0) return;
    const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
    const game = { id, date: new Date().toISOString(), rules, start, moves, first, second };
    if (!saveGame({ ...game, ...this.ending })) toast(t("unsaved"), "bad");
  }
}

/** @param {State} state */
function describeLastMove({ moves, positions, rules }) {
  return describeMove(Position.parse(positions[moves.length - 1], rules), moves[moves.length - 1]);
}
