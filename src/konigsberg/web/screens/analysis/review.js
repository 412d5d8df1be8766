// The review of the main line: its graph, and each move that threw away a win or a draw.

import { isAbort, stream } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { gameParams } from "../../lib/router.js";
import { errorText, sideName } from "../../lib/words.js";
import { button, linkButton } from "../../ui/controls.js";
import { pawnIcon } from "../../ui/icons.js";
import { valueGraph } from "./graph.js";
import { t as shared } from "./messages.js";
import { playLink, setText } from "./parts.js";
import { t } from "./review-messages.js";

/**
 * @typedef {import("./tree.js").TreeNode} TreeNode
 * @typedef {import("./tree.js").GameTree} GameTree
 *
 * @typedef {object} ReviewedMove
 * @property {string} move
 * @property {string} best
 * @property {1 | 2} player
 * @property {1 | 2 | null} winner
 * @property {import("./findings.js").Value} before
 * @property {"win" | "draw" | null} threw_away
 * @property {boolean} repeats
 *
 * @typedef {object} ReviewHost
 * @property {AbortSignal} signal
 * @property {(node: TreeNode) => void} goTo
 * @property {(from: TreeNode, moves: string[]) => void} play
 * @property {(from: TreeNode, moves: string[]) => void} why
 * @property {() => void} onMistake
 * @property {() => void} onEdit
 */

export class Review {
  /** @type {Set<TreeNode>} */
  mistakes = new Set();
  /** @type {{tree: GameTree, nodes: TreeNode[], moves: ReviewedMove[]} | null} */
  #game = null;
  /** @type {TreeNode | null} */
  #current = null;
  #search = new AbortController();
  #graph = h("div");
  #status = h("p", { role: "status", class: "study-review-status" });
  #list = h("ol", { class: "study-mistakes" });
  #keep = button(t("keep"), () => this.#annotate());
  element = h(
    "div",
    { class: "stack study-review" },
    this.#graph,
    this.#status,
    this.#list,
    this.#keep,
  );

  /** @param {ReviewHost} host */
  constructor(host) {
    this.host = host;
    host.signal.addEventListener("abort", () => this.#search.abort());
  }

  /**
   * Review the main line, unless that is done, and mark the node on the graph.
   * @param {GameTree} tree
   * @param {TreeNode} current
   */
  show(tree, current) {
    this.#current = current;
    const end = tree.root.last();
    if (this.#game?.nodes.at(-1) !== end) this.#run(tree, end);
    this.#drawGraph();
  }

  /**
   * @param {GameTree} tree
   * @param {TreeNode} end
   */
  async #run(tree, end) {
    this.#search.abort();
    this.#search = new AbortController();
    const nodes = [tree.root, ...end.path()];
    /** @type {ReviewedMove[]} */
    const moves = [];
    this.#game = { tree, nodes, moves };
    this.mistakes.clear();
    this.#list.replaceChildren();
    this.#keep.hidden = true;
    setText(this.#status, end.ply ? t("reviewing") : t("noMoves"));
    if (!end.ply) return;
    try {
      const lines = stream("review/stream", gameParams(tree.game(end)), this.#search.signal);
      for await (const line of lines) {
        const node = nodes[moves.length + 1];
        if (!node) break;
        moves.push(line);
        if (line.threw_away) this.#addMistake(tree, node, line);
        this.#drawGraph();
      }
      setText(this.#status, summary(moves));
      this.#keep.hidden = this.mistakes.size === 0;
    } catch (error) {
      if (isAbort(error)) return;
      const again = button(shared("retry"), () => this.#run(tree, end), { kind: "quiet" });
      this.#status.replaceChildren(errorText(error), " ", again);
    }
  }

  #drawGraph() {
    const first = this.#game?.moves[0];
    if (!this.#game || !first) return this.#graph.replaceChildren();
    const { tree, nodes, moves } = this.#game;
    const winner = { win: first.player, draw: null, loss: tree.player(2) }[first.before];
    const points = [
      { winner, mistake: false, label: `${shared("start")}: ${standing(winner)}` },
      ...moves.map((move, index) => ({
        winner: move.winner,
        mistake: move.threw_away !== null,
        label: `${tree.number(index + 1)} ${move.move}: ${standing(move.winner)}`,
      })),
    ];
    const current = this.#current && nodes.includes(this.#current) ? this.#current.ply : null;
    this.#graph.replaceChildren(
      valueGraph(points, nodes.length - 1, current, (ply) =>
        this.host.goTo(nodes[ply] ?? tree.root),
      ),
    );
  }

  /**
   * @param {GameTree} tree
   * @param {TreeNode} node
   * @param {ReviewedMove} reviewed
   */
  #addMistake(tree, node, { move, best, player, winner, threw_away, repeats }) {
    const before = node.parent ?? tree.root;
    const fault = repeats
      ? "repeated"
      : threw_away === "draw"
        ? "lostDraw"
        : winner
          ? "lostAll"
          : "lostWin";
    const title = h(
      "button",
      { type: "button", class: "study-mistake-move", onclick: () => this.host.goTo(node) },
      pawnIcon(player),
      h("span", { class: "notation" }, `${tree.number(node.ply)} ${move}?`),
      " ",
      h("span", { class: "tone-loss" }, t(fault)),
    );
    const actions = h(
      "div",
      { class: "row" },
      best !== move && button(t("better", { move: best }), () => this.host.play(before, [best])),
      winner && button(shared("why"), () => this.host.why(before, [move])),
      linkButton(t("tryAgain"), playLink(tree.game(before), player)),
    );
    this.#list.append(h("li", { "data-mistake": move }, title, actions));
    this.mistakes.add(node);
    this.host.onMistake();
  }

  /** Write the marks and the better moves into the game, keeping what its author wrote. */
  #annotate() {
    if (!this.#game) return;
    const { tree, nodes, moves } = this.#game;
    for (const node of this.mistakes) {
      const [before, reviewed] = [nodes[node.ply - 1], moves[node.ply - 1]];
      node.mark ||= "?";
      if (before && reviewed) tree.follow(before, [reviewed.best]);
    }
    this.host.onEdit();
  }
}

/** @param {1 | 2 | null} winner */
function standing(winner) {
  return winner ? shared("wins", { side: sideName(winner) }) : shared("drawn");
}

/** @param {ReviewedMove[]} moves */
function summary(moves) {
  /** @param {1 | 2} side */
  const count = (side) => moves.filter((move) => move.threw_away && move.player === side).length;
  const [cube, cylinder] = [count(1), count(2)];
  return cube + cylinder ? t("summary", { cube, cylinder }) : t("flawless");
}
