// A list of moves with their values. A row plays its move, says why it errs, or opens its replies.

import { picture } from "../../board/picture.js";
import { childController } from "../../lib/abort.js";
import { h } from "../../lib/dom.js";
import { outcomeText, sideName } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { after } from "./analysis.js";
import { Findings, findingText } from "./findings.js";
import { t } from "./messages.js";
import { arrange, Progress, valueSymbol, whilePointedAt } from "./parts.js";

/**
 * @typedef {import("./analysis.js").Finding} Finding
 *
 * @typedef {object} RowHost Moves are counted from the position of `findings`.
 * @property {Findings} findings
 * @property {(moves: string[]) => void} play
 * @property {(moves: string[]) => void} why
 * @property {(finding: Finding | null) => void} preview
 * @property {AbortController} [opened] Closes the one row that shows its replies.
 */

const FIRST_ROWS = 6;
const MORE_ROWS = 50;

export class RowList {
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Finding[]} */
  #ranked = [];
  #list = h("ul", { class: "study-rows" });
  #more = button("", () => this.#showMore(), { kind: "quiet" });
  #limit;
  element = h("div", { class: "study-list" }, this.#list, this.#more);

  /**
   * @param {RowHost} host
   * @param {number} [limit]
   */
  constructor(host, limit = FIRST_ROWS) {
    this.host = host;
    this.#limit = limit;
  }

  /** @param {Finding[]} ranked */
  show(ranked) {
    this.#ranked = ranked;
    const shown = ranked.filter(
      ({ move }, index) => index < this.#limit || this.#rows.get(move)?.inUse,
    );
    arrange(
      this.#list,
      shown.map((finding) => this.#row(finding).element),
    );
    this.#more.hidden = shown.length === ranked.length;
    this.#more.textContent = t("showMore", { count: ranked.length - shown.length });
  }

  #showMore() {
    const firstNew = this.#ranked[this.#limit];
    this.#limit += MORE_ROWS;
    this.show(this.#ranked);
    if (firstNew) this.#row(firstNew).focus();
  }

  /** @param {Finding} finding */
  #row(finding) {
    const row = this.#rows.get(finding.move) ?? new Row(finding, this.host);
    this.#rows.set(finding.move, row);
    row.show(finding);
    return row;
  }
}

class Row {
  #text = "";
  #play;
  #why;
  #toggle;

  /**
   * @param {Finding} finding
   * @param {RowHost} host
   */
  constructor(finding, host) {
    const { move } = finding;
    this.finding = finding;
    this.host = host;
    this.#play = h("button", { type: "button", class: "study-play" });
    this.#play.addEventListener("click", () => host.play([move]));
    this.#why = h("button", { type: "button", class: "study-why" }, t("why"));
    this.#why.addEventListener("click", () => host.why([move]));
    this.#toggle = h("button", {
      type: "button",
      class: "study-toggle",
      title: t("replies", { move }),
      "aria-label": t("replies", { move }),
      "aria-expanded": "false",
      onclick: () => this.#toggleReplies(),
    });
    const line = h("div", { class: "study-row" }, this.#play, this.#why, this.#toggle);
    for (const target of [line, this.#play]) {
      whilePointedAt(
        target,
        () => host.preview(this.finding),
        () => line.matches(":hover") || host.preview(null),
      );
    }
    this.element = h("li", { "data-move": move }, line);
  }

  /** An open or focused row stays in the list when better moves arrive. */
  get inUse() {
    return this.#open || this.element.contains(document.activeElement);
  }

  get #open() {
    return this.#toggle.getAttribute("aria-expanded") === "true";
  }

  focus() {
    this.#play.focus();
  }

  /** @param {Finding} finding */
  show(finding) {
    this.finding = finding;
    const slips = finding.value === "draw" && this.host.findings.hasWin;
    this.#why.hidden = finding.value !== "loss" && !slips;
    this.#why.setAttribute(
      "aria-label",
      t(slips ? "whySlips" : "whyLabel", { move: finding.move }),
    );
    const text = findingText(finding);
    if (text === this.#text) return;
    this.#text = text;
    this.element.dataset.value = finding.value ?? "unknown";
    this.#play.replaceChildren(
      valueSymbol(finding.value),
      h("span", { class: "notation" }, finding.move),
      " ",
      h("span", { class: `study-value tone-${finding.value}` }, text),
    );
    this.#toggle.disabled = finding.plies === 1 || Boolean(finding.repeats);
  }

  #toggleReplies() {
    const wasOpen = this.#open;
    this.host.opened?.abort();
    if (wasOpen) return;
    const opened = childController(this.host.findings.signal);
    this.host.opened = opened;
    const box = h("div", { class: "study-replies" });
    opened.signal.addEventListener("abort", () => {
      box.remove();
      this.#toggle.setAttribute("aria-expanded", "false");
    });
    this.#toggle.setAttribute("aria-expanded", "true");
    this.element.append(box);
    showReplies(box, this.finding.move, this.host, opened.signal);
  }
}

/**
 * The opponent's moves after a move, with a small board of their own to preview them on.
 * @param {HTMLElement} box
 * @param {string} move
 * @param {RowHost} parent
 * @param {AbortSignal} signal
 */
function showReplies(box, move, parent, signal) {
  const game = after(parent.findings.game, move);
  const { outcome, position } = game;
  if (outcome) {
    box.append(h("p", { class: "muted" }, outcomeText(outcome.result, outcome.reason, game.rules)));
    return;
  }
  const label = t("repliesOf", { side: sideName(position.turn, game.rules), move });
  const figure = h("div", { class: "study-picture" });
  const findings = new Findings(game, signal, () => {
    const ranked = findings.ranked();
    progress.show(ranked);
    list.show(ranked);
  });
  const progress = new Progress(findings);
  const list = new RowList({
    findings,
    play: (line) => parent.play([move, ...line]),
    why: (line) => parent.why([move, ...line]),
    preview: (finding) => figure.replaceChildren(picture(position, { walk: finding?.move, label })),
  });
  list.host.preview(null);
  const head = h("div", { class: "study-replies-head" }, figure, h("p", {}, label));
  box.append(head, list.element, progress.element);
  findings.start();
  box.scrollIntoView({ block: "nearest" });
}
