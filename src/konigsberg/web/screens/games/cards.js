/** What the lists of games and of studies share. */

import { picture } from "../../board/picture.js";
import { h, setChildren } from "../../lib/dom.js";
import { formatDate } from "../../lib/i18n.js";
import { DEFAULT_RULES } from "../../lib/query.js";
import { errorText, rulesName } from "../../lib/words.js";
import { Game, Position } from "../../rules/index.js";
import { button } from "../../ui/controls.js";
import { t } from "./messages.js";

/** @typedef {import("../../lib/dom.js").Child} Child */

const PAGE_SIZE = 12;

/** A titled grid of cards, a page at a time, and hidden while it has none. @template Item */
export class CardList {
  element = h("section", { class: "stack" });
  #limit = PAGE_SIZE;
  #drawn = "";

  /**
   * @param {(count: number) => string} title
   * @param {(item: Item) => HTMLElement} cardOf
   * @param {Child} [action] on the whole list
   */
  constructor(title, cardOf, action) {
    this.title = title;
    this.cardOf = cardOf;
    this.action = action;
  }

  /** @param {Item[]} items */
  show(items) {
    const shown = items.slice(0, this.#limit);
    // Drawing the same list again would only lose the focus.
    const drawn = JSON.stringify([items.length, shown]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const showMore = () => {
      this.#limit += PAGE_SIZE;
      this.show(items);
      this.element.querySelectorAll("article")[shown.length]?.querySelector("a")?.focus();
    };
    this.element.hidden = items.length === 0;
    setChildren(
      this.element,
      h("div", { class: "row games-top" }, h("h2", null, this.title(items.length)), this.action),
      h("div", { class: "grid" }, shown.map(this.cardOf)),
      items.length > shown.length && button(t("more"), showMore),
    );
  }
}

/**
 * @param {import("../../lib/query.js").Line & {date: string}} game
 * @param {{title: Child | Child[], summary: string, actions: Child[]}} parts
 */
export function card(game, { title, summary, actions }) {
  const facts = [formatDate(game.date), t("moves", { count: game.moves.length })];
  if (game.rules !== DEFAULT_RULES) facts.push(rulesName(`${game.rules}`));
  const board = h("div", { class: "games-board muted small" }, lastPosition(game));
  return h(
    "article",
    { class: "card stack games-card" },
    h("div", { class: "games-summary" }, board, h("h3", null, title)),
    h("div", null, h("p", null, summary), h("p", { class: "muted small" }, facts.join(" · "))),
    h("div", { class: "row" }, actions),
  );
}

/** @param {string} text @param {HTMLElement} onward */
export function invitation(text, onward) {
  return h("div", { class: "card games-none" }, h("p", null, text), onward);
}

/** @param {import("../../lib/query.js").Line} line */
function lastPosition({ rules, start, moves }) {
  try {
    return picture(new Game(Position.parse(start, rules), moves), { label: t("board") });
  } catch (error) {
    return errorText(error);
  }
}
