/** Who wins with best play, in a few words that fill in as the engine proves them. */

import { sharedEngine } from "../../engine/index.js";
import { isAbort } from "../../lib/abort.js";
import { h, setText } from "../../lib/dom.js";
import { errorText, sideName } from "../../lib/words.js";
import { repeatedIn, timeLimit, winnerOf } from "./analysis.js";
import { movesIn } from "./findings.js";
import { t } from "./messages.js";

const SECONDS_FOR_VALUE = 60;
const SECONDS_FOR_DISTANCE = 3;

/** @param {1 | 2 | null} winner @param {import("../../rules/index.js").Rules} rules @param {number | null} [plies] */
export function verdictText(winner, rules, plies) {
  if (!winner) return t("drawn");
  const side = sideName(winner, rules);
  return plies ? t("winsIn", { side, moves: movesIn(plies) }) : t("wins", { side });
}

export class Verdict {
  element = h("strong", { "data-verdict": "" });
  /** Why there is no value, or where the game's differs from the position's. */
  note = h("span", { class: "muted small" });
  #final = false;

  /** @param {string} text @param {string} [note] */
  say(text, note = "") {
    setText(this.element, text);
    setText(this.note, note);
  }

  /** @param {import("../../rules/index.js").Game} game @param {AbortSignal} signal */
  async solve(game, signal) {
    const [engine, { position }] = [sharedEngine(), game];
    this.#final = false;
    if (!game.rules.solvable) return this.say("");
    this.say(t("unknown"));
    try {
      const asking = { signal: timeLimit(SECONDS_FOR_VALUE, signal).signal };
      const value = await engine.value(game, asking);
      const own = repeatedIn(game).length ? await engine.value(position, asking) : value;
      if (signal.aborted) return;
      const spared = own !== value && winnerOf(own, position.turn);
      if (spared) setText(this.note, t("history", { side: sideName(spared, game.rules) }));
      this.learn({ value }, position);
      if (value === "draw") return;
      const hurried = { signal: timeLimit(SECONDS_FOR_DISTANCE, signal).signal };
      const { plies } = await engine.distance(game, hurried);
      if (!signal.aborted) this.learn({ value, plies }, position);
    } catch (error) {
      if (!signal.aborted && !isAbort(error)) this.say(t("unknown"), errorText(error));
    }
  }

  /**
   * Take a value that was proved here or elsewhere. One with its distance is not replaced.
   * @param {{value: import("./analysis.js").Value, plies?: number | null}} proved
   * @param {import("../../rules/index.js").Position} position
   */
  learn({ value, plies }, { turn, rules }) {
    if (this.#final) return;
    this.#final = Boolean(plies);
    setText(this.element, verdictText(winnerOf(value, turn), rules, plies));
  }
}
