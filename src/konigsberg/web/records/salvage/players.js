/** Who plays which pawn: by the tags, by who made the moves, or failing those by a title. */

import { fold, isA, isName, sideNamed } from "./words.js";

/** @typedef {import("./items.js").Item} Item */

/** A player may go by their whole name or by its first word. @param {string} name */
function forms(name) {
  const whole = isA("me", name) ? "me" : fold(name).toLowerCase();
  return [whole, whole.split("(")[0].trim(), whole.split(" ")[0]];
}

export class Players {
  /** @type {Map<number, string>} */
  named = new Map();
  /** @type {Map<number, string>} */
  seen = new Map();
  /** @type {Map<number, string>} */
  listed = new Map();

  #header;

  /** @param {import("./header.js").Header} header */
  constructor(header) {
    this.#header = header;
  }

  get lineup() {
    return this.#header.start.rules.lineup;
  }

  /** All that the players go by, the longest first. */
  get names() {
    const given = [this.named, this.seen, this.listed].flatMap((table) => [...table.values()]);
    const all = given.flatMap(forms).filter(({ length }) => length > 1 && length < 40);
    return all.sort((one, other) => other.length - one.length);
  }

  /** @param {Item} field */
  note({ name, text, isSure }) {
    const side = sideNamed(name) || ["White", "Black"].indexOf(name) + 1;
    const table = isSure ? this.named : this.listed;
    if (side && !table.has(side)) table.set(side, text.trim());
  }

  /** 0 if it is not known. @param {string} name @returns {number} */
  sideOf(name, guess = false) {
    if (!name || sideNamed(name)) return this.#side(sideNamed(name));
    const [form] = forms(name);
    for (const table of [this.named, this.seen, ...(guess ? [this.listed] : [])]) {
      const seats = [...table].filter(([, each]) => forms(each).includes(form));
      const sides = [...new Set(seats.map(([pawn]) => this.#side(pawn)))];
      if (sides.length) return sides.length === 1 ? sides[0] : 0;
    }
    if (!guess) return 0;
    if (isA("usually-first", name)) return 1;
    if (isA("usually-second", name)) return 2;
    // One who tells of their own game calls the other player by any name.
    const isOther = form !== "me" && (isName(name) || isA("someone", name));
    const own = isOther && this.lineup.pawns.length === 2 ? this.sideOf("me", true) : 0;
    return own && 3 - own;
  }

  get #haveBothMoved() {
    return new Set(this.seen.values()).size > 1;
  }

  /** One who has made every move so far may be telling the game, and is never out of turn. @param {string} name @param {number} turn */
  isOutOfTurn(name, turn) {
    const known = sideNamed(name) || [...this.named.values()].includes(name) || this.#haveBothMoved;
    return Boolean(known) && ![0, turn].includes(this.sideOf(name));
  }

  /** @param {string} name */
  isOnlooker(name) {
    const allSeen = this.seen.size === this.lineup.pawns.length && this.#haveBothMoved;
    return name !== "" && allSeen && !this.sideOf(name);
  }

  /** @param {number} pawn */
  #side(pawn) {
    return this.lineup.pawns.includes(pawn) ? this.lineup.sideOf(pawn) : 0;
  }
}
