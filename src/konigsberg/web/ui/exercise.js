/** What lessons and puzzles share: a task, a board, and a verdict with the ways on from it. */

import { Board } from "../board/index.js";
import { getState, patiently } from "../lib/api.js";
import { h, pause, prefersStillness, setChildren, useStyles } from "../lib/dom.js";

await useStyles(import.meta.resolve("../styles/exercise.css"));

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {{rules?: string, start: string}} Setting */

// Time to take in a position before the next move is shown.
const BEAT_MS = 700;

export class Exercise {
  #setting;
  #signal;
  #verdict = h("div", { role: "status" });
  #actions = h("div", { class: "row exercise-actions" });

  /**
   * @param {Setting} setting
   * @param {import("../board/index.js").Options} boardOptions
   * @param {{task: Child[], below: Child[]}} parts
   */
  constructor(setting, boardOptions, { task, below }) {
    this.#setting = setting;
    this.#signal = boardOptions.signal;
    this.board = new Board(boardOptions);
    this.#actions.addEventListener("click", ignoreSecondClick, { capture: true });
    this.element = h(
      "div",
      { class: "game-layout exercise" },
      h("div", { class: "card exercise-task" }, task),
      this.board.element,
      h("div", { class: "panel" }, this.#verdict, this.#actions, below),
    );
  }

  /** Show the position after the moves. @param {string[]} moves */
  async show(moves, playable = false) {
    const signal = this.#signal;
    const state = await patiently(() => getState({ ...this.#setting, moves }, signal), signal);
    await this.board.show(state, { playable });
    signal.throwIfAborted();
    return state;
  }

  /** Play the line out, a move at a time. @param {string[]} moves so far @param {string[]} line */
  async playOut(moves, line) {
    for (const index of line.keys()) {
      await pause(prefersStillness() ? BEAT_MS : BEAT_MS / 2, this.#signal);
      await this.show([...moves, ...line.slice(0, index + 1)]);
    }
  }

  /** @param {string} text @param {"good" | "bad"} [tone] */
  tell(text, tone) {
    setChildren(this.#verdict, text !== "" && h("p", { class: `notice ${tone ?? ""}` }, text));
  }

  /** Replace the buttons. The focus goes to the primary one, or else back to the board. @param {Child[]} actions */
  offer(...actions) {
    const hadFocus = this.#actions.contains(document.activeElement);
    setChildren(this.#actions, actions);
    const primary = this.#actions.querySelector(".primary");
    const target = primary ?? (hadFocus && this.board.element.querySelector('[tabindex="0"]'));
    if (target instanceof HTMLElement || target instanceof SVGElement) {
      target.focus({ preventScroll: true });
      (primary ?? this.board.element).scrollIntoView({ block: "nearest" });
    }
  }
}

/** The buttons change at the first click, so a second would press another. @param {MouseEvent} event */
function ignoreSecondClick(event) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
