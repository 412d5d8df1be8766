/** The moves of a game, to step through by button, click or arrow key. */

import { h, hasFocus, isShortcut, setChildren } from "../lib/dom.js";
import { sideName } from "../lib/words.js";
import { button } from "./controls.js";
import { t } from "./messages.js";

const STEPS = /** @type {const} */ (["first", "previous", "next", "last"]);
const KEYS = ["Home", "ArrowLeft", "ArrowRight", "End"];

export class MoveList {
  #rows = h("ol", { class: "move-rows notation" });
  #empty = h("p", { class: "muted" }, t("moves.none"));
  #scroller = h("div", { class: "move-scroller" }, this.#rows, this.#empty);
  #buttons;
  #onSelect;
  #ply = 0;
  #length = 0;

  /** @param {{onSelect: (ply: number) => unknown, signal: AbortSignal}} options */
  constructor({ onSelect, signal }) {
    this.#onSelect = onSelect;
    this.#buttons = STEPS.map((name, index) =>
      button(t(`moves.${name}`), () => this.#step(index), {
        icon: name,
        iconOnly: true,
        kind: "quiet",
      }),
    );
    const steps = h("div", { class: "move-steps" }, this.#buttons);
    const attributes = { class: "move-list", "aria-label": t("moves") };
    this.element = h("section", attributes, this.#scroller, steps);
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /**
   * @param {readonly string[]} moves
   * @param {number} ply how many of them are on the board
   * @param {{firstTurn?: number, marks?: Record<number, string>}} [options] marks go by index
   */
  show(moves, ply, { firstTurn = 1, marks = {} } = {}) {
    [this.#ply, this.#length] = [ply, moves.length];
    const hadFocus = hasFocus(this.#rows);
    const cells = moves.map((move, index) => {
      const attributes = {
        type: "button",
        title: sideName(((index + firstTurn - 1) % 2) + 1),
        "aria-current": index + 1 === ply,
        tabindex: index + 1 === Math.max(ply, 1) ? 0 : -1,
        onclick: () => this.#onSelect(index + 1),
      };
      return h("button", attributes, move, marks[index]);
    });
    const padded = firstTurn === 2 && cells.length ? [h("span", null, "…"), ...cells] : cells;
    const starts = [...padded.keys()].filter((index) => index % 2 === 0);
    setChildren(
      this.#rows,
      starts.map((index) => h("li", null, padded.slice(index, index + 2))),
    );
    this.#empty.hidden = moves.length > 0;
    for (const [index, each] of this.#buttons.entries()) {
      each.setAttribute("aria-disabled", String(this.#target(index) === ply));
    }
    const current = cells[Math.max(ply - 1, 0)];
    this.#scroller.scrollTop = current ? current.offsetTop - this.#scroller.clientHeight / 2 : 0;
    if (hadFocus) current?.focus({ preventScroll: true });
  }

  /** @param {number} step an index into STEPS */
  #target(step) {
    return [0, Math.max(this.#ply - 1, 0), Math.min(this.#ply + 1, this.#length), this.#length][
      step
    ];
  }

  /** @param {number} step */
  #step(step) {
    if (this.#target(step) !== this.#ply) this.#onSelect(this.#target(step));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!KEYS.includes(event.key) || !isShortcut(event, this.element)) return;
    event.preventDefault();
    this.#step(KEYS.indexOf(event.key));
  }
}
