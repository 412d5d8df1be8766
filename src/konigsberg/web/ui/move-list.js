/** The moves of a game, to step through by button, click or arrow key. */

import { h, hasFocus, isShortcut, setChildren } from "../lib/dom.js";
import { moveText, pawnName } from "../lib/words.js";
import { walksOf, withdrawalOf } from "../rules/index.js";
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
   * A row is one pass through the order of turns, with a column for each turn.
   * @param {import("../rules/index.js").Game} game
   * @param {number} ply how many of its moves are on the board
   */
  show({ moves, positions, numbers, rules }, ply) {
    [this.#ply, this.#length] = [ply, moves.length];
    const hadFocus = hasFocus(this.#rows);
    const columns = rules.together ? 1 : rules.lineup.order.length;
    /** @type {HTMLElement[]} */
    const rows = [];
    const cells = moves.map((move, index) => {
      const { mover, place } = positions[index];
      const attributes = {
        type: "button",
        title: walksOf(move).length === 1 && pawnName(mover),
        "aria-current": index + 1 === ply,
        tabindex: index + 1 === Math.max(ply, 1) ? 0 : -1,
        onclick: () => this.#onSelect(index + 1),
      };
      const cell = h("button", attributes, moveText(move));
      cell.style.gridColumn = withdrawalOf(move) ? "2 / -1" : `${place + 1}`;
      if (numbers[index] !== numbers[index - 1]) rows.push(h("li"));
      rows[rows.length - 1].append(cell);
      return cell;
    });
    this.#rows.style.setProperty("--columns", `${columns}`);
    this.#rows.classList.toggle("crowded", columns > 2);
    setChildren(this.#rows, rows);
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
