/** The end of a game: resigning, and why it ended. */

import { sideName } from "../lib/words.js";
import { confirmDialog } from "./dialog.js";
import { t } from "./game-messages.js";

/** @param {number} side who would resign */
export function confirmResignation(side) {
  const text = t("resign.text", { side: sideName(side), winner: sideName(3 - side) });
  return confirmDialog(t("resign.title"), text, t("resign"));
}

/** Nothing for an ending that the players or the clock declared. @param {import("../rules/index.js").Game} game */
export function whyEnded({ position, moves, outcome }) {
  const island = position.pawn(position.turn);
  const values = {
    island,
    path: [...(moves.at(-1) ?? island)].join("→"),
    loser: sideName(position.turn),
    winner: sideName(3 - position.turn),
  };
  if (outcome?.reason === "trapped") {
    const around = [...position.rules.board.neighbours[island]];
    if (around.every((other) => position.bridges.has(other + island))) return t("why.shut", values);
    return t(position.mustBuild ? "why.cannotBuild" : "why.occupied", values);
  }
  const key = `why.${outcome?.reason}`;
  return t.has(key) ? t(key, values) : "";
}
