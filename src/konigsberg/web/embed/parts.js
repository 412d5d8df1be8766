/** The plainest trimmings of a board: who plays, and how it ended. */

import { h } from "../lib/dom.js";
import { DEFAULT_RULES } from "../lib/query.js";
import { outcomeText, pawnName, rulesName } from "../lib/words.js";
import { pawnIcon } from "../ui/icons.js";
import "./players.css";

/** Partners stand together. @param {(string | undefined)[]} names by pawn @param {import("../rules/index.js").Rules} rules */
export function players(names, { lineup }) {
  const named = (/** @type {number} */ pawn) =>
    h("b", null, pawnIcon(pawn), h("span", null, names[pawn - 1] || pawnName(pawn)));
  const sides = lineup.sides.map((side) => h("div", null, lineup.pawnsOf(side).map(named)));
  return h("div", { class: "player-names" }, sides);
}

/** Nothing for the usual rules. @param {unknown} rules */
export function rulesNote(rules) {
  return `${rules}` !== DEFAULT_RULES && h("p", { class: "muted small" }, rulesName(`${rules}`));
}

/** @param {{result: string, reason: string} | null} outcome @param {import("../rules/index.js").Rules} rules */
export function announcement(outcome, rules) {
  if (!outcome) return null;
  const { result, reason } = outcome;
  return h("p", { class: "notice", "data-result": result }, outcomeText(result, reason, rules));
}
