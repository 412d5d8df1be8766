/** A game: a starting position, the moves since, and every way to end. */

import { isDead } from "./dead.js";
import { KonigsbergError } from "./errors.js";
import { gameOver } from "./faults.js";
import { isWithdrawal } from "./move.js";
import { Position } from "./position.js";

/** @typedef {import("./outcome.js").Outcome} Outcome */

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

  /** Each move's number in a record, which counts the passes through the order of pawns. */
  get numbers() {
    let number = 1;
    return this.#moves.map((move, ply) =>
      endsPass(move, this.#positions[ply], this.#positions[ply + 1]) ? number++ : number,
    );
  }

  /** @returns {Outcome | null} */
  get outcome() {
    const ending = this.#declared ?? this.position.outcome;
    if (ending) return ending;
    const { position } = this;
    if (isDead(position)) return position.outcomeBy("dead");
    return this.visits(position) >= REPETITIONS_TO_DRAW ? position.outcomeBy("repetition") : null;
  }

  /** `1-0`, `0-1`, `1/2-1/2`, or `*` while the game goes on. */
  get result() {
    return this.outcome?.result ?? "*";
  }

  /** How often the position has stood in this game. @param {Position} position */
  visits(position) {
    return this.#visits.get(position.key) ?? 0;
  }

  legalMoves() {
    return this.outcome ? [] : this.position.legalMoves();
  }

  /** Make the move and return the new position. A refused move changes nothing. @param {string} text */
  play(text) {
    const move = this.position.read(text);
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

  /** Take the side out. If two of three play on, that is a withdrawal among the moves. @param {number} side */
  resign(side) {
    this.#takeOut(side, "resignation", "resign");
  }

  /** @param {number} side */
  loseOnTime(side) {
    this.#takeOut(side, "time", "time");
  }

  agreeDraw() {
    this.#declare(this.position.outcomeBy("agreement"));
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
    this.#visits.set(position.key, this.visits(position) + change);
  }

  /** @param {number} side @param {import("./outcome.js").Reason} reason @param {string} word */
  #takeOut(side, reason, word) {
    if (!this.rules.lineup.sides.includes(side)) {
      throw new KonigsbergError("error", `there is no side ${side} under these rules`);
    }
    const rest = this.position.sidesIn.filter((other) => other !== side);
    if (rest.length > 1) this.play(`${word}:${side}`);
    else this.#declare(this.position.outcomeBy(reason, rest[0]));
  }

  /** @param {Outcome} outcome */
  #declare(outcome) {
    const earlier = this.outcome;
    if (earlier) throw gameOver(earlier);
    this.#declared = outcome;
  }
}

/** Whether the next move has the next number. @param {string} move @param {Position} before @param {Position} after */
export function endsPass(move, before, after) {
  return after.place < before.place || (after.place === before.place && !isWithdrawal(move));
}
