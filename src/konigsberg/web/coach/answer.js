/** The words and buttons of an answer to "Why?". Whoever asks draws each step on a board. */

import "./coach.css";
import { sharedEngine } from "../engine/index.js";
import { isAbort, throwIfAborted } from "../lib/abort.js";
import { h } from "../lib/dom.js";
import { errorText } from "../lib/words.js";
import { timeLimit } from "../study/analysis/analysis.js";
import { button } from "../ui/controls.js";
import { t } from "./messages.js";
import { explain } from "./reasons.js";
import { SECONDS_FOR_REASON } from "./review.js";
import { betterStep, captureStep, lineSteps, reasonStep } from "./steps.js";

/**
 * @typedef {import("./steps.js").Step} Step
 * @typedef {{game: import("../rules/index.js").Game, move: string, best?: string}} Question The game is before the move.
 */

const SECONDS_FOR_ANSWER = 60;

export class Answer {
  /** @type {Step[]} */
  #steps = [];
  /** @type {Step | null} */
  #better = null;
  /** @type {Step | null} */
  #shown = null;
  #draw;
  #text = h("p", { role: "status" }, t("why.waiting"));
  #previous = button(t("previous"), () => this.#step(-1), { icon: "previous", iconOnly: true });
  #next = button(t("next"), () => this.#step(1), { icon: "next", iconOnly: true, kind: "primary" });
  #improve = button("", () => this.#show(this.#better), { hidden: true });

  /** @param {(step: Step) => unknown} draw @param {HTMLElement} [leave] a button that ends it */
  constructor(draw, leave) {
    this.#draw = draw;
    const buttons = [this.#previous, this.#next, this.#improve, leave];
    const row = h("div", { class: "coach-actions" }, buttons);
    this.element = h("div", { class: "coach-answer" }, this.#text, row);
    this.element.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      this.#step(by);
    });
    this.#enable();
  }

  /** @param {(signal: AbortSignal) => Promise<Question>} ask @param {AbortSignal} whole */
  async give(ask, whole) {
    const [engine, limit] = [sharedEngine(), timeLimit(SECONDS_FOR_ANSWER, whole)];
    const { signal } = limit;
    this.#next.focus({ preventScroll: true });
    try {
      const { game, move, best } = await ask(signal);
      this.#steps = [captureStep(game, move) ?? []].flat();
      this.#show(this.#steps[0]);
      const options = { best, seconds: SECONDS_FOR_REASON, signal };
      const explanation = await explain(engine, game, move, options);
      throwIfAborted(signal);
      [this.#steps, this.#better] = [
        [reasonStep(game, explanation)],
        betterStep(game, explanation),
      ];
      this.#improve.textContent = t("better", { move: explanation.best });
      this.#improve.hidden = !this.#better;
      this.#show(this.#steps[0]);
      this.#steps.push(...(await lineSteps(engine, game, explanation, { signal })));
      this.#enable();
    } catch (error) {
      if (!this.#shown)
        this.#text.textContent = isAbort(error) ? t("why.unknown") : errorText(error);
    }
    limit.abort();
  }

  /** From the better move, either way leads back to the reason. @param {number} by */
  #neighbour(by) {
    const index = this.#shown ? this.#steps.indexOf(this.#shown) : -1;
    return this.#steps[index < 0 ? 0 : index + by];
  }

  /** @param {number} by */
  #step(by) {
    this.#show(this.#neighbour(by));
  }

  /** @param {Step | null | undefined} step */
  #show(step) {
    if (!step) return;
    this.#shown = step;
    this.#text.textContent = step.text;
    this.#enable();
    this.#draw(step);
  }

  #enable() {
    this.#previous.setAttribute("aria-disabled", String(!this.#neighbour(-1)));
    this.#next.setAttribute("aria-disabled", String(!this.#neighbour(1)));
  }
}
