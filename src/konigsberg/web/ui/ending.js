/** The end of a game: resigning, and why it ended. */

import { describeFall } from "../board/descriptions.js";
import { passageTo } from "../board/passage.js";
import { sentences } from "../lib/i18n.js";
import { pawnName, sideName } from "../lib/words.js";
import { GONE } from "../rules/index.js";
import { confirmDialog } from "./dialog.js";
import { t } from "./game-messages.js";

/** @typedef {import("../rules/index.js").Position} Position */

/** @param {number} side who would resign @param {Position} position */
export function confirmResignation(side, position) {
  const others = position.sidesIn.filter((each) => each !== side);
  const [loser, winner] = [side, others[0]].map((each) => sideName(each, position.rules));
  const text = t(others.length > 1 ? "resign.leave" : "resign.text", { side: loser, winner });
  return confirmDialog(t("resign.title"), text, t("resign"));
}

/** Nothing for an ending that the players or the clock declared. @param {import("../rules/index.js").Game} game */
export function whyEnded(game) {
  const { position, outcome } = game;
  if (outcome?.reason === "dead" || outcome?.reason === "repetition")
    return t(`why.${outcome.reason}`);
  if (!position.outcome) return "";
  const reasons = passageTo(game).falls.map((fall) => whyFallen(fall, position));
  const partnerLeft = position.rules.lineup
    .pawnsOf(position.turn)
    .some((pawn) => position.pawn(pawn) !== GONE);
  return sentences(...reasons, position.rules.suddenDeath && partnerLeft && t("why.suddenDeath"));
}

/** @param {import("../board/passage.js").Fall} fall @param {Position} position after it */
function whyFallen(fall, { rules, bridges, mustBuild, bars }) {
  const { pawn, island, reason, captor } = fall;
  const values = { island, loser: pawnName(pawn) };
  if (captor) {
    const path = [...captor.walk].join("→");
    return t("why.capture", { ...values, path, winner: pawnName(captor.pawn) });
  }
  if (reason !== "trapped") return describeFall(fall);
  const around = [...rules.board.neighbours[island]];
  if (around.every((other) => bridges.has(other + island))) return t("why.shut", values);
  if (bars.length) return t("why.barred", values);
  if (mustBuild) return t("why.cannotBuild", values);
  return rules.players === "2"
    ? t("why.occupied", { ...values, winner: pawnName(3 - pawn) })
    : describeFall(fall);
}
