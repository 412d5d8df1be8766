/** What the lab's cards share. */

import { h, setChildren } from "../../lib/dom.js";
import { sideName } from "../../lib/words.js";
import { t } from "./messages.js";

/** @typedef {import("../../lib/dom.js").Child} Child */

const REDRAW_MS = 200;

/** The parts that change as answers come. Each is redrawn only if it has changed, so focus and taps hold. */
export class Display {
  /** @type {(() => void)[]} */
  #parts = [];
  #timer = 0;

  /** @template T @param {() => T} read gives plain data @param {(facts: T) => unknown} draw */
  watch(read, draw) {
    let shown = "";
    const update = () => {
      const facts = read();
      const text = JSON.stringify([facts]);
      if (text !== shown) draw(facts);
      shown = text;
    };
    this.#parts.push(update);
    update();
  }

  /** @template T @param {HTMLElement} element @param {() => T} read @param {(facts: T) => Child | Child[]} draw its children */
  live(element, read, draw) {
    this.watch(read, (facts) => setChildren(element, draw(facts)));
    return element;
  }

  refresh() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const update of this.#parts) update();
  }

  refreshSoon() {
    this.#timer ||= setTimeout(() => this.refresh(), REDRAW_MS);
  }
}

/** @param {string} name @param {string} title @param {(Child | Child[])[]} children */
export function card(name, title, ...children) {
  return h("section", { class: "card stack", "data-lab": name }, h("h2", null, title), ...children);
}

/** @param {Child | Child[]} text */
export function note(text) {
  return h("p", { class: "muted small" }, text);
}

/** @param {string} text */
export function tag(text) {
  return h("span", { class: "lab-tag" }, text);
}

/** "Before" or "After". @param {number} index */
export function roleName(index) {
  return t(index ? "after" : "before");
}

/** @param {string | undefined} sign @param {import("../../rules/index.js").Rules} [rules] */
export function signText(sign, rules) {
  if (!sign) return t("unknown");
  return sign === "=" ? t("draw") : t("wins", { side: sideName(Number(sign), rules) });
}

/** @param {string | undefined} sign @param {import("../../rules/index.js").Rules} [rules] */
export function signLabel(sign, rules) {
  return h("strong", { "data-sign": sign ?? "?" }, signText(sign, rules));
}

/** @param {string} measure @param {number} mean */
export function meanText(measure, mean) {
  return measure === "length" ? mean.toFixed(1) : `${Math.round(100 * mean)}%`;
}
