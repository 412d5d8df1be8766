/** Why a position refuses a move. The first step at fault decides. */

import { reversed, slotOf } from "./board.js";
import { KonigsbergError } from "./errors.js";
import { pawnLabel } from "./lineup.js";
import { stepsOf } from "./move.js";

/** @typedef {import("./position.js").Position} Position */

/** @param {import("./outcome.js").Outcome} outcome @param {string | null} move */
export function gameOver(outcome, move = null) {
  const sentence = `${move ? `${move}: ` : ""}the game is over: ${outcome}`;
  return new KonigsbergError("game-over", sentence, { move, reason: outcome.reason });
}

/** The fault in a walk's steps so far, wherever it may end. @param {Position} position @param {string} move */
export function faultOnTheWay(position, move) {
  const { rules, mover } = position;
  const island = position.pawn(mover);
  if (move[0] !== island) {
    const reason = `the walk starts on ${move[0]}, but ${pawnLabel(mover)} stands on ${island}`;
    return refusal("wrong-start", move, reason, { island });
  }
  for (let step = 1; step < move.length; step++) {
    const [source, target] = [move[step - 1], move[step]];
    /** @param {string} code @param {string} reason */
    const fault = (code, reason, details = {}) => {
      const sentence = `step ${step}, ${source} to ${target}, ${reason}`;
      return refusal(code, move, sentence, { step, source, target, ...details });
    };
    if (!rules.board.arrows.has(source + target)) {
      return fault("not-adjacent", "joins islands that are not neighbours");
    }
    if (move.indexOf(target) < step) {
      return fault("revisit", "returns to an island that this walk has been on");
    }
    if (position.bridges.has(reversed(source + target))) {
      return fault("against-arrow", "goes against the arrow");
    }
    if (!rules.through && step > 1 && position.pawns.includes(source)) {
      const label = labelOn(position, source);
      return fault("blocked", `passes through ${label}, which these rules forbid`);
    }
    if (rules.steps !== null && step > rules.steps) {
      return fault("too-long", `is past the limit of ${rules.steps}`, { limit: rules.steps });
    }
    if (position.bars.includes(slotOf(source + target))) {
      return fault("barred", "crosses a barred slot");
    }
  }
  return null;
}

/** The fault in ending a sound walk where it is. @param {Position} position @param {string} move */
export function faultAtTheEnd(position, move) {
  const { rules } = position;
  const island = move[move.length - 1];
  const built = stepsOf(move).some((step) => !position.bridges.has(step));
  const captures = position.prey.includes(island);
  if (position.bars.includes(island)) {
    const reason = `it ends on ${island}, which is barred`;
    return refusal("barred", move, reason, { island, cause: "island" });
  }
  if (position.pawns.includes(island) && !captures) {
    const reason = `a walk may not end on a partner, ${labelOn(position, island)}, on ${island}`;
    return refusal("occupied", move, reason, { island, cause: "partner" });
  }
  if (built && captures) {
    const reason = `a walk that builds may not end on ${labelOn(position, island)}, on ${island}`;
    return refusal("occupied", move, reason, { island });
  }
  if (position.mustBuild && !built && !(captures && rules.earlyCapture)) {
    const spell =
      rules.iron && rules.compulsion === "while-wood" ? "wood is left" : "a slot is empty";
    const reason = `it builds nothing, and under ${rules.name} a move must build while ${spell}`;
    return refusal("must-build", move, reason);
  }
  return null;
}

/** @param {Position} position @param {string} island */
function labelOn({ pawns }, island) {
  return pawnLabel(pawns.indexOf(island) + 1);
}

/** @param {string} code @param {string} move @param {string} reason */
function refusal(code, move, reason, details = {}) {
  return new KonigsbergError(code, `${move}: ${reason}`, { move, ...details });
}
