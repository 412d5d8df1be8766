/** The plainest trimmings of a board: who plays, and how it ended. */

import { h } from "../lib/dom.js";
import { DEFAULT_RULES } from "../lib/query.js";
import { outcomeText, rulesName, sideName } from "../lib/words.js";
import { SIDES } from "../play/match.js";
import { pawnIcon } from "../ui/icons.js";
import "./players.css";

/** @param {(string | undefined)[]} names */
export function players(names) {
  const shown = SIDES.map((side) =>
    h("b", null, pawnIcon(side), h("span", null, names[side - 1] || sideName(side))),
  );
  return h("div", { class: "player-names" }, shown);
}

/** Nothing for the usual rules. @param {unknown} rules */
export function rulesNote(rules) {
  return `${rules}` !== DEFAULT_RULES && h("p", { class: "muted small" }, rulesName(`${rules}`));
}

/** @param {{result: string, reason: string} | null} outcome */
export function announcement(outcome) {
  if (!outcome) return null;
  const { result, reason } = outcome;
  return h("p", { class: "notice", "data-result": result }, outcomeText(result, reason));
}
