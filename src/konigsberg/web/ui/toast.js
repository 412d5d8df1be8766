/** Passing messages. Their regions stand from the start, or screen readers would miss them. */

import { h } from "../lib/dom.js";

const SHOWN_MS = 5000;
const toasts = h("div", { class: "toasts", "aria-live": "polite" });
const spoken = h("div", { class: "visually-hidden", role: "log" });
document.body.append(toasts, spoken);

/** @param {string} text @param {"good" | "bad"} [tone] */
export function toast(text, tone) {
  const note = h("p", { class: `toast ${tone ?? ""}` }, text);
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), SHOWN_MS);
}

/** Tell screen readers alone. @param {string} text */
export function announce(text) {
  spoken.append(h("p", null, text));
  if (spoken.childElementCount > 4) spoken.firstElementChild?.remove();
}
