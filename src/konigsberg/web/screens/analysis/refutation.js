// The answer to "why?": the losing move, then best play to the end, played out on the board.

import { get, isAbort } from "../../lib/api.js";
import { h, pause } from "../../lib/dom.js";
import { gameParams } from "../../lib/router.js";
import { errorText, sideName } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { t } from "./messages.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

const PAUSE_MS = 900;

export class Refutation {
  element = h("div", { class: "study-notices", role: "status" });
  #playing = new AbortController();

  /**
   * @param {object} host
   * @param {() => void} host.onEdit
   * @param {(node: TreeNode) => Promise<void>} host.showStep
   * @param {(node: TreeNode) => void} host.goBack
   */
  constructor(host) {
    this.host = host;
  }

  stop() {
    this.#playing.abort();
    this.element.replaceChildren();
  }

  /**
   * @param {import("./tree.js").GameTree} tree
   * @param {TreeNode} from
   * @param {string[]} moves The last of them loses.
   */
  async play(tree, from, moves) {
    this.stop();
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    const back = button(t("back"), () => this.host.goBack(from));
    const text = h("span", {}, t("refuting"));
    this.element.replaceChildren(h("div", { class: "notice study-refutation" }, text, back));
    back.focus({ preventScroll: true });
    try {
      const game = { ...tree.game(from), moves: [...from.moves(), ...moves] };
      /** @type {{line: string[]}} */
      const { line } = await get("analysis/line", gameParams(game), signal);
      const end = tree.follow(from, [...moves, ...line]);
      this.host.onEdit();
      const side = sideName(tree.player(game.moves.length + 1));
      text.textContent = t("refuted", { move: moves.at(-1) ?? "", side, line: line.join(" ") });
      for (const node of end.path().slice(from.ply)) {
        await this.host.showStep(node);
        await pause(PAUSE_MS, signal);
      }
    } catch (error) {
      if (!isAbort(error)) text.textContent = errorText(error);
    }
  }
}
