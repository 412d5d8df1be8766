/** Advice during a game: the hint, and the warning before a move that allows a capture. */

import { picture } from "../board/picture.js";
import { sharedEngine } from "../engine/index.js";
import { isAbort } from "../lib/abort.js";
import { h } from "../lib/dom.js";
import { store } from "../lib/storage.js";
import { errorText, sideName } from "../lib/words.js";
import { switchFor } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { t } from "./messages.js";

const warnings = store("warn", 1, /** @type {boolean} */ (false));

/** Whatever gives advice calls `session.noteAid`, so that the game is not rated. */
export class Coach {
  /** It stands under the board, always in view. */
  element = h("div", { hidden: true });
  #session;
  #board;

  /** @param {import("../play/session.js").Session} session @param {import("../board/view.js").BoardView} board */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
  }

  /** Its switches, for the options. */
  options() {
    return [switchFor(t("warn.option"), warnings)];
  }

  /** The board has just been shown anew. */
  update() {
    this.element.replaceChildren();
  }

  /** Enter the perfect player's move, ready to be played. */
  async hint() {
    const [board, { game, signal }] = [this.#board, this.#session];
    board.say(t("hint.waiting"));
    try {
      const options = { seed: game.moves.length, signal };
      const { move, value } = await sharedEngine().choose(game, "perfect", options);
      this.#session.noteAid();
      board.setWalk(move);
      board.focus();
      board.say(t(`hint.${value ?? "unknown"}`, { move }), "good");
    } catch (error) {
      if (!isAbort(error)) board.say(errorText(error), "bad");
    }
  }

  /** The walk on the board has changed. @param {string} walk */
  consider(walk) {
    if (this.#warnsOf(walk)) this.#board.say(t("warn.walk"), "bad");
  }

  /** Whether the player means the move, once shown any capture that would follow. @param {string} move */
  async approve(move) {
    if (!this.#warnsOf(move)) return true;
    const { game, signal } = this.#session;
    const after = game.position.play(move);
    const text = t("warn.text", { move, side: sideName(after.turn) });
    const shown = picture(after, { walk: after.captures()[0], tone: "loss", label: text });
    const body = h("div", { class: "stack" }, h("p", null, text), shown);
    return confirmDialog(t("warn.title"), body, t("warn.play"), t("warn.back"), signal);
  }

  /** @param {string} move */
  #warnsOf(move) {
    const warns = warnings.read() && isBlunder(this.#session.game, move);
    if (warns) this.#session.noteAid();
    return warns;
  }
}

/** Whether the move allows a capture, though another does not. @param {import("../rules/index.js").Game} game @param {string} move */
function isBlunder(game, move) {
  const { position } = game;
  if (position.fault(move)) return false;
  const after = game.copy();
  if (!after.play(move).canCapture() || after.outcome) return false;
  for (const other of position.walks()) if (!position.after(other).canCapture()) return true;
  return false;
}
