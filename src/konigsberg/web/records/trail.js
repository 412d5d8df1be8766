/** Replays a tree of moves, stepping into a variation and back out without copying. */

import { gameOver } from "../rules/faults.js";
import {
  endsPass,
  Game,
  isDead,
  isWithdrawal,
  Outcome,
  REPETITIONS_TO_DRAW,
} from "../rules/index.js";
import { LIMITS } from "./format.js";
import { fault, refusal, tooLarge } from "./problems.js";

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {{move: string, line: number | null, after: Position, passes: number}} Step `passes` through the order of pawns are then complete */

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
    return (
      new Game(this.position).outcome ??
      (this.#repeated ? this.position.outcomeBy("repetition") : null)
    );
  }

  /** How often the position has stood in this line. @param {Position} position */
  visits(position) {
    return this.#visits.get(position.key) ?? 0;
  }

  /** The move number of the ply with this index. @param {number} index */
  number(index) {
    return this.firstNumber + this.#passes(index);
  }

  /** `3.` for the move that begins the third pass, and `3...` for the others in it. @param {number} index */
  label(index) {
    const opens = index ? this.#passes(index) > this.#passes(index - 1) : this.start.place === 1;
    return this.number(index) + (opens ? "." : "...");
  }

  /** Returns the move in its plain form. @param {string} text @param {number | null} [line] */
  play(text, line = null) {
    if (++this.#played > LIMITS.moves) throw tooLarge("moves", line);
    const [before, { together, lineup }] = [this.position, this.start.rules];
    if (text.includes("+") && !together) throw fault("not-together", line, { move: text });
    if (isWithdrawal(text)) {
      if (lineup.sides.length < 3) throw fault("not-three", line, { move: text });
      this.endLine(); // It may bring a dead position back to life.
    }
    try {
      const move = before.read(text);
      if (this.#repeated) throw gameOver(new Outcome("repetition"), move);
      const after = before.play(move);
      const passes = this.#passes(this.length) + Number(endsPass(move, before, after));
      this.#push({ move, line, after, passes });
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

  /** @param {number} index */
  #passes(index) {
    return index ? this.#steps[index - 1].passes : 0;
  }

  /** @param {Step} step */
  #push(step) {
    this.#steps.push(step);
    this.#count(1);
  }

  /** @param {number} change */
  #count(change) {
    this.#visits.set(this.position.key, this.visits(this.position) + change);
  }

  /** @param {unknown} error @param {number} index @param {number | null} line */
  #refusal(error, index, line) {
    const [label, variation] = [this.label(index), this.#forks.length > 0];
    const lead = `${variation ? "in a variation, " : ""}move ${label} `;
    return refusal(error, line, lead, { label, variation });
  }
}
