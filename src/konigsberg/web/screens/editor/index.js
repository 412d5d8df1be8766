// The position editor. It draws any set-up, and the server says whether that is a position.

import { Board, formatPosition, parsePosition } from "../../board/index.js";
import { bridgesOf } from "../../board/position.js";
import { getState, isAbort, patiently } from "../../lib/api.js";
import { h, setChildren, useStyles } from "../../lib/dom.js";
import { DEFAULT_START } from "../../lib/query.js";
import { gameParams, link, readGame, replaceParams, setTitle } from "../../lib/router.js";
import { errorText, outcomeText, seatName, sideName } from "../../lib/words.js";
import { LEVEL_SEATS as LEVELS } from "../../play/seats.js";
import { button, field, linkButton, segmented, select } from "../../ui/controls.js";
import { rulesFields } from "../../ui/setup-fields.js";
import { playLink } from "../analysis/parts.js";
import { t } from "./messages.js";

await useStyles(import.meta.resolve("./editor.css"));

/** @typedef {import("../../board/position.js").Position} Position */

const ARROWS = "(-|[A-J]{2}(,[A-J]{2})*)";
const WELL_FORMED = new RegExp(`^[A-J]{2}/[12]/${ARROWS}/${ARROWS}$`);

/** @param {import("../../lib/router.js").Screen} screen */
export async function mount({ root, params, signal }) {
  const asked = readGame(params);
  // Unknown rules fail the screen, since no field could show them.
  const { rules } = await getState({ rules: asked.rules }, signal);
  setTitle(t("title"));
  await new Editor(root, rules, signal).change(asked.start);
}

class Editor {
  /** What the board shows: the last set-up that could be drawn. */
  #drawn = parsePosition(DEFAULT_START);
  /** @type {"cube" | "cylinder"} */
  #pawn = "cube";
  /** @type {"wood" | "iron"} */
  #material = "wood";
  #opponent = "perfect";
  /** @type {import("../../lib/api.js").State["supply"] | undefined} */
  #supply;
  #checking = new AbortController();
  #text = h("input", { class: "notation", autocomplete: "off", spellcheck: "false" });
  #verdict = h("p", { class: "notice editor-verdict", role: "status" });
  #links = h("div", { class: "editor-pair" });

  /**
   * @param {HTMLElement} root
   * @param {string} rules
   * @param {AbortSignal} signal
   */
  constructor(root, rules, signal) {
    this.rules = rules;
    signal.addEventListener("abort", () => this.#checking.abort());
    this.board = new Board({
      signal,
      controls: false,
      onIsland: (island) => this.#edit({ [this.#pawn]: island }),
      onSlot: (slot) => this.#edit(cycled(this.#drawn, slot, this.#material)),
    });
    this.#text.addEventListener("input", () => this.#check());
    const sides = [1, 2].map((side) => [`${side}`, sideName(side)]);
    this.turn = segmented(t("turn"), sides, "1", (side) =>
      this.#edit({ turn: side === "1" ? 1 : 2 }),
    );
    root.append(h("div", { class: "game-layout editor" }, this.board.element, this.#panel()));
    this.#draw(DEFAULT_START);
  }

  /** @param {string} text */
  change(text) {
    this.#text.value = text;
    return this.#check();
  }

  #panel() {
    const pawns = [
      ["cube", sideName(1)],
      ["cylinder", sideName(2)],
    ];
    const materials = /** @type {const} */ (["wood", "iron"]).map((each) => [each, t(each)]);
    const levels = LEVELS.map((level) => [level, seatName(level)]);
    const opponent = select(levels, this.#opponent, (level) => {
      this.#opponent = level;
      this.#check();
    });
    const ruleSet = rulesFields(this.rules, (rules) => {
      this.rules = rules;
      this.#check();
    });
    return h(
      "div",
      { class: "panel" },
      h("h1", { class: "visually-hidden" }, t("title")),
      h(
        "div",
        { class: "editor-pair" },
        segmented(t("pawn"), pawns, this.#pawn, (pawn) => {
          this.#pawn = pawn;
        }),
        segmented(t("bridge"), materials, this.#material, (material) => {
          this.#material = material;
        }),
      ),
      h("p", { class: "muted small" }, t("hint")),
      this.#verdict,
      h("div", { class: "editor-pair" }, this.turn, field(t("opponent"), opponent)),
      this.#links,
      field(t("text"), this.#text),
      ruleSet.element,
      button(t("reset"), () => this.change(DEFAULT_START), { icon: "again" }),
    );
  }

  /** @param {Partial<Position>} changes */
  #edit(changes) {
    this.change(formatPosition({ ...this.#drawn, ...changes }));
  }

  async #check() {
    this.#checking.abort();
    this.#checking = new AbortController();
    const { signal } = this.#checking;
    // A blank would stand for the starting position.
    const game = { rules: this.rules, start: this.#text.value || " ", moves: [] };
    replaceParams(gameParams(game));
    if (WELL_FORMED.test(game.start)) this.#draw(game.start);
    this.#offer(null);
    try {
      const state = await patiently(() => getState(game, signal), signal);
      this.#draw(state.position, state.supply);
      if (state.reason === "capture") this.#say(t("sameIsland"), "bad");
      else if (state.reason)
        this.#say(t("over", { outcome: outcomeText(state.result, state.reason) }), "bad");
      else this.#say(t("valid"), "good");
      this.#offer(state.reason ? null : state);
    } catch (error) {
      if (!isAbort(error)) this.#say(errorText(error), "bad");
    }
  }

  /**
   * @param {string} position
   * @param {import("../../lib/api.js").State["supply"]} [supply]
   */
  #draw(position, supply = this.#supply) {
    this.#supply = supply;
    this.#drawn = parsePosition(position);
    this.board.show({ position, rules: this.rules, supply }, { playable: false });
    for (const radio of this.turn.querySelectorAll("input")) {
      radio.checked = radio.value === `${this.#drawn.turn}`;
    }
  }

  /** @param {string} text @param {"good" | "bad"} tone */
  #say(text, tone) {
    this.#verdict.textContent = text;
    this.#verdict.className = `notice editor-verdict ${tone}`;
  }

  /** @param {import("../../lib/api.js").State | null} state A position that can be played. */
  #offer(state) {
    const play = /** @type {const} */ ({ icon: "play", kind: "primary" });
    const analyse = /** @type {const} */ ({ icon: "analysis" });
    setChildren(
      this.#links,
      state
        ? [
            linkButton(t("play"), playLink(state, state.turn, this.#opponent), play),
            linkButton(t("analyse"), link("analysis", gameParams(state)), analyse),
          ]
        : [
            button(t("play"), null, { ...play, disabled: true }),
            button(t("analyse"), null, { ...analyse, disabled: true }),
          ],
    );
  }
}

/**
 * A slot goes from empty to a bridge, to that bridge turned round, to empty again.
 * A bridge of the other material is first rebuilt in this one.
 * @param {Position} position
 * @param {string} slot
 * @param {"wood" | "iron"} material
 */
function cycled(position, slot, material) {
  const present = bridgesOf(position).get(slot);
  const reversed = slot[1] + slot[0];
  const others = (/** @type {string} */ arrow) => arrow !== slot && arrow !== reversed;
  const bridges = { wood: position.wood.filter(others), iron: position.iron.filter(others) };
  if (present?.material !== material) bridges[material].push(present?.arrow ?? slot);
  else if (present.arrow === slot) bridges[material].push(reversed);
  return bridges;
}
