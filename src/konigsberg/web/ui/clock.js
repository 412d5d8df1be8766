/** The face of one player's clock. */

import { h, setText } from "../lib/dom.js";

const TICK_MS = 100;
const HURRY_SECONDS = 10;

export class ClockFace {
  element = h("span", { class: "clock", role: "timer" });
  #left = 0;
  /** @type {number | null} */
  #since = null;
  #timer = 0;
  #onHurry;

  /** @param {{signal: AbortSignal, onHurry?: () => unknown}} options onHurry is called as the last seconds begin */
  constructor({ signal, onHurry }) {
    this.#onHurry = onHurry;
    signal.addEventListener("abort", () => clearInterval(this.#timer));
  }

  /** @param {number} seconds left now @param {boolean} running */
  show(seconds, running) {
    [this.#left, this.#since] = [seconds, running ? Date.now() : null];
    clearInterval(this.#timer);
    if (running) this.#timer = setInterval(() => this.#tick(), TICK_MS);
    this.element.classList.toggle("running", running);
    this.#tick();
  }

  #tick() {
    const { element } = this;
    const spent = this.#since === null ? 0 : (Date.now() - this.#since) / 1000;
    const left = Math.max(0, this.#left - spent);
    setText(element, reading(left));
    const hurry = left < HURRY_SECONDS;
    if (hurry && spent > 0 && !element.classList.contains("hurry")) this.#onHurry?.();
    element.classList.toggle("hurry", hurry);
  }
}

/** Such as 1:05:00, 4:59 or 0:09.4. @param {number} seconds */
export function reading(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (/** @type {number} */ number) => `${number}`.padStart(2, "0");
  const tenths = seconds < HURRY_SECONDS ? `.${Math.floor(seconds * 10) % 10}` : "";
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}${tenths}`;
}
