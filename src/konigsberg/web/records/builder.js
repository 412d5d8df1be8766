/** From a syntax tree to a record: every move is played, and the result is held to the moves. */

import { Position, Rules } from "../rules/index.js";
import { DRAW, RESULTS, reasonNamed, THREE_RESULTS } from "./format.js";
import { fault, refusal } from "./problems.js";
import { checkedEnding, DECLARED_REASONS, endingParts } from "./record.js";
import { Trail } from "./trail.js";

/** @typedef {import("./parser.js").GameTree} GameTree */
/** @typedef {import("./problems.js").Notices} Notices */

/**
 * @param {GameTree} tree
 * @param {Rules} rules for a game that names none
 * @param {Notices} notices
 * @returns {import("./record.js").GameRecord}
 */
export function build(tree, rules, notices) {
  const trail = new Trail(startOf(tree.tags, rules));
  if (tree.tags.has("Position")) trail.firstNumber = tree.moves[0]?.number ?? 1;
  let misnumbered = false;

  /** @param {import("./parser.js").MoveNode} node @returns {import("./record.js").Ply} */
  function plyOf({ move: { text, line }, number, mark, intro, comments, variations }) {
    // Some people number every move, and not every pass.
    const [due, counted] = [trail.number(trail.length), trail.firstNumber + trail.length];
    const move = trail.play(text, line);
    if (number !== null && number !== due && number !== counted && !misnumbered) {
      misnumbered = true;
      notices.add("misnumbered", line, { move, number, due });
    }
    const lines = variations.map((nodes) => {
      trail.enterVariation();
      const plies = nodes.map(plyOf);
      trail.leaveVariation();
      return plies;
    });
    return { move, mark, comment: comments.join(" "), intro: intro.join(" "), variations: lines };
  }

  const plies = tree.moves.map(plyOf);
  trail.endLine();
  if (tree.fault) throw tree.fault;
  if (!(plies.length || tree.results.length || tree.tags.has("Position"))) {
    notices.add("no-moves", [...tree.tags.values()][0]?.line);
  }
  return {
    start: trail.start,
    plies,
    tags: Object.fromEntries([...tree.tags].map(([name, tag]) => [name, tag.text])),
    comment: tree.comments.join(" "),
    declared: declaredEnding(tree, trail, notices),
  };
}

/** @param {GameTree["tags"]} tags @param {Rules} assumed */
export function startOf(tags, assumed) {
  let tag = tags.get("Rules");
  try {
    const rules = tag?.text.replace(/[\s?]/g, "") ? Rules.parse(tag.text) : assumed;
    tag = tags.get("Position");
    return tag?.text.trim() ? Position.parse(tag.text, rules) : Position.start(rules);
  } catch (error) {
    throw refusal(error, tag?.line ?? null);
  }
}

/** @param {import("./tokens.js").Token} token @param {Position} position */
function resultIn({ text, line }, position) {
  const three = position.rules.lineup.sides.length > 2;
  if (three && text === DRAW) return position.outcomeBy("agreement").result;
  if ((three ? THREE_RESULTS : RESULTS).includes(text)) return text;
  throw fault(three ? "three-scores" : "not-a-result", line, { text });
}

/** @param {GameTree} tree @param {Trail} trail @param {Notices} notices */
function declaredEnding({ tags, results }, { outcome, position }, notices) {
  const termination = tags.get("Termination");
  let [result, line] = ["*", termination?.line ?? null];
  for (const token of results) {
    const [text, at] = [resultIn(token, position), token.line];
    if (text === "*") continue;
    if (result !== "*" && result !== text) {
      throw fault("two-results", at, { one: result, other: text });
    }
    [result, line] = [text, at];
  }
  let reason = reasonNamed(termination?.text ?? "");
  if (outcome) {
    const agrees = result === "*" || result === outcome.result;
    if (agrees && (!reason || reason === outcome.reason)) return null;
    const claim = agrees ? reason : result;
    throw fault("contradicted", line, { claim, ...endingParts(outcome) });
  }
  reason ??= reasonNamed(results.find((each) => each.name)?.name ?? "");
  if (reason && !DECLARED_REASONS.includes(reason)) throw fault("goes-on", line, { reason });
  if (result === "*") {
    if (reason && reason !== "agreement") throw fault("no-winner", line, { reason });
    return reason ? position.outcomeBy(reason) : null;
  }
  const winner = position.rules.lineup.sides[result.split("-").indexOf("1")] ?? null;
  const usual = winner ? "resignation" : "agreement";
  const declared = checkedEnding({ reason: reason ?? usual, winner }, position, line);
  if (declared.result !== result) {
    throw fault("impossible-ending", line, { result, reason: declared.reason });
  }
  if (!reason) notices.add("ending-assumed", line, endingParts(declared));
  return declared;
}
