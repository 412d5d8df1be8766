/** What stands between two moves: the end of one game, the head of the next, or only talk. */

import { claimsIn } from "./claims.js";
import { Pawns } from "./course.js";
import { CLAIMS, Header } from "./header.js";
import { has, isA, trimmed } from "./words.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("./draft.js").Draft} Draft */

/** Whether it is a bare score, such as ends a game in the strict form. @param {Item} item */
export function closes(item) {
  if (item.kind !== "result" || item.speaker || !item.isSure) return false;
  const text = trimmed(item.text);
  return !text || (isA("score", text) && text !== "1/2");
}

/** It is gathered whole, since only the next move can show which it is. */
export class Interval {
  /** @type {Item[]} */
  items = [];
  /** @type {Item | null} */
  correction = null;
  #signs = new Set();
  #endsInGap = false;

  /** @param {import("../../rules/index.js").Rules} rules */
  constructor(rules) {
    /** Of the game that would begin after it. */
    this.header = new Header(rules);
  }

  /**
   * Whether it has any of: tag, position, heading, closed, gap, words, or `mark`: anything that may part two games.
   * @param {string[]} signs
   */
  shows(...signs) {
    return signs.some((sign) => this.#signs.has(sign));
  }

  /** Where they would stand in a game that began after it. */
  pawns() {
    return Pawns.of(this.header.start);
  }

  /** @param {Item} item */
  add(item) {
    const { kind, name, isSure } = item;
    this.items.push(item);
    if (item.hasValue) {
      if ((name === "Rules" || name === "Position") && this.header.has(item)) {
        this.header = new Header(this.header.start.rules);
      }
      this.header.add(item);
    }
    if (kind === "correction" && !has("no-correction", item.text)) {
      this.correction = isSure ? item : (this.correction ?? item);
    }
    const claims = kind === "result" && isSure ? claimsIn(item.text) : [];
    const named = kind === "field" && isSure && name !== "Date" && name !== "Position";
    const heads = kind === "heading" || (kind === "player" && !item.speaker);
    const signs = {
      tag: kind === "tag",
      position: kind === "field" && name === "Position",
      heading: kind === "heading",
      closed: closes(item),
      gap: item.gap,
      words: kind === "remark" && (!item.speaker || name === "skipped"),
      mark:
        named ||
        heads ||
        (kind === "remark" && has("anew", item.text)) ||
        claims.some(({ says }) => says && says !== "offer"),
    };
    for (const [sign, shown] of Object.entries(signs)) if (shown) this.#signs.add(sign);
  }

  /** Take the walk's number and what follows it, since a comment there introduces the move. @param {Item} walk */
  takeOwn(walk) {
    const cut = this.items.map((item) => item.kind).lastIndexOf("number");
    const own = cut >= 0 && walk.number !== null ? this.items.splice(cut) : [];
    this.#endsInGap = (own[0] ?? walk).gap;
    return own;
  }

  /** How many items belong to the game before. @param {Draft} draft @param {boolean} gameFollows @param {boolean} fieldsBelow the text's habit */
  cut(draft, gameFollows, fieldsBelow) {
    const { items } = this;
    let cut = this.#next(0, (item) => item.isHeader && !this.#sumsUp(item, draft, gameFollows));
    if (cut < items.length && items[cut].kind !== "heading") {
      const end = this.#blockEnd(cut, gameFollows);
      if (this.#isBelow(cut, end, draft, gameFollows, fieldsBelow)) {
        cut = this.#next(end, (item) => item.isHeader);
      }
    }
    const closed = this.#next(0, closes);
    if (!gameFollows || closed >= cut) return cut;
    // After a result, a comment on a line of its own introduces the next game.
    const { line } = items[closed];
    const intro = this.#next(closed, (item) => item.kind === "comment" && item.line > line);
    return Math.min(cut, intro);
  }

  /** @param {number} start @param {(item: Item) => boolean} test */
  #next(start, test) {
    let at = start;
    while (at < this.items.length && !test(this.items[at])) at++;
    return at;
  }

  /** @param {Item} item @param {Draft} draft @param {boolean} gameFollows */
  #sumsUp(item, draft, gameFollows) {
    if (item.kind === "field" && [...CLAIMS, "Termination"].includes(item.name)) {
      return !(gameFollows && draft.header.has(item));
    }
    if (item.kind === "player" || item.name === "versus") {
      // As in `Ann vs Bob 0-1`, straight under the last game.
      return !(gameFollows || draft.paired) && item.row === this.items[0].row;
    }
    const isNextStart = gameFollows && this.header.names.get("Position") === item;
    return draft.hasShown(item) && !(isNextStart && (item.gap || !this.shows("heading")));
  }

  /** @param {number} start @param {boolean} gameFollows */
  #blockEnd(start, gameFollows) {
    const seen = new Set([this.items[start].name]);
    return this.#next(start + 1, ({ kind, name, gap, hasValue }) => {
      const again = hasValue && seen.has(name) && name !== "Option";
      seen.add(name);
      return kind === "heading" || again || (gap && gameFollows);
    });
  }

  /**
   * Whether this block of fields is written under the moves that it is about.
   * @param {number} start @param {number} end @param {Draft} draft @param {boolean} gameFollows @param {boolean} fieldsBelow
   */
  #isBelow(start, end, draft, gameFollows, fieldsBelow) {
    const { header, broken } = draft;
    const fields = this.items.slice(start, end).filter((item) => item.hasValue);
    const [names, later] = [new Set(fields.map((item) => item.name)), this.items.slice(end)];
    if (fields.some((item) => item.fault || (item.isSure && header.has(item)))) return false;
    const isStart = fields.some((item) => item.name === "Position" && mayBeStart(item, draft));
    if (names.has("Position") && !(broken || (!gameFollows && isStart))) return false;
    if (fields.some((item) => item.kind === "tag")) {
      return !(gameFollows || header.hasTags || this.shows("closed"));
    }
    if (!gameFollows || later.some((item) => item.hasValue && names.has(item.name))) return true;
    const onlyRules = fields.every(({ name }) => name === "Rules" || name === "Option");
    if (onlyRules && this.items[start].gap) return false;
    if (later.some((item) => item.kind === "heading")) return true;
    if (fieldsBelow && !header.items.length) return true;
    const gapBefore = this.items.slice(0, start + 1).some((item) => item.gap);
    return (later[0]?.gap ?? this.#endsInGap) && !gapBefore;
  }
}

/**
 * Whether it is called one, or is labelled and has a pawn where the first move begins.
 * @param {Item} position @param {import("./draft.js").Draft} draft
 */
function mayBeStart({ isSure, text, row }, draft) {
  const fits = isSure && text.slice(0, 2).toUpperCase().includes(draft.first.letters[0]);
  return fits || has("start-key", row.text.slice(0, 200));
}
