/** What lessons, puzzles and drills share: a task, a board, and a verdict with the ways on from it. */

import "./exercise.css";
import { BoardView } from "../board/view.js";
import { childController, isAbort, pause, throwIfAborted } from "../lib/abort.js";
import { h, hasFocus, prefersStillness, setChildren } from "../lib/dom.js";
import { inLanguage } from "../lib/i18n.js";
import { errorText } from "../lib/words.js";
import { Game } from "../rules/index.js";
import { gameLayout } from "./game-layout.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {{title: string, aside?: Child, text?: string, isFamiliar?: boolean, goal: Child | Child[]}} Brief */

// Time to take in a position before the next move is shown.
const BEAT_MS = 700;

export class Exercise {
  #start;
  #options;
  #verdict = h("div", { role: "status", class: "exercise-verdict" });
  #actions = h("div", { class: "row exercise-actions" });
  #work = new AbortController();
  #playable = false;

  /**
   * @param {import("../rules/index.js").Position} start
   * @param {import("../board/view.js").Options} options
   * @param {Brief} brief
   * @param {Child[]} [panel]
   */
  constructor(start, options, { title, aside, text, isFamiliar, goal }, panel) {
    this.#start = start;
    this.#options = options;
    this.board = new BoardView(options);
    const head = h(
      "div",
      { class: "card exercise-task" },
      h("div", { class: "exercise-heading" }, h("h1", null, title), aside),
      text ? h("p", { class: `exercise-text ${isFamiliar ? "familiar" : ""}` }, text) : null,
      h("p", { class: "exercise-goal" }, goal),
    );
    const offers = [this.#verdict, this.#actions];
    this.element = gameLayout({ board: this.board, head, offers, panel, name: "exercise" });
  }

  /**
   * Do one step of the exercise, in place of any that is under way.
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   * @param {() => Child} rescue a way on, should it fail
   */
  async attempt(work, rescue) {
    this.#work.abort();
    this.#work = childController(this.#options.signal);
    try {
      await work(this.#work.signal);
    } catch (error) {
      if (isAbort(error)) return;
      this.tell(
        inLanguage(this.#options.language, () => errorText(error)),
        "bad",
      );
      this.offer(rescue());
    }
  }

  /** Show the position after the moves. @param {string[]} moves */
  async show(moves, playable = false) {
    const { signal } = this.#work;
    const game = new Game(this.#start, moves);
    this.#playable = playable;
    this.#makeRoom();
    await this.board.show(game, { playable, side: 1 });
    throwIfAborted(signal);
    return game;
  }

  /** Play the line out, a move at a time. @param {string[]} moves so far @param {string[]} line */
  async playOut(moves, line) {
    for (const index of line.keys()) {
      await pause(prefersStillness() ? BEAT_MS : BEAT_MS / 2, this.#work.signal);
      await this.show([...moves, ...line.slice(0, index + 1)]);
    }
  }

  /** @param {string} text @param {"good" | "bad"} [tone] */
  tell(text, tone) {
    this.element.classList.toggle("judged", tone !== undefined);
    setChildren(this.#verdict, text !== "" && h("p", { class: `notice ${tone ?? ""}` }, text));
  }

  /** Replace the buttons. The focus goes to the primary one, or else back to the board. @param {Child[]} actions */
  offer(...actions) {
    const hadFocus = hasFocus(this.#actions);
    setChildren(this.#actions, actions);
    this.#makeRoom();
    const primary = this.#actions.querySelector(".primary");
    if (primary instanceof HTMLElement) primary.focus({ preventScroll: true });
    else if (hadFocus) this.board.focus();
  }

  /** Once only the way on is left, the verdict takes the walk bar's place, and the picture stays put. */
  #makeRoom() {
    const over = !this.#playable && this.#actions.querySelector(".primary") !== null;
    this.element.classList.toggle("barless", over);
  }
}
