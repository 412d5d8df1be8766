/** An explanation as pictures with captions: the reason, the line that follows, and the better move. */

import { describeFall } from "../board/descriptions.js";
import { passageOf } from "../board/passage.js";
import { sentences } from "../lib/i18n.js";
import { pawnName, sideName } from "../lib/words.js";
import { opponent, Position } from "../rules/index.js";
import { after, winningLine, winsByCapture } from "../study/analysis/analysis.js";
import { threatAgainst } from "./feats.js";
import { t } from "./reason-messages.js";
import { captureAfter } from "./reasons.js";
import { betterText, marksOf, reasonText, routeMarks, whyText } from "./wording.js";

/**
 * @typedef {import("./reasons.js").Explanation} Explanation
 * @typedef {import("../rules/index.js").Game} Game
 * @typedef {{moves: string[], text: string, marks: import("../board/overlays.js").Marks}} Step
 * Its moves are counted from before the mistake.
 */

/** A capture that the move allows needs no search, so it can be shown on any board at once. @param {Game} game @param {string} move */
export function captureStep(game, move) {
  const reason = after(game, move).outcome ? null : captureAfter(game.position, move);
  if (!reason || !winsByCapture(game.position.after(move))) return null;
  const text = sentences(t("loses", { move }), reasonText(reason, game.position.turn));
  return { moves: [move], text, marks: marksOf(reason) };
}

/** @param {Game} game @param {Explanation} explanation @returns {Step} */
export function reasonStep(game, explanation) {
  const { move, reason } = explanation;
  const opening = !reason && explanation.best && game.position.equals(Position.start());
  const moves = reason && reason.about !== "reply" ? [] : [move];
  return {
    moves,
    text: sentences(whyText(explanation, game.position.turn), opening && t("firstStep")),
    marks: reason ? marksOf(reason) : {},
  };
}

/** @param {Game} game @param {Explanation} explanation @returns {Step | null} */
export function betterStep({ position }, explanation) {
  const { best, reason } = explanation;
  if (!best) return null;
  const missed = reason?.about === "better" && reason;
  const text = sentences(
    betterText(explanation, position.turn),
    missed && reasonText(missed, position.turn),
  );
  return {
    moves: [],
    text,
    marks: missed ? marksOf(missed) : routeMarks(best, "win"),
  };
}

/**
 * Best play to the end: after a move that loses, or after the win that was missed.
 * @param {import("../engine/index.js").Engine} engine @param {Game} game @param {Explanation} explanation
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<Step[]>}
 */
export async function lineSteps(engine, game, explanation, { signal } = {}) {
  const { move, best, reason } = explanation;
  const refuted = explanation.after === "loss" && reason?.about !== "better";
  const first = refuted ? move : best;
  if (!first) return [];
  const begun = refuted && reason?.about === "reply" ? [first, reason.walk] : [first];
  const moves = [...begun, ...(await winningLine(engine, begun.reduce(after, game), { signal }))];
  const winner = refuted ? opponent(game.position.turn) : game.position.turn;
  const played = game.copy();
  const steps = moves.map((walk, index) => {
    const { text, marks } = caption(played.position, walk, played.play(walk), winner);
    const kept = reason && index === begun.length - 1 && walk === reason.walk && marksOf(reason);
    return {
      moves: moves.slice(0, index + 1),
      text,
      marks: { islands: kept ? kept.islands : {}, ...marks },
    };
  });
  // The reason's own picture may already show the losing move.
  return steps.slice(refuted ? reasonStep(game, explanation).moves.length : 0);
}

/** @param {Position} before @param {string} walk @param {Position} position after it @param {number} winner */
function caption(before, walk, position, winner) {
  const { mover } = before;
  if (before.rules.players !== "2") {
    const falls = passageOf(before, walk, position).falls.map(describeFall);
    return {
      text: sentences(t("line.plays", { side: pawnName(mover), walk }), ...falls),
      marks: {},
    };
  }
  const ending = /** @type {"capture" | "trapped" | undefined} */ (position.outcome?.reason);
  const threat = mover === winner && !ending && threatAgainst(position);
  const parts = { walk, threat, side: sideName(mover), other: sideName(position.turn) };
  return {
    text: t(`line.${ending ?? (threat ? "threatens" : "plays")}`, parts),
    marks: threat ? routeMarks(threat, "loss") : {},
  };
}
