/** Advice on the play screen: hints, threats and reach, the warning, and why a game was lost. */

import "./coach.css";
import { reachOf } from "../board/overlays.js";
import { picture } from "../board/picture.js";
import { sharedEngine } from "../engine/index.js";
import { isAbort, throwIfAborted } from "../lib/abort.js";
import { h, setChildren } from "../lib/dom.js";
import { store } from "../lib/storage.js";
import { errorText, sideName } from "../lib/words.js";
import { people } from "../play/match.js";
import { after } from "../study/analysis/analysis.js";
import { button, checkbox, switchFor } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { explainDefeat } from "./defeat.js";
import { exposes } from "./feats.js";
import { hintSteps, threatRemark } from "./hint.js";
import { t } from "./messages.js";
import { captureAfter } from "./reasons.js";
import { marksOf, reasonText } from "./wording.js";

const warnings = store("warn", 1, /** @type {boolean} */ (false));
const SIGHTS = {
  threats: store("threats", 1, /** @type {boolean} */ (false)),
  reach: store("reach", 1, /** @type {boolean} */ (false)),
};

/** Whatever gives advice calls `session.noteAid`, so that the game is not rated. */
export class Coach {
  /** It stands under the board, always in view. */
  element = h("div", { class: "coach-advice", hidden: true });
  /** It follows the result, which leaves no room for it on a small screen. */
  afterword = h("div", { class: "coach-advice", hidden: true });
  #session;
  #board;
  /** The steps still to show; none while they are sought. @type {import("./hint.js").HintStep[] | null} */
  #hint = null;

  /** @param {import("../play/session.js").Session} session @param {import("../board/view.js").BoardView} board */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
  }

  /** Its switches, for the options. */
  options() {
    const sights = /** @type {const} */ (["threats", "reach"]).map((name) =>
      checkbox(t(`${name}.option`), SIGHTS[name].read(), (on) => {
        SIGHTS[name].write(on);
        this.#board.say("");
        this.update();
      }),
    );
    return [switchFor(t("warn.option"), warnings), ...sights];
  }

  /** The board has just been shown anew. */
  update() {
    this.#hint = null;
    this.#offer(null);
    this.#offer(this.#defeat(), this.afterword);
    const { game, match, browsing, personToMove, acting } = this.#session;
    const [threats, reach] = [SIGHTS.threats.read(), SIGHTS.reach.read()];
    const position = game.positions[match.ply];
    const going = browsing || !game.outcome;
    const threat =
      threats &&
      going &&
      (browsing || personToMove) &&
      threatRemark(game.rules.together ? position.view(acting) : position);
    this.#board.setReach(reach && going ? reachOf(position) : null);
    this.#board.setMarks(threat ? threat.marks : null);
    if (threat) this.#board.say(threat.text, "bad");
    // No threat in sight is advice too. The screen is still being drawn, so it is noted after.
    if ((threats || reach) && !game.outcome) queueMicrotask(() => this.#session.noteAid());
  }

  /** Show the hint's next step. */
  async hint() {
    if (this.#hint) return this.#showHint();
    const [board, { game, acting, signal }] = [this.#board, this.#session];
    const sought = /** @type {import("./hint.js").HintStep[]} */ ([]);
    this.#hint = sought;
    board.say(t("hint.waiting"));
    try {
      sought.push(...(await hintSteps(sharedEngine(), game, { pawn: acting, signal })));
      throwIfAborted(signal);
      this.#session.noteAid();
      this.#showHint();
    } catch (error) {
      if (this.#hint !== sought) return;
      this.#hint = null;
      board.say(isAbort(error) ? "" : errorText(error), "bad");
    }
  }

  /** The walk on the board has changed. @param {string} walk */
  consider(walk) {
    if (this.#warning(walk)) this.#board.say(t("warn.walk"), "bad");
  }

  /** Whether the player means the move, once shown any capture that would follow. @param {string} move */
  async approve(move) {
    const reason = this.#warning(move);
    if (!reason) return true;
    const { game, signal } = this.#session;
    const label = reasonText(reason, game.position.turn);
    const shown = picture(game.position.play(move), { marks: marksOf(reason), label });
    const body = h("div", { class: "stack" }, h("p", null, label), shown);
    return confirmDialog(t("warn.title"), body, t("warn.play"), t("warn.back"), signal);
  }

  #showHint() {
    const [board, step] = [this.#board, this.#hint?.[0]];
    if (!step) return;
    board.setMarks(step.marks);
    if (step.walk) {
      this.#offer(null);
      board.setWalk(step.walk);
      board.focus();
      board.say(step.text, "good");
      return;
    }
    this.#hint?.shift();
    const onward = button(step.onward ?? "", () => this.#showHint());
    this.#offer(h("div", { class: "notice" }, h("span", { role: "status" }, step.text), onward));
    board.say("");
    onward.focus({ preventScroll: true });
  }

  /** The question of a person who has just been captured or trapped. */
  #defeat() {
    const { game, match, browsing } = this.#session;
    const { position, rules } = game;
    const here = new Set(people(match).map((pawn) => rules.lineup.sideOf(pawn)));
    if (browsing || !position.outcome || !rules.solvable || game.moves.length < 2) return null;
    if (!here.has(position.turn) || rules.board.large) return null;
    const title = t(here.size === 1 ? "why.lost" : "why.side", {
      side: sideName(position.turn, rules),
    });
    return button(title, () => explainDefeat(game, title, this.#session.signal), { icon: "hint" });
  }

  /** @param {HTMLElement | null} content */
  #offer(content, place = this.element) {
    setChildren(place, content);
    place.hidden = !content;
  }

  /** @param {string} move */
  #warning(move) {
    const { game } = this.#session;
    if (!warnings.read() || !isBlunder(game, move)) return null;
    this.#session.noteAid();
    return captureAfter(game.position, move);
  }
}

/** Whether the move allows a capture, though another does not. @param {import("../rules/index.js").Game} game @param {string} move */
function isBlunder(game, move) {
  const { position } = game;
  if (position.rules.together || position.fault(move)) return false;
  if (!exposes(position, move) || after(game, move).outcome) return false;
  for (const other of position.walks()) if (!exposes(position, other)) return true;
  return false;
}
