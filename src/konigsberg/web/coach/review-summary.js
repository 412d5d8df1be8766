/** What a review says: a remark on the move on the board, and the whole summed up. */

import "./coach.css";
import { h } from "../lib/dom.js";
import { sideName } from "../lib/words.js";
import { playLink } from "../study/links.js";
import { button, linkButton } from "../ui/controls.js";
import { sideIcon } from "../ui/icons.js";
import { t as coaching } from "./messages.js";
import { gradeOf, keyMoments, markOf } from "./review.js";
import { t } from "./review-messages.js";
import { betterText, whyText } from "./wording.js";

/**
 * @typedef {import("./review.js").CoachedMove} CoachedMove
 * @typedef {import("../study/tree/node.js").TreeNode} TreeNode
 *
 * @typedef {object} Reviewed A game's review so far. It is solved from the last move backwards.
 * @property {import("../study/tree/tree.js").GameTree} tree
 * @property {TreeNode[]} nodes The main line by ply, from the root.
 * @property {CoachedMove[]} moves Those that are solved, in the order of play.
 * @property {boolean} done
 * @property {(node: TreeNode) => void} goTo
 * @property {(from: TreeNode, moves: string[]) => void} play
 * @property {(from: TreeNode, moves: string[], best: string) => void} why
 */

/** For the panel, under the graph. @param {Reviewed} review */
export function reviewSummary(review) {
  const moments = review.done ? keyMoments(review.moves) : [];
  const others = mistakesIn(review).filter((move) => !moments.includes(move));
  /** @param {string | false} heading @param {CoachedMove[]} moves */
  const list = (heading, moves) => {
    const items = moves.map((move) => entry(review, move, moves === moments));
    const named = heading && h("h2", { class: "coach-heading" }, heading);
    return items.length ? [named, h("ol", { class: "coach-mistakes" }, items)] : [];
  };
  return [...list(t("moments"), moments), ...list(review.done && t("others"), others)];
}

/** For under the board: a line, and a row of buttons. @param {Reviewed} review @param {TreeNode} node the one shown */
export function moveRemark(review, node) {
  const mistakes = mistakesIn(review);
  const move = review.moves.find(({ ply }) => review.nodes[ply] === node);
  const [moment] = review.done && !move?.threwAway ? keyMoments(review.moves) : [];
  const next = moment ?? mistakes.find(({ ply }) => ply > node.ply) ?? mistakes[0];
  const onward =
    next &&
    next !== move &&
    button(t(moment ? "keyMoment" : "nextMistake"), () => review.goTo(review.nodes[next.ply]), {
      "data-repeatable": !moment,
    });
  if (move?.threwAway) return [h("p", null, naming(review, move)), actions(review, move, onward)];
  const differs = move && move.after !== move.gameAfter;
  const text = differs
    ? naming(review, move)
    : review.done && count(mistakes, review.tree.start.rules);
  return [text && h("p", null, text), h("div", { class: "coach-actions" }, onward)];
}

/** @param {Reviewed} review */
function mistakesIn({ moves }) {
  return moves.filter((move) => move.threwAway);
}

/** @param {CoachedMove[]} mistakes @param {import("../rules/index.js").Rules} rules */
function count(mistakes, rules) {
  const [first, second] = [1, 2].map(
    (side) => `${sideName(side, rules)} ${mistakes.filter((m) => m.player === side).length}`,
  );
  return mistakes.length ? t("summary", { first, second }) : t("flawless");
}

/** @param {CoachedMove} move */
function remarkOn({ threwAway, after, gameAfter, repeats, winner }) {
  if (!threwAway) return t(after === "loss" ? "savedByRepetition" : "spoiledByRepetition");
  if (repeats) return t("repeated");
  if (after !== gameAfter) return t("allowsRepetition");
  if (threwAway === "draw") return t("lostDraw");
  return t(winner ? "lostAll" : "lostWin");
}

/** @param {Reviewed} review @param {CoachedMove} move */
function naming({ tree, nodes }, move) {
  return [
    sideIcon(move.player, tree.start.rules),
    h("span", { class: "notation" }, `${tree.number(nodes[move.ply])} ${move.move}${markOf(move)}`),
    " ",
    h("span", { class: move.threwAway && "tone-loss" }, remarkOn(move)),
    " ",
    move.explanation &&
      h("span", { class: "muted small" }, t(`grade.${gradeOf(move.explanation)}`)),
  ];
}

/** @param {Reviewed} review @param {CoachedMove} move @param {boolean} isKey */
function entry(review, move, isKey) {
  const { explanation, player } = move;
  const onclick = () => review.goTo(review.nodes[move.ply]);
  const told = explanation &&
    (isKey || explanation.reason) && [
      whyText(explanation, player),
      betterText(explanation, player),
    ];
  return h(
    "li",
    { "data-mistake": move.move },
    h("button", { type: "button", class: "coach-mistake", onclick }, naming(review, move)),
    told ? told.map((text) => h("p", null, text)) : null,
    actions(review, move),
  );
}

/** @param {Reviewed} review @param {CoachedMove} reviewed @param {Element | false} [last] in place of trying again */
function actions({ tree, nodes, play, why }, { ply, move, best, player }, last) {
  const before = nodes[ply - 1];
  return h(
    "div",
    { class: "coach-actions" },
    button(coaching("better", { move: best }), () => play(before, [best])),
    button(coaching("why"), () => why(before, [move], best)),
    last || linkButton(t("tryAgain"), playLink(tree.line(before), player)),
  );
}
