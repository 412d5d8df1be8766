/** Replays a tree of moves, stepping into a variation and back out without copying. */

import { gameOver } from "../rules/faults.js";
import { Game, isDead, Outcome, parseMove, REPETITIONS_TO_DRAW } from "../rules/index.js";
import { LIMITS } from "./format.js";
import { refusal, tooLarge } from "./problems.js";

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {{move: string, line: number | null, after: Position}} Step */

/**
 * Unlike a `Game`, it looks for a dead position only where a line ends. That search is most of the
 * cost of a move, and whatever follows a dead position is dead too.
 */
export class Trail {
  firstNumber = 1;
  /** @type {Step[]} */
  #steps = [];
  /** @type {Map<string, number>} */
  #visits = new Map();
  /** @type {{length: number, replaced: Step}[]} */
  #forks = [];
  #played = 0;

  /** @param {Position} start */
  constructor(start) {
    this.start = start;
    this.#count(1);
  }

  get position() {
    return this.#before(this.length);
  }

  get length() {
    return this.#steps.length;
  }

  get outcome() {
    return new Game(this.position).outcome ?? (this.#repeated ? new Outcome("repetition") : null);
  }

  /** How often the position has stood in this line. @param {Position} position */
  visits(position) {
    return this.#visits.get(String(position)) ?? 0;
  }

  /** The move number of the ply with this index. @param {number} index */
  number(index) {
    return this.firstNumber + Math.floor((index + this.start.turn - 1) / 2);
  }

  /** `3.` for Cube's third move and `3...` for Cylinder's. @param {number} index */
  label(index) {
    return this.number(index) + ((index + this.start.turn) % 2 ? "." : "...");
  }

  /** Returns the move in its plain form. @param {string} text @param {number | null} [line] */
  play(text, line = null) {
    if (++this.#played > LIMITS.moves) throw tooLarge("moves", line);
    try {
      const move = parseMove(text, this.start.rules.board);
      if (this.#repeated) throw gameOver(new Outcome("repetition"), move);
      this.#push({ move, line, after: this.position.play(move) });
      return move;
    } catch (error) {
      this.endLine();
      throw this.#refusal(error, this.length, line);
    }
  }

  undo() {
    this.#count(-1);
    return /** @type {Step} */ (this.#steps.pop());
  }

  enterVariation() {
    if (this.#forks.length >= LIMITS.nesting) throw tooLarge("nesting");
    const replaced = this.undo();
    this.#forks.push({ length: this.length, replaced });
  }

  leaveVariation() {
    this.endLine();
    const [{ length, replaced }] = this.#forks.splice(-1);
    while (this.length > length) this.undo();
    this.#push(replaced);
  }

  /** Refuse the first move, if there is one, that was made in a dead position. */
  endLine() {
    let index = this.length;
    while (index && isDead(this.#before(index - 1))) index--;
    if (index === this.length) return;
    const { move, line } = this.#steps[index];
    throw this.#refusal(gameOver(new Outcome("dead"), move), index, line);
  }

  get #repeated() {
    return this.visits(this.position) >= REPETITIONS_TO_DRAW;
  }

  /** @param {number} index */
  #before(index) {
    return index ? this.#steps[index - 1].after : this.start;
  }

  /** @param {Step} step */
  #push(step) {
    this.#steps.push(step);
    this.#count(1);
  }

  /** @param {number} change */
  #count(change) {
    this.#visits.set(String(this.position), this.visits(this.position) + change);
  }

  /** @param {unknown} error @param {number} index @param {number | null} line */
  #refusal(error, index, line) {
    const [label, variation] = [this.label(index), this.#forks.length > 0];
    const lead = `${variation ? "in a variation, " : ""}move ${label} `;
    return refusal(error, line, lead, { label, variation });
  }
}
