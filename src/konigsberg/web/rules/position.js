/** A position, its legal moves and what a move does. */

import { opponent, reversed } from "./board.js";
import { KonigsbergError } from "./errors.js";
import { faultAtTheEnd, faultOnTheWay, gameOver } from "./faults.js";
import { parseMove, stepsOf } from "./move.js";
import { Outcome } from "./outcome.js";
import { asRules } from "./rules.js";
import { checkSetup, formatSetup, parseSetup } from "./setup.js";

export const MAX_LISTED_MOVES = 30000;
const TRUSTED = Symbol("made by a legal move");

/** @typedef {import("./rules.js").Rules | string | null} RulesLike */

/** Pawns, bridges and the player to move, under one rule set. It never changes. */
export class Position {
  /** @type {string | undefined} */
  #text;

  /** Whatever the set-up leaves out is as at the start. @param {Partial<import("./setup.js").Setup>} setup @param {RulesLike} [rules] @param {symbol} [trust] */
  constructor(setup = {}, rules, trust) {
    this.rules = asRules(rules);
    const { start } = this.rules.board;
    const { cube = start[0], cylinder = start[1], turn = 1, wood = [], iron = [] } = setup;
    if (trust !== TRUSTED) checkSetup({ cube, cylinder, turn, wood, iron }, this.rules);
    this.cube = cube;
    this.cylinder = cylinder;
    this.turn = /** @type {import("./board.js").Side} */ (turn);
    /** Sorted arrows. @type {readonly string[]} */
    this.wood = [...wood].sort();
    /** Sorted arrows. @type {readonly string[]} */
    this.iron = [...iron].sort();
    /** @type {ReadonlySet<string>} */
    this.bridges = new Set([...wood, ...iron]);
    Object.freeze(this);
  }

  /** @param {RulesLike} [rules] */
  static start(rules) {
    return new Position({}, rules);
  }

  /** Read `PAWNS/SIDE/WOOD/IRON`, such as `FG/2/ED,FE/-`. @param {string} text @param {RulesLike} [rules] */
  static parse(text, rules) {
    const parsed = asRules(rules);
    return new Position(parseSetup(text, parsed.board), parsed);
  }

  /** @param {number} side */
  pawn(side) {
    return side === 1 ? this.cube : this.cylinder;
  }

  get woodLeft() {
    return this.rules.wood - this.wood.length;
  }

  get ironLeft() {
    return this.rules.iron - this.iron.length;
  }

  get mustBuild() {
    return this.bridges.size < this.rules.compulsoryBridges;
  }

  /** A capture or a trap. The other endings belong to a `Game`. */
  get outcome() {
    if (this.cube === this.cylinder) return new Outcome("capture", opponent(this.turn));
    return this.walks().next().done ? new Outcome("trapped", opponent(this.turn)) : null;
  }

  /** The islands where the side's pawn can walk without building, its own included. @param {number} side */
  reach(side) {
    const { board, steps, through } = this.rules;
    const distances = new Map([[this.pawn(side), 0]]);
    for (const [island, distance] of distances) {
      if (distance === steps || (!through && island === this.pawn(opponent(side)))) continue;
      for (const target of board.neighbours[island]) {
        if (this.bridges.has(island + target) && !distances.has(target)) {
          distances.set(target, distance + 1);
        }
      }
    }
    return new Set(distances.keys());
  }

  /** Whether the player to move can capture at once. */
  canCapture() {
    if (this.cube === this.cylinder || (this.mustBuild && !this.rules.earlyCapture)) return false;
    return this.reach(this.turn).has(this.pawn(opponent(this.turn)));
  }

  /** Every legal move, in alphabetical order. Past `MAX_LISTED_MOVES` it refuses. */
  legalMoves() {
    const moves = [];
    for (const move of this.walks()) {
      if (moves.push(move) > MAX_LISTED_MOVES) {
        const sentence = `this position has more than ${MAX_LISTED_MOVES} moves, too many to list`;
        const details = { cause: "listing", limit: MAX_LISTED_MOVES };
        throw new KonigsbergError("too-many-moves", sentence, details);
      }
    }
    return moves;
  }

  /** The moves that capture, shortest first. */
  captures() {
    if (!this.canCapture()) return [];
    const target = this.pawn(opponent(this.turn));
    const strolls = [...this.#walks(this.pawn(this.turn), false)];
    return strolls.filter((walk) => walk.endsWith(target)).sort((a, b) => a.length - b.length);
  }

  /** The legal moves one by one, however many, in alphabetical order. @param {string} begun only those that begin so */
  *walks(begun = this.pawn(this.turn)) {
    if (!faultOnTheWay(this, begun)) yield* this.#walks(begun, true);
  }

  /** The islands that may follow a half-made walk, on the way to some legal move. @param {string} [walk] */
  nextSteps(walk) {
    const begun = walk || this.pawn(this.turn);
    const around = this.rules.board.neighbours[begun[begun.length - 1]] ?? "";
    return [...around].filter((island) => !this.walks(begun + island).next().done);
  }

  /** The refusal that `play` would throw, or null for a legal move. @param {string} text */
  fault(text) {
    let move;
    try {
      move = parseMove(text, this.rules.board);
    } catch (error) {
      if (error instanceof KonigsbergError) return error;
      throw error;
    }
    const fault = faultOnTheWay(this, move) ?? faultAtTheEnd(this, move);
    const outcome = fault || this.cube === this.cylinder ? this.outcome : null;
    return outcome ? gameOver(outcome, move) : fault;
  }

  /** The position after the move, or a refusal that names the first step at fault. @param {string} move */
  play(move) {
    const fault = this.fault(move);
    if (fault) throw fault;
    return this.after(parseMove(move, this.rules.board));
  }

  /** As `play` with no checks: for a move known to be legal, or to show the beginning of one. @param {string} walk */
  after(walk) {
    const [wood, iron] = [new Set(this.wood), new Set(this.iron)];
    for (const arrow of stepsOf(walk)) {
      // Crossed wood turns round, new or old.
      if (wood.delete(arrow) || wood.size < this.rules.wood) wood.add(reversed(arrow));
      else iron.add(arrow);
    }
    const end = walk[walk.length - 1];
    const [cube, cylinder] = this.turn === 1 ? [end, this.cylinder] : [this.cube, end];
    const setup = { cube, cylinder, turn: opponent(this.turn), wood: [...wood], iron: [...iron] };
    return new Position(setup, this.rules, TRUSTED);
  }

  /** The number of move sequences of exactly this length. @param {number} depth @returns {number} */
  perft(depth) {
    if (depth <= 1) return depth ? [...this.walks()].length : 1;
    return this.legalMoves().reduce((sum, move) => sum + this.after(move).perft(depth - 1), 0);
  }

  /** @param {Position} other */
  equals(other) {
    return String(this) === String(other) && this.rules.equals(other.rules);
  }

  toString() {
    this.#text ??= formatSetup(this);
    return this.#text;
  }

  toJSON() {
    return String(this);
  }

  /** @param {string} begun @param {boolean} mayBuild @returns {Generator<string, void>} */
  *#walks(begun, mayBuild) {
    if (this.cube === this.cylinder) return;
    const { bridges, rules, mustBuild } = this;
    const other = this.pawn(opponent(this.turn));
    const unfinished = [{ walk: begun, built: stepsOf(begun).some((step) => !bridges.has(step)) }];
    for (let next = unfinished.pop(); next; next = unfinished.pop()) {
      const { walk, built } = next;
      const end = walk[walk.length - 1];
      if (end === other) {
        if (!built && (rules.earlyCapture || !mustBuild)) yield walk;
        if (!rules.through) continue;
      } else if (walk.length > 1 && (built || !mustBuild)) yield walk;
      if (walk.length - 1 === rules.steps) continue;
      const around = rules.board.neighbours[end];
      for (let index = around.length - 1; index >= 0; index--) {
        const target = around[index];
        if (walk.includes(target) || bridges.has(target + end)) continue;
        const builds = !bridges.has(end + target);
        if (mayBuild || !builds) unfinished.push({ walk: walk + target, built: built || builds });
      }
    }
  }
}
