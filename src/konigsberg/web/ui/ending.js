/** The end of a game: resigning, and why it ended. */

import { bridgesOf, parsePosition, pawnOf, SLOTS } from "../board/position.js";
import { sideName } from "../lib/words.js";
import { confirmDialog } from "./dialog.js";
import { t } from "./game-messages.js";

/** @param {number} side who would resign */
export function confirmResignation(side) {
  const text = t("resign.text", { side: sideName(side), winner: sideName(3 - side) });
  return confirmDialog(t("resign.title"), text, t("resign"));
}

/**
 * Nothing for an ending that the players or the clock declared.
 * @param {{position: string, moves: string[], reason: string | null, must_build?: boolean}} game
 */
export function whyEnded(game) {
  const position = parsePosition(game.position);
  const island = pawnOf(position, position.turn);
  const values = {
    island,
    path: [...(game.moves.at(-1) ?? island)].join("→"),
    loser: sideName(position.turn),
    winner: sideName(3 - position.turn),
  };
  if (game.reason === "trapped") {
    const bridges = bridgesOf(position);
    const exits = SLOTS.filter((slot) => slot.includes(island));
    if (exits.every((slot) => bridges.get(slot)?.arrow[1] === island)) return t("why.shut", values);
    return t(game.must_build ? "why.cannotBuild" : "why.occupied", values);
  }
  const key = `why.${game.reason}`;
  return t.has(key) ? t(key, values) : "";
}
