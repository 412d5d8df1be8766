/** A hint in steps: the danger or the idea, then the island, then the walk. */

import { isAbort } from "../lib/abort.js";
import { sentences } from "../lib/i18n.js";
import { pawnName, sideName } from "../lib/words.js";
import { opponent } from "../rules/index.js";
import { bestMove, timeLimit } from "../study/analysis/analysis.js";
import { t as shared } from "../ui/game-messages.js";
import { chiefFeat, endOf, FEATS, fallBy, threatAgainst } from "./feats.js";
import { t } from "./messages.js";
import { routeMarks } from "./wording.js";

/**
 * @typedef {import("../rules/index.js").Position} Position
 * @typedef {{text: string, marks: import("../board/overlays.js").Marks}} Remark
 * @typedef {Remark & {walk?: string, onward?: string}} HintStep `onward` asks for the next.
 */

const SECONDS_FOR_PLAINEST = 4;

/**
 * @param {import("../engine/index.js").Engine} engine @param {import("../rules/index.js").Game} game
 * @param {{pawn?: number, signal?: AbortSignal}} [options] `pawn` picks, in simultaneous play
 * @returns {Promise<HintStep[]>}
 */
export async function hintSteps(engine, game, { pawn, signal } = {}) {
  if (!game.rules.solvable) {
    const side = game.rules.together ? pawn : undefined;
    const { move } = await engine.choose(game, "perfect", { side, signal });
    return [{ text: t("hint.unvalued", { move }), marks: {}, walk: move }];
  }
  // Unlike a full search, this is quick on any board.
  const chosen = await engine.choose(game, "perfect", { seed: game.moves.length, signal });
  const move = (chosen.value && (await plainestMove(engine, game, signal))) ?? chosen.move;
  const island = endOf(move);
  const value = chosen.value ?? "unknown";
  const { text, marks } = ideaOf(game.position, move, chosen.value);
  return [
    { text: sentences(t(`outlook.${value}`), text), marks, onward: t("hint.toIsland") },
    {
      text: shared("hint.island", { island }),
      marks: { islands: { [island]: "hint" } },
      onward: t("hint.toWalk"),
    },
    { text: t(`hint.${value}`, { move }), marks: {}, walk: move },
  ];
}

/** The capture that hangs over the player to move. @param {Position} position @returns {Remark | null} */
export function threatRemark(position) {
  if (position.rules.players !== "2" || position.rules.together) return reachRemark(position);
  const threat = threatAgainst(position);
  if (!threat) return null;
  const text = t("threat", { threat, other: sideName(opponent(position.turn)) });
  return { text, marks: routeMarks(threat, "loss") };
}

/** In a variant much may happen before an opponent captures, so this claims only its reach. @param {Position} position @returns {Remark | null} */
function reachRemark(position) {
  const { rules, turn, mustBuild } = position;
  if (mustBuild && !rules.earlyCapture) return null;
  const hunters = rules.lineup.pawns.filter((pawn) => position.prey.includes(position.pawn(pawn)));
  for (const hunter of hunters) {
    const pawn = rules.lineup
      .pawnsOf(turn)
      .find((own) => position.reach(hunter).has(position.pawn(own)));
    if (!pawn) continue;
    const text = t("threat.reach", { pawn: pawnName(pawn), other: pawnName(hunter) });
    return { text, marks: { islands: { [position.pawn(pawn)]: "loss" } } };
  }
  return null;
}

/** A win's idea comes before any danger. @param {Position} position @param {string} move @param {string | null} value @returns {Remark} */
function ideaOf(position, move, value) {
  if (position.rules.players !== "2") {
    const fall = fallBy(position, move);
    const idea = fall && { text: t("idea.fall", { other: pawnName(fall.pawn) }), marks: {} };
    return idea ?? reachRemark(position) ?? { text: t("idea.teams"), marks: {} };
  }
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
