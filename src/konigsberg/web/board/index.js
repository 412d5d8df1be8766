/** The board that every screen uses. Its host supplies the position and the legal moves. */

import { ApiError, getState, isAbort } from "../lib/api.js";
import { h, prefersStillness, s, setChildren } from "../lib/dom.js";
import { errorText } from "../lib/words.js";
import { animateMove } from "./animation.js";
import { describeChanges, describeIsland, describeSlot } from "./descriptions.js";
import { listenToIslands, setTabStop, slotButtons } from "./input.js";
import { t } from "./messages.js";
import { parsePosition, pawnOf } from "./position.js";
import { Scene, trail } from "./scene.js";
import { drawSupply } from "./supply.js";
import { WalkBar } from "./walk-bar.js";
import { changesOn, Walks } from "./walks.js";

export { formatPosition, ISLANDS, parsePosition, SLOTS } from "./position.js";
export { picture } from "./scene.js";

/** @typedef {Partial<import("../lib/api.js").State> & {position: string}} Shown */
/** @typedef {import("./scene.js").Badge} Badge */
/**
 * @typedef {object} Options
 * @property {AbortSignal} signal
 * @property {boolean} [controls] whether it has a walk bar
 * @property {(move: string) => unknown} [onMove] after which it takes no input until `show`
 * @property {(walk: string) => unknown} [onWalk]
 * @property {(error: ApiError, walk: string) => unknown} [onRefusal]
 * @property {(island: string) => unknown} [onIsland] for an editor, in place of walks
 * @property {(slot: string) => unknown} [onSlot]
 */

export class Board {
  #options;
  #scene = new Scene();
  #supply = h("div", { class: "supply", role: "group", "aria-label": t("supply") });
  #message = h("p", { class: "board-message", role: "status" });
  #bar;
  #slots;
  /** @type {Shown} */
  #shown = { position: "" };
  #position = parsePosition("");
  #walks = new Walks();
  #walk = "";
  #playable = false;
  /** @type {Record<string, Badge | undefined>} */
  #badges = {};
  /** @type {Record<string, string>} */
  #reach = {};
  /** @type {Animation[]} */
  #animations = [];
  #asking = new AbortController();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    const { signal, controls = true, onIsland, onSlot } = options;
    const actions = {
      type: (/** @type {string} */ text) => this.#trace(text),
      confirm: () => this.#confirm(),
      drop: () => this.setWalk(""),
      shorten: () => this.setWalk(this.#walk.slice(0, -1)),
    };
    this.#bar = new WalkBar(actions, signal);
    this.#slots = onSlot ? slotButtons(onSlot) : new Map();
    const svg = this.#scene.element;
    svg.setAttribute("role", "group");
    svg.setAttribute("aria-label", t(onIsland ? "board" : "board.help"));
    svg.classList.toggle("editable", Boolean(onIsland));
    svg.append(s("g", null, [...this.#slots.values()]));
    const choose = onIsland
      ? (/** @type {string} */ island) => onIsland(island)
      : this.#choose.bind(this);
    listenToIslands(this.#scene, choose, !onIsland);
    signal.addEventListener("abort", () => this.#asking.abort());
    const table = h("div", { class: "board-table" }, svg, this.#supply);
    this.element = h(
      "div",
      { class: "board" },
      table,
      controls && this.#bar.element,
      this.#message,
    );
  }

  /** The walk being entered, or "". */
  get walk() {
    return this.#walk;
  }

  /**
   * Show a position at once. If the last move leads to it from the one before, play that move out.
   * @param {Shown} state
   * @param {{playable?: boolean, lastMove?: string | null, animate?: boolean}} [options]
   * @returns {Promise<void>} resolves when all is still
   */
  async show(state, { playable = true, lastMove = state.moves?.at(-1), animate = true } = {}) {
    const [scene, before] = [this.#scene, this.#position];
    const moved = state.position !== this.#shown.position;
    const position = parsePosition(state.position);
    [this.#shown, this.#position] = [state, position];
    this.#walks = new Walks(state.legal, state.after);
    [this.#walk, this.#badges, this.#reach] = ["", {}, {}];
    this.#asking.abort();
    scene.element.dataset.position = state.position;
    if (moved) {
      this.#settle();
      scene.draw(position);
    }
    setChildren(scene.lastWalk, trail(lastMove, `last side-${3 - position.turn}`));
    for (const layer of [scene.preview, scene.badges, scene.reach, scene.ending])
      setChildren(layer);
    const mover = pawnOf(position, position.turn);
    if (state.reason === "capture" && lastMove) scene.drawCapture(lastMove);
    if (state.reason === "trapped") scene.drawBarriers(mover);
    if (
      !scene.element.contains(document.activeElement) ||
      scene.element === document.activeElement
    ) {
      setTabStop(scene, mover);
    }
    this.#setPlayable(playable && Boolean(state.legal?.length) && !this.#options.onIsland);
    this.say("");
    if (
      moved &&
      animate &&
      lastMove &&
      leadsFrom(before, lastMove, position) &&
      !prefersStillness()
    ) {
      this.#animations = animateMove(
        scene,
        lastMove,
        changesOn(lastMove, before, position),
        before.turn,
      );
    }
    await Promise.allSettled(this.#animations.map((animation) => animation.finished));
  }

  /** Take the keys: Enter then plays the walk. */
  focus() {
    this.#scene.element.focus({ preventScroll: true });
  }

  /** Take no input until the next `show`. */
  hold() {
    this.#asking.abort();
    this.#setPlayable(false, true);
  }

  /** Enter as much of the walk as can begin a legal move. @param {string} walk */
  setWalk(walk) {
    if (!this.#playable) return;
    this.#trace(walk, true);
  }

  /** Draw a walk without entering it. @param {string | null} walk @param {string} [tone] */
  preview(walk, tone = "hint") {
    setChildren(this.#scene.preview, trail(walk, tone));
  }

  /** @param {Record<string, Badge | undefined> | null} badges by island */
  setBadges(badges) {
    this.#badges = badges ?? {};
    this.#scene.drawBadges(this.#badges);
    this.#labelIslands();
  }

  /** @param {Record<string, string> | null} reach the islands of each side */
  setReach(reach) {
    this.#reach = reach ?? {};
    this.#scene.drawReach(this.#reach);
    this.#labelIslands();
  }

  /** @param {string} text @param {"good" | "bad"} [tone] */
  say(text, tone) {
    this.#message.textContent = text;
    this.#message.className = `board-message ${tone ?? ""}`;
  }

  get #walkOrPawn() {
    return this.#walk || pawnOf(this.#position, this.#position.turn);
  }

  /** @param {boolean} playable */
  #setPlayable(playable, waiting = false) {
    this.#playable = playable;
    this.#scene.element.toggleAttribute("data-playable", playable);
    for (const island of this.#scene.islands.values())
      island.ariaDisabled = waiting ? "true" : null;
    this.#bar.reset(playable && this.#options.controls !== false);
    this.#drawWalk();
  }

  /** @param {string} island @param {string} [key] */
  #choose(island, key) {
    if (!this.#playable) return;
    const walk = this.#walkOrPawn;
    if (key === "Enter" && this.#walk.endsWith(island)) this.#confirm();
    else if (walk.includes(island)) this.setWalk(walk.slice(0, walk.indexOf(island) + 1));
    else if (this.#walks.leadsOn(walk + island)) this.setWalk(walk + island);
    else this.#explain(walk + island);
  }

  /** @param {string} text @param {boolean} [retype] */
  #trace(text, retype = false) {
    let walk = text;
    while (walk && !this.#walks.leadsOn(walk)) walk = walk.slice(0, -1);
    const earlier = this.#walk;
    this.#walk = walk.length > 1 ? walk : "";
    if (retype) this.#bar.text = this.#walk;
    this.#asking.abort();
    this.#settle();
    this.#drawWalk();
    this.say(this.#describeWalk());
    if (this.#walk !== earlier) this.#options.onWalk?.(this.#walk);
  }

  #describeWalk() {
    const walk = this.#walk;
    if (!walk) return "";
    if (!this.#walks.isLegal(walk)) return t("walk.unfinished", { island: walk.at(-1) });
    if (this.#shown.captures?.includes(walk)) return t("walk.captures");
    return describeChanges(this.#walks.changes(this.#position, walk));
  }

  #confirm() {
    const move = this.#bar.text;
    if (!this.#playable || !move) return;
    if (!this.#walks.isLegal(move)) {
      this.#explain(move);
      return;
    }
    this.hold();
    this.#options.onMove?.(move);
  }

  /** The server knows why a walk is refused. @param {string} walk */
  async #explain(walk) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { rules, position: start } = this.#shown;
    try {
      // A comma would make it several moves.
      await getState({ rules, start, moves: [walk.replace(/[,、]/g, ";")] }, this.#asking.signal);
      this.say(t("walk.notHere"), "bad");
    } catch (error) {
      if (isAbort(error)) return;
      this.say(errorText(error), "bad");
      if (error instanceof ApiError && error.status) this.#options.onRefusal?.(error, walk);
    }
  }

  #settle() {
    for (const animation of this.#animations.splice(0)) animation.finish();
  }

  #drawWalk() {
    const [scene, walk, { supply }] = [this.#scene, this.#walk, this.#shown];
    const changes = walk ? this.#walks.changes(this.#position, walk) : [];
    setChildren(scene.walk, trail(walk, "entered"));
    scene.drawGhosts(walk, changes, this.#position.turn);
    scene.element.classList.toggle("walking", walk !== "");
    this.#supply.hidden = !supply;
    if (supply) drawSupply(this.#supply, supply, this.#position, changes);
    this.#labelIslands();
  }

  #labelIslands() {
    const next = this.#playable ? this.#walks.next(this.#walkOrPawn) : new Set();
    for (const [island, element] of this.#scene.islands) {
      element.classList.toggle("next", next.has(island));
      element.classList.toggle("end", this.#walk.endsWith(island));
      const notes = [
        this.#walk.includes(island) && t("island.walked"),
        next.has(island) && t("island.next"),
        this.#badges[island]?.label,
        this.#reach[1]?.includes(island) && t("island.cubeReach"),
        this.#reach[2]?.includes(island) && t("island.cylinderReach"),
      ];
      element.setAttribute("aria-label", describeIsland(island, this.#position, notes));
    }
    for (const [slot, element] of this.#slots) {
      element.setAttribute("aria-label", describeSlot(slot, this.#position));
    }
  }
}

/** @param {import("./position.js").Position} before @param {string} move @param {typeof before} after */
function leadsFrom(before, move, after) {
  const side = before.turn;
  const waited = pawnOf(before, 3 - side) === pawnOf(after, 3 - side);
  const walked = pawnOf(before, side) === move[0] && pawnOf(after, side) === move.at(-1);
  return after.turn !== side && waited && walked;
}
