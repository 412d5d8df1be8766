/**
 * The board that every screen uses. It fetches and stores nothing, and knows nothing of the page
 * around it, so several can stand in shadow roots. It enters a walk a step at a time, and never
 * lists the moves, of which a large board has a million.
 */

import { fill, h, hasFocus, prefersStillness, s, setChildren, setText } from "../lib/dom.js";
import { inLanguage, sentences } from "../lib/i18n.js";
import { errorText, pawnName } from "../lib/words.js";
import { Game, Position } from "../rules/index.js";
import { animateMove } from "./animation.js";
import { changesBy } from "./bridges.js";
import { describeIsland, describeNews, describeSlot, describeWalk } from "./descriptions.js";
import { listenToScene, makeButtons, setTabStop } from "./input.js";
import { t } from "./messages.js";
import { drawOrder } from "./order.js";
import { drawBadges, drawMarks, drawPassage, drawReach, trail } from "./overlays.js";
import { passageTo, standstill } from "./passage.js";
import { Scene } from "./scene.js";
import { drawSupply } from "./supply.js";
import { WalkBar } from "./walk-bar.js";

/** @typedef {import("./bridges.js").Pieces} Pieces */
/** @typedef {import("./overlays.js").Badge} Badge */
/** @typedef {import("./overlays.js").Marks} Marks */
/**
 * @typedef {object} Options
 * @property {AbortSignal} signal
 * @property {boolean} [controls] whether it has a walk bar
 * @property {string | null} [language] if not the page's
 * @property {(move: string) => unknown} [onMove] after which it takes no input until `show`
 * @property {(walk: string) => unknown} [onWalk]
 * @property {(error: import("../rules/index.js").KonigsbergError, walk: string) => unknown} [onRefusal]
 * @property {(island: string) => unknown} [onIsland] for an editor, in place of walks
 * @property {(slot: string) => unknown} [onSlot]
 */
/**
 * @typedef {object} Showing
 * @property {number} [ply] how many of a game's moves to show; by default, all
 * @property {boolean} [playable] by default, unless it is an earlier position
 * @property {number} [side] who picks a walk, in simultaneous play
 * @property {boolean} [earlier] whether to look like the past; by default, at an earlier ply that is not playable
 * @property {boolean} [animate]
 */

export class BoardView {
  #options;
  #scene = new Scene();
  #slots = s("g");
  #picture = h("div", { class: "board-picture" }, this.#scene.element);
  #order = h("div", { class: "board-order", hidden: true });
  #past = h("p", { class: "board-past", hidden: true });
  #supply = h("div", { class: "supply", role: "group" });
  #message = h("p", { class: "board-message", role: "status" });
  #bar;
  /** @type {Pieces} */
  #shown = Position.start();
  /** The same, while a walk may be entered. @type {Position | null} */
  #live = null;
  #walk = "";
  #said = "";
  #status = "";
  /** What the last move did that the picture does not tell. */
  #news = "";
  /** @type {Record<string, Badge | undefined>} */
  #badges = {};
  /** @type {import("./overlays.js").Reach} */
  #reach = {};
  /** @type {Animation[]} */
  #animations = [];

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    const { signal, controls = true, onIsland, onSlot } = options;
    const actions = {
      type: (/** @type {string} */ text) => this.#trace(text),
      confirm: () => this.#confirm(),
      drop: () => this.setWalk(""),
      shorten: () => this.setWalk(this.#walk.slice(0, -1)),
      leave: () => this.focus(),
    };
    this.#bar = this.#worded(() => new WalkBar(actions, signal));
    this.#worded(() => {
      const label = t(onIsland ? "board" : "board.help");
      fill(this.#scene.element, { role: "group", "aria-label": label }, [this.#slots]);
      fill(this.#supply, { "aria-label": t("supply") });
    });
    this.#scene.element.classList.toggle("editable", Boolean(onIsland));
    const choose = this.#choose.bind(this);
    listenToScene(this.#scene, {
      onIsland: onIsland ? (island) => onIsland(island) : choose,
      onSlot,
      dragged: { walk: () => this.#begun, setWalk: (walk) => this.setWalk(walk), choose },
    });
    const table = h(
      "div",
      { class: "board-table" },
      this.#order,
      this.#picture,
      this.#supply,
      this.#past,
    );
    const parts = [table, controls && this.#bar.element, this.#message];
    this.element = h("div", { class: "board" }, parts);
  }

  /** The walk being entered, or "". */
  get walk() {
    return this.#walk;
  }

  /**
   * Show a position at once. If the last move leads to it from the one before, play that move out.
   * @param {Game | Pieces} subject
   * @param {Showing} [showing]
   * @returns {Promise<void>} resolves when all is still
   */
  async show(subject, showing = {}) {
    const [scene, before] = [this.#scene, this.#shown];
    const moves = subject instanceof Game ? subject.moves : [];
    const { ply = moves.length, side, animate = true } = showing;
    const { playable = ply === moves.length, earlier = ply < moves.length && !playable } = showing;
    const shown = subject instanceof Game ? subject.positions[ply] : subject;
    const position = shown instanceof Position && !this.#options.onIsland ? shown : null;
    const outcome = (subject instanceof Game && ply === moves.length ? subject : position)?.outcome;
    const passage = subject instanceof Game ? passageTo(subject, ply) : standstill(position);
    const entered = shown.rules.together ? (side && position?.view(side)) || null : position;
    const [mover, text] = [shown.pawns[(entered ?? shown).mover - 1], String(shown)];
    const moved =
      this.#setBoard(shown) || !scene.element.dataset.position || keyOf(shown) !== keyOf(before);
    [this.#shown, this.#walk, this.#badges, this.#reach] = [shown, "", {}, {}];
    scene.element.dataset.position = text;
    if (moved) {
      this.#settle();
      scene.draw(shown);
    }
    for (const name of /** @type {const} */ (["routes", "preview", "marks", "badges", "reach"]))
      setChildren(scene.layers[name]);
    drawPassage(scene, passage, shown);
    this.#worded(() => {
      drawOrder(this.#order, shown, !outcome);
      this.#bar.setSecret(shown.rules.together);
      this.#news = position ? describeNews(passage, position) : "";
    });
    this.#markAsPast(earlier, ply, moves.length);
    if (![...scene.islands.values()].some(hasFocus) && scene.islands.has(mover))
      setTabStop(scene, mover);
    this.#setLive(playable && !outcome ? entered : null);
    this.say("");
    const from = subject instanceof Game && subject.positions[ply - 1];
    if (
      moved &&
      animate &&
      from &&
      position &&
      keyOf(from) === keyOf(before) &&
      !prefersStillness()
    ) {
      const changes = text === String(from) ? [] : changesBy(from, moves[ply - 1], position);
      this.#animations = animateMove(scene, passage.walkers, changes);
    }
    await Promise.allSettled(this.#animations.map((animation) => animation.finished));
  }

  /** Take the keys: Enter then plays the walk. */
  focus() {
    this.#scene.element.focus({ preventScroll: true });
  }

  /** Take no input until the next `show`. The walk stays in sight. */
  hold() {
    this.#setLive(null, true);
  }

  /** Enter as much of the walk as can begin a legal move. @param {string} walk */
  setWalk(walk) {
    this.#trace(walk, true);
  }

  /** Draw a walk without entering it. @param {string | null} walk @param {string} [tone] */
  preview(walk, tone = "hint") {
    setChildren(this.#scene.layers.preview, trail(this.#scene, walk, tone));
  }

  /** Like the badges and the reach, they last until the next `show`. @param {Marks | null} marks */
  setMarks(marks) {
    drawMarks(this.#scene, marks ?? {});
  }

  /** @param {Record<string, Badge | undefined> | null} badges by island */
  setBadges(badges) {
    this.#badges = badges ?? {};
    drawBadges(this.#scene, this.#badges);
    this.#label();
  }

  /** @param {import("./overlays.js").Reach | null} reach */
  setReach(reach) {
    this.#reach = reach ?? {};
    drawReach(this.#scene, this.#reach, this.#shown.rules);
    this.#label();
  }

  /** It lasts until the walk or the position changes. @param {string} text @param {"good" | "bad"} [tone] */
  say(text, tone) {
    this.#said = text;
    const line = text || this.#worded(() => sentences(this.#news, this.#status));
    setText(this.#message, line);
    this.#message.className = `board-message ${text ? (tone ?? "") : "status"}`;
  }

  /** What the message reads while nothing else is said, such as whose turn it is. @param {string} text */
  setStatus(text) {
    this.#status = text;
    if (!this.#said) this.say("");
  }

  get #begun() {
    return this.#live ? this.#walk || this.#live.pawn(this.#live.mover) : "";
  }

  /** @template T @param {() => T} write */
  #worded(write) {
    return inLanguage(this.#options.language, write);
  }

  /** @param {Pieces} pieces @returns {boolean} whether it is another board */
  #setBoard({ rules }) {
    if (!this.#scene.setBoard(rules.board)) return false;
    const { width, height } = this.#scene.art;
    this.#picture.style.aspectRatio = `${width} / ${height}`;
    makeButtons(this.#scene, this.#options.onSlot ? this.#slots : null);
    return true;
  }

  /** @param {boolean} earlier @param {number} ply @param {number} count */
  #markAsPast(earlier, ply, count) {
    this.element.classList.toggle("earlier", earlier);
    this.#past.hidden = !earlier;
    this.#past.textContent = this.#worded(() => t(count ? "past.ply" : "past", { ply, count }));
  }

  /** @param {Position | null} position */
  #setLive(position, waiting = false) {
    this.#live = position;
    this.#scene.element.toggleAttribute("data-playable", position !== null);
    for (const island of this.#scene.islands.values()) {
      if (waiting) island.setAttribute("aria-disabled", "true");
      else island.removeAttribute("aria-disabled");
    }
    this.#bar.reset(position !== null && this.#options.controls !== false);
    if (waiting) this.#label();
    else this.#drawWalk();
  }

  /** @param {string} island @param {string} [key] */
  #choose(island, key) {
    const walk = this.#begun;
    if (!this.#live) return;
    if (key === "Enter" && this.#walk.endsWith(island)) this.#confirm();
    else if (walk.includes(island)) this.setWalk(walk.slice(0, walk.indexOf(island) + 1));
    else if (this.#live.nextSteps(walk).includes(island)) this.setWalk(walk + island);
    else this.#refuses(walk + island);
  }

  /** @param {string} text @param {boolean} [retype] */
  #trace(text, retype = false) {
    const [position, earlier] = [this.#live, this.#walk];
    if (!position) return;
    let walk = position.pawn(position.mover);
    while (text.startsWith(walk) && position.nextSteps(walk).includes(text[walk.length]))
      walk += text[walk.length];
    this.#walk = walk.length > 1 ? walk : "";
    if (retype) this.#bar.text = this.#walk;
    this.#settle();
    this.#drawWalk();
    this.say(this.#worded(() => this.#walk && describeWalk(position, this.#walk)));
    if (this.#walk !== earlier) this.#options.onWalk?.(this.#walk);
  }

  #confirm() {
    const move = this.#bar.text;
    if (!this.#live || !move || this.#refuses(move)) return;
    this.hold();
    this.#options.onMove?.(this.#walk);
  }

  /** Say why, if it is no move. @param {string} walk */
  #refuses(walk) {
    const fault = this.#live?.fault(walk);
    if (!fault) return false;
    const cause = this.#worded(() => errorText(fault));
    this.say(cause, "bad");
    this.#options.onRefusal?.(fault, walk);
    return true;
  }

  #settle() {
    for (const animation of this.#animations.splice(0)) animation.finish();
  }

  #drawWalk() {
    const [scene, walk] = [this.#scene, this.#walk];
    const changes = walk && this.#live ? changesBy(this.#live, walk) : [];
    setChildren(scene.layers.walk, trail(scene, walk, "entered"));
    scene.drawGhosts(walk, changes, (this.#live ?? this.#shown).mover);
    scene.element.classList.toggle("walking", walk !== "");
    this.#worded(() => drawSupply(this.#supply, this.#shown, changes));
    this.#label();
  }

  #label() {
    const next = this.#live?.nextSteps(this.#begun) ?? [];
    const reach = Object.entries(this.#reach);
    this.#worded(() => {
      for (const [island, element] of this.#scene.islands) {
        element.classList.toggle("next", next.includes(island));
        element.classList.toggle("end", this.#walk.endsWith(island));
        const notes = [
          this.#walk.includes(island) && t("island.walked"),
          next.includes(island) && t("island.next"),
          this.#badges[island]?.label,
          ...reach.map(
            ([pawn, islands]) =>
              [...islands].includes(island) && t("island.reach", { pawn: pawnName(Number(pawn)) }),
          ),
        ];
        element.setAttribute("aria-label", describeIsland(island, this.#shown, notes));
      }
      for (const slot of this.#slots.querySelectorAll("rect"))
        slot.setAttribute("aria-label", describeSlot(slot.dataset.slot ?? "", this.#shown));
    });
  }
}

/** @param {Pieces} pieces */
function keyOf(pieces) {
  return `${pieces.rules} ${pieces} ${pieces.bars} ${pieces.captors}`;
}
