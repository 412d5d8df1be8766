/** Under the board: the walk as text, the buttons that drop and play it, and their keys. */

import { h, hasFocus, isShortcut, targetOf } from "../lib/dom.js";
import { plainSigns } from "../rules/text.js";
import { button } from "../ui/controls.js";
import { t } from "./messages.js";

/**
 * @typedef {object} Actions
 * @property {(text: string) => void} type
 * @property {() => void} confirm
 * @property {() => void} drop
 * @property {() => void} shorten
 * @property {() => void} leave takes the focus from a button
 */

export class WalkBar {
  #actions;
  #drop;
  #confirm;
  #input = h("input", {
    class: "notation",
    "aria-label": t("type"),
    placeholder: t("type"),
    maxlength: 60,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });

  /** @param {Actions} actions @param {AbortSignal} signal */
  constructor(actions, signal) {
    this.#actions = actions;
    this.#drop = button(t("drop"), actions.drop, { icon: "close", iconOnly: true });
    this.#confirm = button(t("confirm"), actions.confirm, {
      icon: "check",
      kind: "primary",
      "data-action": "confirm",
    });
    this.element = h("div", { class: "walk-bar" }, this.#input, this.#drop, this.#confirm);
    this.#input.addEventListener("input", () => {
      actions.type(this.text);
      this.#enableButtons();
    });
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    this.reset(false);
  }

  /** What is typed, in plain notation if it is a walk at all. */
  get text() {
    const typed = plainSigns(this.#input.value);
    const letters = typed.toUpperCase().replace(/[\s>→\p{Pd}\p{Cf}−]/gu, "");
    return /^[A-Z]*$/.test(letters) ? letters : typed;
  }

  set text(walk) {
    this.#input.value = walk;
    this.#enableButtons();
  }

  /** @param {boolean} open whether a move may be entered */
  reset(open) {
    this.#input.readOnly = !open;
    this.text = "";
  }

  /** @param {boolean} secret whether a walk is only picked, to be made later */
  setSecret(secret) {
    const label = /** @type {Element} */ (this.#confirm.lastElementChild);
    label.textContent = t(secret ? "pick" : "confirm");
  }

  #enableButtons() {
    const empty = this.#input.value === "";
    const buttons = [this.#drop, this.#confirm];
    // A disabled button would take the focus with it.
    if (empty && buttons.some(hasFocus)) this.#actions.leave();
    for (const each of buttons) each.disabled = empty;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const typing = targetOf(event) === this.#input;
    if (this.#input.readOnly || !this.element.isConnected || event.isComposing) return;
    if (!typing && !isShortcut(event, this.element)) return;
    const onControl = targetOf(event)?.closest("a, button, summary");
    if (event.key === "Enter" && !onControl) {
      if (!event.repeat) this.#actions.confirm();
    } else if (event.key === "Escape") this.#actions.drop();
    else if (event.key === "Backspace" && !typing) this.#actions.shorten();
    else {
      // The letter then lands in the field.
      if (/^[a-z]$/i.test(event.key)) this.#input.focus();
      return;
    }
    event.preventDefault();
  }
}
