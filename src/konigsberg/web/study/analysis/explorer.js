// Every legal move of the position on the board, best first: grouped by where it ends, filtered by
// the walk being traced, and summed up on the islands.

import "./explorer.css";
import { h, setText } from "../../lib/dom.js";
import { pawnName, valueName } from "../../lib/words.js";
import { byLastIsland, Findings, provedBest, SYMBOLS } from "./findings.js";
import { t } from "./messages.js";
import { arrange, Progress, tally, valueSymbol, whilePointedAt } from "./parts.js";
import { RowList } from "./rows.js";

/** @typedef {import("./analysis.js").Finding} Finding */

// So few moves read better without groups.
const MOST_UNGROUPED = 10;

export class Explorer {
  /** @type {Map<string, Group>} */
  #groups = new Map();
  #title = h("span");
  #tally = h("span", { class: "study-tally" });
  #body = h("div", { class: "study-moves" });

  /**
   * @param {object} host
   * @param {import("../../board/view.js").BoardView} host.board
   * @param {import("../../rules/index.js").Game} host.game
   * @param {AbortSignal} host.signal
   * @param {{grouped: boolean, badges: boolean}} host.options
   * @param {(moves: string[]) => void} host.play
   * @param {(moves: string[]) => void} host.why
   * @param {import("./verdict.js").Verdict} host.verdict
   */
  constructor({ board, game, signal, options, play, why, verdict }) {
    this.board = board;
    this.options = options;
    this.verdict = verdict;
    this.findings = new Findings(game, signal, () => this.render());
    this.progress = new Progress(this.findings);
    /** @type {import("./rows.js").RowHost} */
    this.rowHost = {
      findings: this.findings,
      play,
      why,
      preview: (finding) => {
        if (!signal.aborted) board.preview(finding?.move ?? null, finding?.value ?? "hint");
      },
    };
    this.traced = new RowList(this.rowHost);
    this.traced.element.classList.add("study-traced");
    this.flat = new RowList(this.rowHost, MOST_UNGROUPED);
    this.element = h(
      "div",
      { class: "study-explorer", "data-for": `${game.position}` },
      h("div", { class: "study-summary" }, this.#title, this.#tally),
      this.progress.element,
      this.#body,
    );
  }

  render() {
    const { walk } = this.board;
    const all = this.findings.ranked();
    const ranked = all.filter(({ move }) => move.startsWith(walk));
    const { position } = this.findings.game;
    const side = pawnName(position.mover);
    setText(this.#title, walk.length > 1 ? t("movesFrom", { walk }) : t("movesOf", { side }));
    this.#tally.replaceChildren(...tally(ranked));
    this.progress.show(all);
    this.#body.hidden = all.length === 0;
    this.element.setAttribute("aria-busy", String(this.findings.searching));
    // The walk itself goes first, however it ranks among the moves that go on from it.
    const traced = ranked.filter(({ move }) => move === walk);
    this.traced.show(traced);
    const lists = this.#lists(ranked.filter(({ move }) => move !== walk));
    arrange(this.#body, traced.length ? [this.traced.element, ...lists] : lists);
    this.board.setBadges(this.options.badges ? badges(byLastIsland(ranked)) : null);
    const { value, plies } = provedBest(all) ?? {};
    if (value) this.verdict.learn({ value, plies }, position);
  }

  /** @param {Finding[]} ranked */
  #lists(ranked) {
    if (!this.options.grouped || ranked.length <= MOST_UNGROUPED) {
      this.flat.show(ranked);
      return [this.flat.element];
    }
    return [...byLastIsland(ranked)].map(([island, moves], index) => {
      const group = this.#groups.get(island) ?? new Group(island, this.rowHost);
      this.#groups.set(island, group);
      group.show(moves, index === 0);
      return group.element;
    });
  }
}

/** The moves that end on one island. */
class Group {
  /** @type {Finding[]} */
  #ranked = [];
  /** @type {boolean | null} The best group is open until the user says otherwise. */
  #chosen = null;
  #open = false;
  #text = "";

  /**
   * @param {string} island
   * @param {import("./rows.js").RowHost} host
   */
  constructor(island, host) {
    this.island = island;
    this.list = new RowList(host);
    this.head = h("button", { type: "button", class: "study-group-head" });
    this.head.addEventListener("click", () => {
      this.#chosen = !this.#open;
      this.show(this.#ranked, false);
      if (this.#open) this.list.element.scrollIntoView({ block: "nearest" });
    });
    this.list.element.addEventListener("focusin", () => {
      this.#chosen = true;
    });
    whilePointedAt(
      this.head,
      () => host.preview(this.#ranked[0] ?? null),
      () => host.preview(null),
    );
    this.element = h("div", { class: "study-group", "data-ends": island }, this.head);
  }

  /**
   * @param {Finding[]} ranked
   * @param {boolean} isBest
   */
  show(ranked, isBest) {
    this.#ranked = ranked;
    this.#open = this.#chosen ?? isBest;
    this.head.setAttribute("aria-expanded", String(this.#open));
    const counts = h("span", { class: "study-tally" }, ...tally(ranked));
    if (counts.textContent !== this.#text) {
      this.#text = counts.textContent ?? "";
      const name = h("span", {}, `${t("endsOn", { island: this.island })} `);
      this.head.replaceChildren(valueSymbol(provedBest(ranked)?.value), name, counts);
    }
    if (this.#open) this.list.show(ranked);
    arrange(this.element, this.#open ? [this.head, this.list.element] : [this.head]);
  }
}

/** @param {Map<string, Finding[]>} groups */
function badges(groups) {
  return Object.fromEntries(
    [...groups].flatMap(([island, ranked]) => {
      const value = provedBest(ranked)?.value;
      return value
        ? [[island, { text: SYMBOLS[value], tone: value, label: valueName(value) }]]
        : [];
    }),
  );
}
