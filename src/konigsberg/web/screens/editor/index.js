/** The position editor. It draws any set-up, and says whether that is a position, and what it is worth. */

import "./editor.css";
import { BoardView } from "../../board/view.js";
import { childController } from "../../lib/abort.js";
import { h, setChildren } from "../../lib/dom.js";
import { sentences } from "../../lib/i18n.js";
import { gameParams, link, navigate, readGame, replaceParams, setTitle } from "../../lib/router.js";
import { errorText, levelName, outcomeText, pawnName } from "../../lib/words.js";
import { LEVEL_SEATS } from "../../play/seats.js";
import { formatSetup, Game, Position, Rules } from "../../rules/index.js";
import { Verdict } from "../../study/analysis/verdict.js";
import { playLink } from "../../study/links.js";
import { openSharing } from "../../study/share/dialog.js";
import { GameTree } from "../../study/tree/tree.js";
import { button, field, linkButton, segmented, select } from "../../ui/controls.js";
import { gameLayout } from "../../ui/game-layout.js";
import { t as shared } from "../../ui/game-messages.js";
import { rulesFields } from "../../ui/setup-fields.js";
import { undoToast } from "../../ui/toast.js";
import { t } from "./messages.js";
import { cycled, drawable, placed } from "./setup.js";

/** @typedef {import("../../rules/index.js").Setup} Setup */

/** @param {import("../../lib/router.js").Screen} screen */
export function mount({ root, params, signal }) {
  const { rules, start } = readGame(params);
  setTitle(t("title"));
  // Unknown rules fail the screen, since no field could show them.
  new Editor(root, Rules.parse(rules), signal).change(start);
}

class Editor {
  /** @type {Setup} What the board shows: the last set-up that could be drawn. */
  #drawn;
  #pawn = 1;
  /** @type {"wood" | "iron"} */
  #material = "wood";
  #opponent = "perfect";
  #solving = new AbortController();
  #text = h("input", {
    class: "notation",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  #worth = new Verdict();
  #verdict = h("p", { role: "status" });
  #brushes = h("div", { class: "editor-pair" });
  #turn = h("div", { class: "editor-turn" });
  #hint = h("p", { class: "muted small" });
  #links = h("div", { class: "editor-links" });

  /** @param {HTMLElement} root @param {Rules} rules @param {AbortSignal} signal */
  constructor(root, rules, signal) {
    this.rules = rules;
    this.signal = signal;
    this.#drawn = startOf(rules);
    this.board = new BoardView({
      signal,
      controls: false,
      onIsland: (island) => this.#edit(placed(this.#drawn, this.#pawn, island)),
      onSlot: (slot) => this.#edit(cycled(this.#drawn, slot, this.#material)),
    });
    this.#text.addEventListener("input", () => this.#check());
    this.#fitLineup();
    const head = [h("h1", { class: "visually-hidden" }, t("title")), this.#verdict];
    const parts = { head, offers: this.#brushes, panel: this.#panel() };
    root.append(gameLayout({ name: "editor", board: this.board, ...parts }));
  }

  /** @param {string} text */
  change(text) {
    this.#text.value = text;
    this.#check();
  }

  /** Offer the pawns and the turns that the rules have. */
  #fitLineup() {
    const { lineup, together } = this.rules;
    const crowded = lineup.pawns.length > 2;
    const pawns = lineup.pawns.map((pawn) => [`${pawn}`, pawnName(pawn)]);
    const places = lineup.order.map((pawn, at) => [`${at + 1}`, pawnName(pawn)]);
    const turn = segmented(t("turn"), places, "1", (place) => this.#edit({ place: Number(place) }));
    setChildren(this.#turn, !together && turn);
    this.#hint.textContent = sentences(t("hint"), crowded && t("hint.leave"));
    this.#brushes.classList.toggle("crowded", crowded);
    this.#pawn = 1;
    const materials = /** @type {const} */ (["wood", "iron"]).map((each) => [each, t(each)]);
    setChildren(
      this.#brushes,
      segmented(t("pawn"), pawns, "1", (pawn) => {
        this.#pawn = Number(pawn);
      }),
      segmented(t("bridge"), materials, this.#material, (material) => {
        this.#material = material;
      }),
    );
  }

  #panel() {
    const levels = LEVEL_SEATS.map((level) => [level, levelName(level)]);
    const opponent = select(levels, this.#opponent, (level) => {
      this.#opponent = level;
      this.#check();
    });
    const ruleSet = rulesFields(`${this.rules}`, (text) => {
      const earlier = this.rules;
      this.rules = Rules.parse(text);
      const [was, is] = [earlier, this.rules].map(
        ({ board, players, together }) => `${board} ${players} ${together}`,
      );
      if (was === is) return this.#check();
      this.#fitLineup();
      this.#clear(earlier);
    });
    return [
      this.#hint,
      h("div", { class: "field-pair" }, this.#turn, field(t("opponent"), opponent)),
      this.#links,
      field(t("text"), this.#text),
      ruleSet.element,
      button(t("reset"), () => this.#clear(this.rules), { icon: "again" }),
    ];
  }

  /** @param {Partial<Setup>} changes */
  #edit(changes) {
    this.change(formatSetup({ ...this.#drawn, ...changes }));
  }

  /** Go back to the start, and offer what stood there. @param {Rules} rules that it stood under */
  #clear(rules) {
    const start = this.#text.value;
    this.#drawn = startOf(this.rules);
    this.#edit({});
    if (start === `${Position.start(rules)}`) return;
    const address = link("editor", gameParams({ rules: `${rules}`, start }));
    undoToast(t("cleared"), () => navigate(address));
  }

  #check() {
    const [{ rules }, text] = [this, this.#text.value];
    this.#solving.abort();
    this.#solving = childController(this.signal);
    this.#drawn = drawable(text, rules) ?? this.#drawn;
    const drawn = this.#drawn;
    const mover = rules.lineup.order[drawn.place - 1];
    const pieces = {
      ...drawn,
      mover,
      rules,
      bars: [],
      captors: [],
      toString: () => formatSetup(drawn),
    };
    this.board.show(pieces, { playable: false });
    for (const radio of this.#turn.querySelectorAll("input")) {
      radio.checked = radio.value === `${drawn.place}`;
    }
    // A blank would stand for the starting position.
    replaceParams(gameParams({ rules: `${rules}`, start: text || " " }));
    try {
      this.#judge(new Game(Position.parse(text, rules)));
    } catch (error) {
      this.#say("bad", errorText(error));
      this.#offer(null);
    }
  }

  /** @param {Game} game */
  #judge(game) {
    const { outcome } = game;
    this.#offer(game);
    if (outcome?.reason === "capture" && game.rules.players === "2")
      this.#say("bad", t("sameIsland"));
    else if (outcome) {
      this.#say(
        "bad",
        t("over", { outcome: outcomeText(outcome.result, outcome.reason, game.rules) }),
      );
    } else {
      this.#say(
        "good",
        h("span", null, t("valid")),
        " ",
        this.#worth.element,
        " ",
        this.#worth.note,
      );
      this.#worth.solve(game, this.#solving.signal);
    }
  }

  /** @param {"good" | "bad"} tone @param {(string | Node)[]} parts */
  #say(tone, ...parts) {
    setChildren(this.#verdict, parts);
    this.#verdict.className = `notice editor-verdict ${tone}`;
  }

  /** A finished position can still be exported. @param {Game | null} game */
  #offer(game) {
    const tree = game && new GameTree({ start: game.start, plies: [] });
    const line = !game?.outcome && tree?.line(tree.root);
    /** @type {(label: string, href: string | false | undefined, look: import("../../ui/controls.js").Look) => HTMLElement} */
    const way = (label, href, look) =>
      href ? linkButton(label, href, look) : button(label, null, { ...look, disabled: true });
    const play = line && playLink(line, game?.start.turn ?? 1, this.#opponent);
    const share = tree && (() => openSharing({ tree, node: tree.root }, t("export")));
    setChildren(
      this.#links,
      way(shared("playFromHere"), play, { icon: "play", kind: "primary" }),
      way(shared("analyse"), line && link("analysis", gameParams(line)), { icon: "analysis" }),
      button(t("export"), share, { icon: "share", disabled: !share }),
    );
  }
}

/** @param {Rules} rules @returns {Setup} */
function startOf({ start }) {
  return { pawns: start, place: 1, wood: [], iron: [] };
}
