/** Which mistakes a person could have seen, and which of a game's are the ones to learn from. */

import { Game } from "../rules/index.js";
import { reviewMove } from "../study/review/review.js";
import { SUBTLE } from "./feats.js";
import { explain } from "./reasons.js";

/**
 * @typedef {import("./reasons.js").Explanation} Explanation
 * @typedef {import("../study/review/review.js").ReviewedMove & {explanation?: Explanation}} CoachedMove
 * @typedef {keyof typeof MARKS} Grade
 */

export const SECONDS_FOR_REASON = 15;
/** The easiest to see first. */
export const MARKS = { plain: "??", visible: "?", unknown: "?", line: "?", hidden: "?!" };
const AT_ONCE = ["capture", "reach", "turned", "followed", "trap", "deadEnd", "fall", "repeats"];
const NEEDS_SOLVER = [...SUBTLE, "opened"];

/**
 * As `reviewMove`, with an explanation for a mistake.
 * @param {import("../engine/index.js").Engine} engine @param {Game} game @param {number} ply
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<CoachedMove>}
 */
export async function coachMove(engine, game, ply, { signal } = {}) {
  const reviewed = await reviewMove(engine, game, ply, { signal });
  if (!reviewed.threwAway) return reviewed;
  const options = { best: reviewed.best, seconds: SECONDS_FOR_REASON, signal };
  const explanation = await explain(engine, upTo(game, ply - 1), reviewed.move, options);
  return { ...reviewed, explanation };
}

/** @param {Explanation} explanation @returns {Grade} */
export function gradeOf({ reason, settled, partial }) {
  if (!settled) return "unknown";
  if (!reason && partial) return "line";
  if (!reason || NEEDS_SOLVER.includes(reason.kind)) return "hidden";
  return AT_ONCE.includes(reason.kind) ? "plain" : "visible";
}

/** The move's mark in the tree, the graph and a saved record; "" for none. @param {CoachedMove} move */
export function markOf({ explanation }) {
  return explanation ? MARKS[gradeOf(explanation)] : "";
}

/**
 * Each player's plainest mistake, and the latest of equals. Whoever erred last comes first, and
 * only they are shown one that needed a solver.
 * @template {CoachedMove} Move
 * @param {Move[]} moves in the order of play
 */
export function keyMoments(moves) {
  const ranked = Object.keys(MARKS).flatMap((grade) =>
    moves.filter(({ explanation }) => explanation && gradeOf(explanation) === grade).reverse(),
  );
  const last = moves.filter((move) => move.explanation).pop();
  const theirs = ranked.find((move) => move.player === last?.player);
  const others = ranked.find(
    (move) => move.player !== last?.player && markOf(move) !== MARKS.hidden,
  );
  return [theirs ?? [], others ?? []].flat();
}

/**
 * The loser's last move from a position that was not lost; or their first, if all were.
 * @param {import("../engine/index.js").Engine} engine @param {Game} game which has a winner
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<number>} how many moves came before it
 */
export async function turningPoint(engine, game, { signal } = {}) {
  let ply = game.moves.length - 2;
  while (ply >= 2 && (await engine.value(upTo(game, ply), { signal })) === "loss") ply -= 2;
  return ply;
}

/** @param {Game} game @param {number} plies */
export function upTo(game, plies) {
  return new Game(game.start, game.moves.slice(0, plies));
}
