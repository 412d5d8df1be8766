/** What a review says: each move's mark, a remark on the move on the board, and the whole summed up. */

import "./coach.css";
import { h } from "../lib/dom.js";
import { playLink } from "../study/links.js";
import { button, linkButton } from "../ui/controls.js";
import { pawnIcon } from "../ui/icons.js";
import { t } from "./review-messages.js";

/**
 * @typedef {import("../study/review/review.js").ReviewedMove} ReviewedMove
 * @typedef {import("../study/tree/node.js").TreeNode} TreeNode
 *
 * @typedef {object} Reviewed A game's review so far. It is solved from the last move backwards.
 * @property {import("../study/tree/tree.js").GameTree} tree
 * @property {TreeNode[]} nodes The main line by ply, from the root.
 * @property {ReviewedMove[]} moves Those that are solved, in the order of play.
 * @property {boolean} done
 * @property {(node: TreeNode) => void} goTo
 * @property {(from: TreeNode, moves: string[]) => void} play
 * @property {(from: TreeNode, moves: string[]) => void} why
 */

/** The move's mark in the tree, the graph and a saved record; "" for none. @param {ReviewedMove} move */
export function markOf(move) {
  return move.threwAway ? "?" : "";
}

/** For the panel, under the graph. @param {Reviewed} review */
export function reviewSummary(review) {
  const items = mistakesIn(review).map((move) =>
    h("li", { "data-mistake": move.move }, title(review, move), actions(review, move)),
  );
  return items.length > 0 && h("ol", { class: "coach-mistakes" }, items);
}

/** For under the board: a line, and a row of buttons. @param {Reviewed} review @param {TreeNode} node the one shown */
export function moveRemark(review, node) {
  const mistakes = mistakesIn(review);
  const move = review.moves.find(({ ply }) => review.nodes[ply] === node);
  const next = mistakes.find(({ ply }) => ply > node.ply) ?? mistakes[0];
  const onward =
    next &&
    next !== move &&
    button(t("nextMistake"), () => review.goTo(review.nodes[next.ply]), {
      "data-repeatable": true,
    });
  if (move?.threwAway) return [h("p", null, naming(review, move)), actions(review, move, onward)];
  const differs = move && move.after !== move.gameAfter;
  const text = differs ? naming(review, move) : review.done && count(mistakes);
  return [text && h("p", null, text), h("div", { class: "coach-actions" }, onward)];
}

/** @param {Reviewed} review */
function mistakesIn({ moves }) {
  return moves.filter((move) => move.threwAway);
}

/** @param {ReviewedMove[]} mistakes */
function count(mistakes) {
  const [cube, cylinder] = [1, 2].map((side) => mistakes.filter((m) => m.player === side).length);
  return mistakes.length ? t("summary", { cube, cylinder }) : t("flawless");
}

/** @param {ReviewedMove} move */
function remarkOn({ threwAway, after, gameAfter, repeats, winner }) {
  if (!threwAway) return t(after === "loss" ? "savedByRepetition" : "spoiledByRepetition");
  if (repeats) return t("repeated");
  if (after !== gameAfter) return t("allowsRepetition");
  if (threwAway === "draw") return t("lostDraw");
  return t(winner ? "lostAll" : "lostWin");
}

/** @param {Reviewed} review @param {ReviewedMove} move */
function naming({ tree }, move) {
  return [
    pawnIcon(move.player),
    h("span", { class: "notation" }, `${tree.number(move.ply)} ${move.move}${markOf(move)}`),
    " ",
    h("span", { class: move.threwAway && "tone-loss" }, remarkOn(move)),
  ];
}

/** @param {Reviewed} review @param {ReviewedMove} move */
function title(review, move) {
  const onclick = () => review.goTo(review.nodes[move.ply]);
  return h("button", { type: "button", class: "coach-mistake", onclick }, naming(review, move));
}

/** @param {Reviewed} review @param {ReviewedMove} reviewed @param {Element | false} [last] in place of trying again */
function actions({ tree, nodes, play, why }, { ply, move, best, player, winner }, last) {
  const before = nodes[ply - 1];
  return h(
    "div",
    { class: "coach-actions" },
    button(t("better", { move: best }), () => play(before, [best])),
    winner && button(t("why"), () => why(before, [move])),
    last || linkButton(t("tryAgain"), playLink(tree.line(before), player)),
  );
}
