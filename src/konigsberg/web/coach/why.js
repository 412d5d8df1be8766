/** "Why?" on the analysis board. The moves that are stepped through join the study as a variation. */

import { childController } from "../lib/abort.js";
import { h, setChildren } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { Answer } from "./answer.js";
import { t } from "./messages.js";

/**
 * @typedef {import("../study/tree/node.js").TreeNode} TreeNode
 *
 * @typedef {object} WhyHost
 * @property {AbortSignal} signal
 * @property {import("../board/view.js").BoardView} board Draw on it after `showStep`, which clears it.
 * @property {() => void} onEdit Moves were added to the tree.
 * @property {(node: TreeNode) => Promise<void>} showStep Resolves when the move is played out.
 * @property {(node: TreeNode) => void} goBack It stops the answer, as any move by the user does.
 */

export class Why {
  /** It stands under the board, always in view, and is empty while there is no question. */
  element = h("div", { class: "coach-why" });
  #asking = new AbortController();

  /** @param {WhyHost} host */
  constructor(host) {
    this.host = host;
  }

  stop() {
    this.#asking.abort();
    setChildren(this.element);
    this.host.board.element.classList.remove("explained");
  }

  /**
   * @param {import("../study/tree/tree.js").GameTree} tree
   * @param {TreeNode} from
   * @param {string[]} moves The last of them is the mistake.
   * @param {string} [best] the better move, if one has been named
   */
  explain(tree, from, moves, best) {
    this.stop();
    const { host } = this;
    this.#asking = childController(host.signal);
    const [game, earlier] = [tree.game(from).copy(), moves.slice(0, -1)];
    for (const move of earlier) game.play(move);
    const draw = (/** @type {import("./steps.js").Step} */ step) => {
      const size = tree.root.subtree().length;
      host.showStep(tree.follow(from, [...earlier, ...step.moves]));
      host.board.setMarks(step.marks);
      host.board.hold();
      if (tree.root.subtree().length > size) host.onEdit();
    };
    const leave = button(t("back"), () => host.goBack(from), { icon: "close", iconOnly: true });
    const answer = new Answer(draw, leave);
    setChildren(this.element, answer.element);
    host.board.element.classList.add("explained");
    host.board.hold();
    answer.give(async () => ({ game, move: moves[earlier.length], best }), this.#asking.signal);
  }
}
