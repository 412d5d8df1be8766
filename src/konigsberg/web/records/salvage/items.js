/** What a line says, before it is known which game that belongs to. */

export const KEPT = "\ue000";

/** How the words round something rate it as meant. Of walks, the board settles the unsure. */
export const [UNLIKELY, DOUBTFUL, LIKELY, SURE] = [0, 1, 2, 3];

/**
 * @typedef {object} Row A line in plain signs, or two where a walk is broken between them.
 * @property {number} line
 * @property {string} text with KEPT in the place of each of `kept`
 * @property {Item[]} kept tags, comments and faults
 * @property {number} quote which run of quoted lines it is in, if any
 * @property {boolean} gap whether an empty line stands before it
 */

/** @type {Row} */
export const NOWHERE = { line: 0, text: "", kept: [], quote: 0, gap: false };

/** Its kinds and fields are described in Python's records/salvage/items.py. */
export class Item {
  /** @type {number} */
  odds = SURE;
  /** @type {import("../problems.js").RecordError | null} */
  fault = null;
  row = NOWHERE;
  start = 0;
  end = 0;
  gap = false;
  speaker = "";

  letters = "";
  /** @type {number[]} */
  breaks = [];
  /** @type {number | null} */
  number = null;
  opens = false;
  leads = false;
  follows = false;
  /** Whether it does so after a +, as the second half of a round. */
  joined = false;
  supposed = false;
  cited = false;
  repeats = false;

  /** @param {string} kind @param {string} text @param {number} line */
  constructor(kind, text, line, name = "") {
    this.kind = kind;
    this.text = text;
    this.line = line;
    this.name = name;
  }

  get isSure() {
    return this.odds === SURE;
  }

  /** Whether it is a walk that both its spelling and the words round it make a move. */
  get isMove() {
    return this.kind === "walk" && this.name === "walk" && this.odds >= LIKELY;
  }

  get tellsResult() {
    return this.kind === "result" || (this.kind === "hint" && this.name === "Result");
  }

  get hasValue() {
    return this.kind === "tag" || this.kind === "field";
  }

  get isHeader() {
    return this.hasValue || this.kind === "heading" || this.kind === "player";
  }
}
