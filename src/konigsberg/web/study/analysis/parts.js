// Small pieces that the lists of moves share.

import { h, setText } from "../../lib/dom.js";
import { formatNumber } from "../../lib/i18n.js";
import { valueName } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { lacksDistance, SYMBOLS } from "./findings.js";
import { t } from "./messages.js";

/** @typedef {import("./analysis.js").Finding} Finding */

/**
 * Make these the children, in this order, without taking the focus from any of them.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const focused = document.activeElement;
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    const present = parent.children[index] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/** @param {import("./analysis.js").Value | null | undefined} value */
export function valueSymbol(value) {
  const kind = value ?? "unknown";
  return h("span", { class: `study-symbol is-${kind}`, "aria-hidden": "true" }, SYMBOLS[kind]);
}

/**
 * How many of the moves win, draw and lose.
 * @param {Finding[]} findings
 */
export function tally(findings) {
  return /** @type {const} */ (["win", "draw", "loss", null]).flatMap((value) => {
    const count = findings.filter((finding) => finding.value === value).length;
    if (!count) return [];
    return h(
      "span",
      { class: `study-count tone-${value}` },
      h("span", { "aria-hidden": "true" }, SYMBOLS[value ?? "unknown"]),
      h("span", { class: "visually-hidden" }, value ? valueName(value) : t("unknown")),
      ` ${formatNumber(count)} `,
    );
  });
}

/**
 * Call `show` while the pointer or the focus is on the element, and `hide` after.
 * @param {HTMLElement} element
 * @param {() => void} show
 * @param {() => void} hide
 */
export function whilePointedAt(element, show, hide) {
  for (const type of ["pointerenter", "focus"]) element.addEventListener(type, show);
  for (const type of ["pointerleave", "blur"]) element.addEventListener(type, hide);
}

/** Says how far a search has come, and offers to stop it or to go on with it. */
export class Progress {
  #text = h("span");
  #toggle;

  /** @param {import("./findings.js").Findings} findings */
  constructor(findings) {
    this.findings = findings;
    this.#toggle = button("", () => findings.toggle(), { kind: "quiet" });
    this.element = h("p", { class: "study-progress muted" }, this.#text, this.#toggle);
  }

  /** @param {Finding[]} ranked */
  show(ranked) {
    const { searching, error } = this.findings;
    const solved = ranked.filter(({ value }) => value).length;
    let text = searching ? t("findingDistances") : t("distancesLeft");
    if (solved < ranked.length) text = t("solving", { solved, total: ranked.length });
    setText(this.#text, error || text);
    setText(this.#toggle, t(searching ? "stop" : "searchLonger"));
    this.#toggle.hidden = error !== "";
    this.element.hidden = !error && !ranked.some(lacksDistance);
  }
}
