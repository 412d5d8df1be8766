/** The answer to "Why?": the losing move, then best play to the end, played out on the board. */

import "./coach.css";
import { sharedEngine } from "../engine/index.js";
import { childController, isAbort, pause } from "../lib/abort.js";
import { h, setChildren } from "../lib/dom.js";
import { errorText, sideName } from "../lib/words.js";
import { winningLine } from "../study/analysis/analysis.js";
import { button } from "../ui/controls.js";
import { t } from "./review-messages.js";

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

const PAUSE_MS = 900;

export class Why {
  /** It stands under the board, always in view, and is empty while there is no question. */
  element = h("div", { class: "coach-why", role: "status" });
  #playing = new AbortController();

  /** @param {WhyHost} host */
  constructor(host) {
    this.host = host;
  }

  stop() {
    this.#playing.abort();
    setChildren(this.element);
  }

  /**
   * @param {import("../study/tree/tree.js").GameTree} tree
   * @param {TreeNode} from
   * @param {string[]} moves The last of them loses.
   */
  async explain(tree, from, moves) {
    this.stop();
    this.#playing = childController(this.host.signal);
    const { signal } = this.#playing;
    const back = button(t("back"), () => this.host.goBack(from));
    const text = h("span", null, t("refuting"));
    setChildren(this.element, h("div", { class: "notice" }, text, back));
    back.focus({ preventScroll: true });
    try {
      const game = tree.game(from);
      for (const move of moves) game.play(move);
      const line = await winningLine(sharedEngine(), game, { signal });
      const end = tree.follow(from, [...moves, ...line]);
      this.host.onEdit();
      const [move, side] = [moves[moves.length - 1], sideName(game.position.turn)];
      text.textContent = t("refuted", { move, side, line: line.join(" ") });
      for (const node of end.path().slice(from.ply)) {
        await this.host.showStep(node);
        await pause(PAUSE_MS, signal);
      }
    } catch (error) {
      if (!isAbort(error)) text.textContent = errorText(error);
    }
  }
}
