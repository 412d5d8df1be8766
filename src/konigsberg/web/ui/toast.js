/** Passing messages. Their regions stand from the start, or screen readers would miss them. */

import { h, hasFocus } from "../lib/dom.js";
import { button } from "./controls.js";
import { t } from "./messages.js";

const SHOWN_MS = 5000;
const OFFERED_MS = 12_000;
const MOST_SHOWN = 3;
const toasts = h("div", { class: "toasts", "aria-live": "polite" });
const spoken = h("div", { class: "visually-hidden", role: "log" });
document.body.append(toasts, spoken);

/**
 * @param {string} text
 * @param {"good" | "bad"} [tone]
 * @param {{label: string, onclick: () => unknown}} [action] keeps it up for longer, and beside later ones
 */
export function toast(text, tone, action) {
  const note = h("p", { class: `toast ${tone ?? ""}` }, text);
  const act = () => {
    note.remove();
    action?.onclick();
  };
  if (action) note.append(button(action.label, act, { "data-action": "toast" }));
  for (const other of [...toasts.children]) if (!other.querySelector("button")) other.remove();
  toasts.append(note);
  if (toasts.childElementCount > MOST_SHOWN) toasts.firstElementChild?.remove();
  const expire = () => (hasFocus(note) ? setTimeout(expire, SHOWN_MS) : note.remove());
  setTimeout(expire, action ? OFFERED_MS : SHOWN_MS);
}

/** Say what was done, and offer to take it back. @param {string} text @param {() => unknown} undo */
export function undoToast(text, undo) {
  toast(text, undefined, { label: t("undo"), onclick: undo });
}

/** Tell screen readers alone. @param {string} text */
export function announce(text) {
  spoken.append(h("p", null, text));
  if (spoken.childElementCount > 4) spoken.firstElementChild?.remove();
}
