/** The islands and the slots between them. An island is its letter, and "DE" points from D to E. */

import { KonigsbergError } from "./errors.js";
import { clipped, plainSigns, quoted } from "./text.js";

export const MAX_ISLANDS = 19;

/** @typedef {number} Side Cube's is 1 and Cylinder's 2. Of three players, Pyramid's is 3. */
/** @typedef {Readonly<Record<string, string>>} Symmetry Each island's image. */

/** @param {number} side @returns {Side} */
export function opponent(side) {
  return side === 1 ? 2 : 1;
}

/** @param {string} arrow */
export function reversed(arrow) {
  return arrow[1] + arrow[0];
}

/** The slot that an arrow lies in: ED gives DE. @param {string} arrow */
export function slotOf(arrow) {
  return arrow[0] < arrow[1] ? arrow : reversed(arrow);
}

export class Board {
  /** @param {readonly number[]} rows the number of islands in each row */
  constructor(rows = [3, 4, 3]) {
    checkRows(rows);
    this.rows = Object.freeze([...rows]);
    /** @type {Record<string, {row: number, column: number}>} A column is half a slot wide, and 0 is the middle. */
    this.places = {};
    let letter = 65;
    const lines = rows.map((length, row) =>
      Array.from({ length }, (_, index) => {
        const island = String.fromCharCode(letter++);
        this.places[island] = { row, column: 2 * index - (length - 1) };
        return island;
      }),
    );
    const all = lines.flat();
    this.islands = all.join("");
    /** @type {Record<string, string>} */
    this.neighbours = Object.create(null);
    for (const a of all) {
      this.neighbours[a] = all.filter((b) => touch(this.places[a], this.places[b])).join("");
    }
    const arrows = all.flatMap((a) => [...this.neighbours[a]].map((b) => a + b));
    /** @type {ReadonlySet<string>} */
    this.arrows = new Set(arrows);
    this.slots = Object.freeze(arrows.filter((arrow) => arrow[0] < arrow[1]));
    const middle = lines[(rows.length - 1) / 2];
    /** Where Cube and Cylinder start. */
    this.start = middle[0] + middle[middle.length - 1];
    /** The usual supply, in the standard board's proportion. */
    this.wood = Math.round((12 * this.slots.length) / 19);
    /** As it is, left for right, and where the rows allow, top for bottom and a half turn. */
    this.symmetries = symmetriesOf(lines);
    Object.freeze(this);
  }

  /** @param {string} text such as 4-5-4 */
  static parse(text) {
    const rows = plainSigns(text).split(/\s*-\s*/);
    if (!rows.every((row) => /^[0-9]{1,9}$/.test(row))) {
      throw badBoard("board-format", text, "write the islands in each row, as in 4-5-4");
    }
    return new Board(rows.map(Number));
  }

  /** Past 13 islands. On a smaller board, no position has as many as 8,000 moves. */
  get large() {
    return this.islands.length > 13;
  }

  /** The last island's letter. */
  get last() {
    return this.islands[this.islands.length - 1];
  }

  /** @param {Board} other */
  equals(other) {
    return String(this) === String(other);
  }

  toString() {
    return this.rows.join("-");
  }
}

export const STANDARD_BOARD = new Board();

/** @param {{row: number, column: number}} a @param {{row: number, column: number}} b */
function touch(a, b) {
  const [down, across] = [Math.abs(a.row - b.row), Math.abs(a.column - b.column)];
  return down < 2 && down + across === 2;
}

/** @param {string[][]} lines @returns {readonly Symmetry[]} */
function symmetriesOf(lines) {
  const flipped = [...lines].reverse();
  const even = lines.every((line, row) => line.length === flipped[row].length);
  const islands = lines.flat();
  return (even ? [lines, flipped] : [lines])
    .flatMap((image) => [image.flat(), image.flatMap((line) => [...line].reverse())])
    .map((image) => Object.fromEntries(islands.map((island, index) => [island, image[index]])));
}

/** @param {readonly number[]} rows */
function checkRows(rows) {
  const text = rows.join("-");
  if (rows.length !== 3 && rows.length !== 5) {
    throw badBoard("board-rows", text, "a board has three or five rows");
  }
  if (!rows.every((length) => Number.isInteger(length) && length >= 2)) {
    throw badBoard("board-short-row", text, "each row has at least two islands");
  }
  if (rows.slice(1).some((length, above) => Math.abs(length - rows[above]) !== 1)) {
    throw badBoard("board-uneven", text, "neighbouring rows differ by one island");
  }
  if (rows.reduce((sum, length) => sum + length) > MAX_ISLANDS) {
    const reason = `a board has at most ${MAX_ISLANDS} islands`;
    throw badBoard("board-islands", text, reason, { limit: MAX_ISLANDS });
  }
}

/** @param {string} cause @param {string} text @param {string} reason */
function badBoard(cause, text, reason, details = {}) {
  const sentence = `the board ${quoted(text)} is not allowed: ${reason}`;
  return new KonigsbergError("invalid-rules", sentence, { cause, text: clipped(text), ...details });
}
