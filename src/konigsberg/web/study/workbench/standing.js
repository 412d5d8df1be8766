/** Above the analysis board: who wins, and under which rules. */

import { h, setText } from "../../lib/dom.js";
import { outcomeText, rulesName } from "../../lib/words.js";
import { Verdict } from "../analysis/verdict.js";

export class Standing {
  verdict = new Verdict();
  #rules = h("span", { class: "muted small", "data-rules": "" });
  element = h("p", { class: "study-standing", role: "status" }, [
    this.verdict.element,
    " ",
    this.#rules,
    " ",
    this.verdict.note,
  ]);

  /** @param {import("../../rules/index.js").Game} game @param {boolean} solves @param {AbortSignal} signal */
  show(game, solves, signal) {
    const [{ outcome, rules }, { dataset }] = [game, this.verdict.element];
    setText(this.#rules, rulesName(`${rules}`));
    if (outcome) dataset.result = outcome.result;
    else delete dataset.result;
    if (solves && !outcome) this.verdict.solve(game, signal);
    else this.verdict.say(outcome ? outcomeText(outcome.result, outcome.reason, rules) : "");
  }
}
