/** A hint in steps: the danger or the idea, then the island, then the walk. */

import { isAbort } from "../lib/abort.js";
import { sideName } from "../lib/words.js";
import { opponent } from "../rules/index.js";
import { bestMove, timeLimit } from "../study/analysis/analysis.js";
import { chiefFeat, endOf, FEATS, threatAgainst } from "./feats.js";
import { t } from "./messages.js";
import { routeMarks, sentences } from "./wording.js";

/**
 * @typedef {import("../rules/index.js").Position} Position
 * @typedef {{text: string, marks: import("../board/overlays.js").Marks}} Remark
 * @typedef {Remark & {walk?: string, onward?: string}} HintStep `onward` asks for the next.
 */

const SECONDS_FOR_PLAINEST = 4;

/**
 * @param {import("../engine/index.js").Engine} engine @param {import("../rules/index.js").Game} game
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<HintStep[]>}
 */
export async function hintSteps(engine, game, { signal } = {}) {
  // Unlike a full search, this is quick on any board.
  const chosen = await engine.choose(game, "perfect", { seed: game.moves.length, signal });
  const move = (chosen.value && (await plainestMove(engine, game, signal))) ?? chosen.move;
  const island = endOf(move);
  const value = chosen.value ?? "unknown";
  const { text, marks } = ideaOf(game.position, move, chosen.value);
  return [
    { text: sentences(t(`outlook.${value}`), text), marks, onward: t("hint.toIsland") },
    {
      text: t("hint.island", { island }),
      marks: { islands: { [island]: "hint" } },
      onward: t("hint.toWalk"),
    },
    { text: t(`hint.${value}`, { move }), marks: {}, walk: move },
  ];
}

/** The capture that hangs over the player to move. @param {Position} position @returns {Remark | null} */
export function threatRemark(position) {
  const threat = threatAgainst(position);
  if (!threat) return null;
  const text = t("threat", { threat, other: sideName(opponent(position.turn)) });
  return { text, marks: routeMarks(threat, "loss") };
}

/** A win's idea comes before any danger. @param {Position} position @param {string} move @param {string | null} value @returns {Remark} */
function ideaOf(position, move, value) {
  const other = opponent(position.turn);
  // On the largest board, only a capture is cheap to recognise.
  const feat =
    value === "loss"
      ? null
      : chiefFeat(position, move, position.rules.board.large ? ["capture"] : FEATS);
  const idea = feat && { text: t(`idea.${feat.kind}`, { other: sideName(other) }), marks: {} };
  const islands = Object.fromEntries([...position.reach(other)].map((island) => [island, "loss"]));
  const caution = { text: t("idea.none", { other: sideName(other) }), marks: { islands } };
  const danger = threatRemark(position);
  return (
    (value === "win" || feat?.kind === "capture" ? (idea ?? danger) : (danger ?? idea)) ?? caution
  );
}

/**
 * The quickest win or the shortest draw teaches more than the perfect player's choice.
 * @param {import("../engine/index.js").Engine} engine @param {import("../rules/index.js").Game} game @param {AbortSignal} [signal]
 */
async function plainestMove(engine, game, signal) {
  const limit = timeLimit(SECONDS_FOR_PLAINEST, signal);
  try {
    return await bestMove(engine, game, { signal: limit.signal });
  } catch (error) {
    if (signal?.aborted || !isAbort(error)) throw error;
    return null;
  } finally {
    limit.abort();
  }
}
