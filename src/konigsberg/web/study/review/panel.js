/** The review of the main line: it runs the search, and shows the graph and what the coach says. */

import "./review.css";
import { coachMove, markOf } from "../../coach/review.js";
import { moveRemark, reviewSummary } from "../../coach/review-summary.js";
import { sharedEngine } from "../../engine/index.js";
import { isAbort } from "../../lib/abort.js";
import { h, hasFocus, setChildren, setText } from "../../lib/dom.js";
import { errorText } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { timeLimit, winnerOf } from "../analysis/analysis.js";
import { t as analysing } from "../analysis/messages.js";
import { verdictText } from "../analysis/verdict.js";
import { t as stepping } from "../tree/messages.js";
import { valueGraph } from "./graph.js";
import { t } from "./messages.js";

/**
 * @typedef {import("../tree/node.js").TreeNode} TreeNode
 * @typedef {import("../tree/tree.js").GameTree} GameTree
 * @typedef {import("../../coach/review.js").CoachedMove} CoachedMove
 *
 * @typedef {object} ReviewHost
 * @property {AbortSignal} signal
 * @property {(node: TreeNode) => void} goTo
 * @property {(from: TreeNode, moves: string[]) => void} play
 * @property {(from: TreeNode, moves: string[], best: string) => void} why
 * @property {() => void} onMarks
 * @property {() => void} onEdit
 */

const FIRST_SECONDS = 120;

export class ReviewPanel {
  /** @type {WeakMap<TreeNode, CoachedMove>} A move's review depends on nothing after it. */
  #solved = new WeakMap();
  /** @type {{tree: GameTree, nodes: TreeNode[], current: TreeNode} | null} */
  #shown = null;
  /** @type {AbortController | null} */
  #search = null;
  #error = "";
  #graph = h("div");
  #status = h("span", { role: "status" });
  #toggle = button("", () => (this.#search ? this.#search.abort() : this.#run(Infinity)), {
    kind: "quiet",
  });
  #progress = h("p", { class: "study-progress muted" }, this.#status, this.#toggle);
  #summary = h("div");
  #keep = button(t("keep"), () => this.#annotate());
  /** For under the board. */
  remark = h("div", { class: "study-remark", "aria-live": "polite" });
  element = h("div", { class: "stack" }, this.#graph, this.#progress, this.#summary, this.#keep);

  /** @param {ReviewHost} host */
  constructor(host) {
    this.host = host;
  }

  /** The marks found so far, by node. @param {GameTree} tree */
  marks(tree) {
    const entries = this.#solvedIn(tree).map(
      ([node, move]) => /** @type {const} */ ([node, markOf(move)]),
    );
    return new Map(entries.filter(([, mark]) => mark));
  }

  /** Review what is left of the main line, and point to the node. @param {GameTree} tree @param {TreeNode} current */
  show(tree, current) {
    const nodes = [tree.root, ...tree.root.last().path()];
    const same = this.#shown?.nodes[this.#shown.nodes.length - 1] === tree.root.last();
    this.#shown = { tree, nodes, current };
    if (same) this.#drawPlace();
    else this.#run(FIRST_SECONDS);
  }

  /** Stop searching, until the next `show`. */
  leave() {
    this.#search?.abort();
    this.#shown = null;
  }

  /** @param {number} seconds */
  async #run(seconds) {
    if (!this.#shown) return;
    const { tree, nodes } = this.#shown;
    this.#search?.abort();
    const search = timeLimit(seconds, this.host.signal);
    [this.#search, this.#error] = [search, ""];
    this.#draw();
    try {
      const game = tree.game(nodes[nodes.length - 1]);
      // Late positions solve at once, and the opening of a large board may never.
      for (const node of nodes.slice(1).reverse()) {
        if (this.#solved.has(node)) continue;
        const move = await coachMove(sharedEngine(), game, node.ply, { signal: search.signal });
        this.#solved.set(node, move);
        this.#draw();
        if (markOf(move)) this.host.onMarks();
      }
    } catch (error) {
      if (!isAbort(error)) this.#error = errorText(error);
    }
    search.abort();
    if (this.#search !== search) return;
    this.#search = null;
    this.#draw();
  }

  /** @param {GameTree} tree @returns {[TreeNode, CoachedMove][]} */
  #solvedIn(tree) {
    const line = tree.root.last().path();
    return line.flatMap((node) => {
      const move = this.#solved.get(node);
      return move ? [[node, move]] : [];
    });
  }

  /** @param {{tree: GameTree, nodes: TreeNode[]}} shown */
  #reviewed({ tree, nodes }) {
    const { goTo, play, why } = this.host;
    const moves = this.#solvedIn(tree).map(([, move]) => move);
    const done = moves.length > 0 && moves.length === nodes.length - 1;
    return { tree, nodes, moves, done, goTo, play, why };
  }

  #draw() {
    if (!this.#shown) return;
    const review = this.#reviewed(this.#shown);
    const counts = { solved: review.moves.length, total: review.nodes.length - 1 };
    const progress = counts.total
      ? t(this.#search ? "reviewing" : "stopped", counts)
      : t("noMoves");
    setText(this.#status, this.#error || progress);
    setText(this.#toggle, analysing(this.#search ? "stop" : "searchLonger"));
    this.#toggle.hidden = !counts.total || this.#error !== "";
    this.#progress.hidden = review.done;
    this.#keep.hidden = this.#search !== null || !review.moves.some(markOf);
    setChildren(this.#summary, reviewSummary(review));
    this.#drawPlace();
  }

  /** What depends on the move that the board shows. */
  #drawPlace() {
    if (!this.#shown) return;
    const [review, { tree, nodes, current }] = [this.#reviewed(this.#shown), this.#shown];
    const remark = moveRemark(review, current);
    const waiting =
      !review.done && !remark[0] && h("p", { class: "muted" }, this.#status.textContent);
    const hadFocus = hasFocus(this.remark);
    setChildren(this.remark, waiting, remark);
    if (hadFocus) [...this.remark.querySelectorAll("button")].pop()?.focus({ preventScroll: true });
    const [first] = review.moves;
    const points = review.moves.map((move) => ({
      ply: move.ply,
      winner: move.winner,
      mark: markOf(move),
      label: `${tree.number(nodes[move.ply])} ${move.move}: ${verdictText(move.winner, tree.start.rules)}`,
    }));
    if (first?.ply === 1) {
      const winner = winnerOf(first.gameBefore, first.player);
      const label = `${stepping("start")}: ${verdictText(winner, tree.start.rules)}`;
      points.unshift({ ply: 0, winner, mark: "", label });
    }
    const now = nodes.includes(current) ? current.ply : null;
    const select = (/** @type {number} */ ply) => this.host.goTo(nodes[ply]);
    setChildren(this.#graph, first && valueGraph(points, nodes.length - 1, now, select));
  }

  /** Write the marks and the better moves into the game, keeping what its author wrote. */
  #annotate() {
    if (!this.#shown) return;
    const { tree } = this.#shown;
    for (const [node, move] of this.#solvedIn(tree)) {
      node.mark ||= markOf(move);
      if (markOf(move) && node.parent) tree.follow(node.parent, [move.best]);
    }
    this.host.onEdit();
  }
}
