/** A game: a starting position, the moves since, and every way to end. */

import { opponent } from "./board.js";
import { isDead } from "./dead.js";
import { KonigsbergError } from "./errors.js";
import { gameOver } from "./faults.js";
import { parseMove } from "./move.js";
import { Outcome } from "./outcome.js";
import { Position } from "./position.js";

export const REPETITIONS_TO_DRAW = 3;

export class Game {
  /** @type {Position[]} */
  #positions;
  /** @type {string[]} */
  #moves = [];
  /** @type {Map<string, number>} */
  #visits = new Map();
  /** @type {Outcome | null} */
  #declared = null;

  /** The rules are those of the starting position. @param {Position | string | null} [start] @param {Iterable<string> | string} moves */
  constructor(start, moves = []) {
    const first = typeof start === "string" ? Position.parse(start) : (start ?? Position.start());
    this.#positions = [first];
    this.#count(first, 1);
    for (const move of typeof moves === "string" ? (moves.match(/\S+/g) ?? []) : moves) {
      this.play(move);
    }
  }

  get rules() {
    return this.start.rules;
  }

  get start() {
    return this.#positions[0];
  }

  get position() {
    return this.#positions[this.#moves.length];
  }

  /** Every position so far, from the start to the present one. */
  get positions() {
    return [...this.#positions];
  }

  get moves() {
    return [...this.#moves];
  }

  /** @returns {Outcome | null} */
  get outcome() {
    const ending = this.#declared ?? this.position.outcome;
    if (ending) return ending;
    if (isDead(this.position)) return new Outcome("dead");
    return this.visits(this.position) >= REPETITIONS_TO_DRAW ? new Outcome("repetition") : null;
  }

  /** `1-0`, `0-1`, `1/2-1/2`, or `*` while the game goes on. */
  get result() {
    return this.outcome?.result ?? "*";
  }

  /** How often the position has stood in this game. @param {Position | string} position */
  visits(position) {
    return this.#visits.get(String(position)) ?? 0;
  }

  legalMoves() {
    return this.outcome ? [] : this.position.legalMoves();
  }

  /** Make the move and return the new position. A refused move changes nothing. @param {string} text */
  play(text) {
    const move = parseMove(text, this.rules.board);
    const { outcome } = this;
    if (outcome) throw gameOver(outcome, move);
    const after = this.position.play(move);
    this.#moves.push(move);
    this.#positions.push(after);
    this.#count(after, 1);
    return after;
  }

  /** Take back the last move and return it. After a declared ending, take back only that and return null. */
  undo() {
    if (this.#declared) {
      this.#declared = null;
      return null;
    }
    if (!this.#moves.length) throw new KonigsbergError("error", "there is no move to undo");
    this.#count(this.position, -1);
    this.#positions.pop();
    return this.#moves.pop() ?? null;
  }

  /** @param {number} side */
  resign(side) {
    this.#declare(new Outcome("resignation", opponent(side)));
  }

  /** @param {number} side */
  loseOnTime(side) {
    this.#declare(new Outcome("time", opponent(side)));
  }

  agreeDraw() {
    this.#declare(new Outcome("agreement"));
  }

  copy() {
    const twin = new Game(this.start);
    twin.#positions = this.positions;
    twin.#moves = this.moves;
    twin.#visits = new Map(this.#visits);
    twin.#declared = this.#declared;
    return twin;
  }

  /** @param {Position} position @param {number} change */
  #count(position, change) {
    this.#visits.set(String(position), this.visits(position) + change);
  }

  /** @param {Outcome} outcome */
  #declare(outcome) {
    const earlier = this.outcome;
    if (earlier) throw gameOver(earlier);
    this.#declared = outcome;
  }
}
