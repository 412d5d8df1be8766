/** From one game's tokens to its syntax tree. It knows nothing of the rules, and guesses nothing. */

import { LIMITS, MARKS } from "./format.js";
import { asRecordError, fault, tooLarge } from "./problems.js";

/**
 * @typedef {import("./tokens.js").Token} Token
 *
 * @typedef {object} MoveNode
 * @property {Token} move
 * @property {number | null} number
 * @property {string} mark
 * @property {string[]} intro
 * @property {string[]} comments
 * @property {MoveNode[][]} variations
 *
 * @typedef {object} GameTree All that stands before `fault`, where there is one.
 * @property {Map<string, Token>} tags
 * @property {string[]} comments
 * @property {MoveNode[]} moves
 * @property {Token[]} results
 * @property {import("./problems.js").RecordError} [fault]
 */

/** @param {import("./tokens.js").GameText} text @returns {GameTree} */
export function parse({ tokens, fault: given }) {
  const parser = new Parser();
  try {
    for (const token of tokens) parser[token.kind](token);
    if (!given) parser.finish();
  } catch (error) {
    return { ...parser.tree, fault: asRecordError(error) };
  }
  return { ...parser.tree, fault: given };
}

/** It has a method for each kind of token. */
class Parser {
  /** @type {GameTree} */
  tree = { tags: new Map(), comments: [], moves: [], results: [] };
  /** The main line, then each open variation with the line of its bracket. */
  #lines = [{ moves: this.tree.moves, line: 0 }];
  /** Comments that have yet to find their place. @type {string[]} */
  #loose = [];
  /** @type {number | null} */
  #number = null;

  get #moves() {
    return this.#lines[this.#lines.length - 1].moves;
  }

  /** @returns {MoveNode | undefined} */
  get #last() {
    return this.#moves[this.#moves.length - 1];
  }

  /** @param {Token} token */
  tag(token) {
    const { name = "", text: other, line } = token;
    const one = this.tree.tags.get(name)?.text ?? other;
    if (one !== other) throw fault("two-values", line, { name, one, other });
    this.tree.tags.set(name, token);
  }

  /** @param {Token} token */
  number({ text }) {
    this.#placeComments();
    this.#number = Number(text);
  }

  /** @param {Token} move */
  move(move) {
    if (this.#number === null) this.#placeComments();
    const [number, intro] = [this.#number, this.#loose];
    this.#moves.push({ move, number, mark: "", intro, comments: [], variations: [] });
    [this.#number, this.#loose] = [null, []];
  }

  /** @param {Token} token */
  mark({ text }) {
    const mark = (text.startsWith("$") && MARKS[Number(text.slice(1)) - 1]) || text;
    if (this.#last && !this.#last.mark && MARKS.includes(mark)) this.#last.mark = mark;
    else this.#loose.push(mark);
  }

  /** @param {Token} token */
  comment({ text }) {
    if (text) this.#loose.push(text);
  }

  /** @param {Token} token */
  open({ line }) {
    if (!this.#last) throw fault("early-variation", line);
    if (this.#lines.length > LIMITS.nesting) throw tooLarge("nesting", line);
    this.#placeComments();
    /** @type {MoveNode[]} */
    const moves = [];
    this.#last.variations.push(moves);
    this.#lines.push({ moves, line });
  }

  /** @param {Token} token */
  close({ line }) {
    if (this.#lines.length === 1) throw fault("stray-bracket", line);
    this.#placeComments();
    if (!this.#lines.pop()?.moves.length) this.#last?.variations.pop();
    this.#number = null;
  }

  /** @param {Token} token */
  result(token) {
    if (this.#lines.length > 1) this.comment(token);
    else this.tree.results.push(token);
  }

  finish() {
    const depth = this.#lines.length - 1;
    if (depth) throw fault("open-variation", this.#lines[depth].line);
    this.#placeComments();
  }

  /** Give them to the move before. At the head of a variation they wait for its first move. */
  #placeComments() {
    const owner = this.#last ?? (this.#lines.length === 1 ? this.tree : null);
    if (!owner) return;
    for (const comment of this.#loose) owner.comments.push(comment);
    this.#loose = [];
  }
}
