/** A position, its legal moves and what a move does. */

import { opponent, reversed, slotOf } from "./board.js";
import { KonigsbergError } from "./errors.js";
import { faultAtTheEnd, faultOnTheWay, gameOver } from "./faults.js";
import { GONE } from "./lineup.js";
import { parseMove, stepsOf } from "./move.js";
import { Outcome } from "./outcome.js";
import { asRules } from "./rules.js";
import { checkSetup, formatSetup, parseSetup } from "./setup.js";

export const MAX_LISTED_MOVES = 30000;
const TRUSTED = Symbol("made by a legal move");
/** @type {readonly never[]} */
const NONE = Object.freeze([]);

/** @typedef {import("./rules.js").Rules | string | null} RulesLike */

/** @typedef {import("./board.js").Side} Side */
/** @typedef {import("./setup.js").Setup & {bars?: readonly string[], captors?: readonly Side[], lastLeftBy?: "capture" | "trapped"}} Parts */

/** More pawns and simultaneous play. Each extends `Position`, and so enters itself here. @type {{crowd?: typeof Position, rounds?: typeof Position}} */
export const variants = {};

/** Pawns, bridges and the player to move, under one rule set. It never changes. */
export class Position {
  /** @type {string | undefined} */
  #text;

  /** Whatever the set-up leaves out is as at the start. @param {Partial<Parts>} setup @param {RulesLike} [rules] @param {symbol} [trust] */
  constructor(setup = {}, rules, trust) {
    this.rules = asRules(rules);
    const { lineup, together } = this.rules;
    const { pawns = this.rules.start, place = 1, wood = [], iron = [] } = setup;
    if (trust !== TRUSTED) checkSetup({ pawns, place, wood, iron }, this.rules);
    /** Each pawn's island, or `-` for one of three or four that has left. */
    this.pawns = pawns;
    this.cube = pawns[0];
    this.cylinder = pawns[1];
    /** Whose turn it is, as a place in the order of pawns, from 1. `turn` is its side. */
    this.place = place;
    this.turn = lineup.sideOf(lineup.order[place - 1]);
    /** Sorted arrows. @type {readonly string[]} */
    this.wood = [...wood].sort();
    /** Sorted arrows. @type {readonly string[]} */
    this.iron = [...iron].sort();
    /** @type {ReadonlySet<string>} */
    this.bridges = new Set([...wood, ...iron]);
    /** In simultaneous play, the islands and slots that clashes have barred. */
    this.bars = setup.bars ?? NONE;
    /** In simultaneous play, the sides whose picks captured. */
    this.captors = setup.captors ?? NONE;
    this.lastLeftBy = setup.lastLeftBy;
    Object.freeze(this);
    const kind = together ? variants.rounds : pawns.length > 2 && variants.crowd;
    // biome-ignore lint/correctness/noConstructorReturn: the rules decide which kind is made.
    if (kind && trust !== TRUSTED) return this.made(kind, { pawns, place, wood, iron }).checked();
  }

  /** @param {RulesLike} [rules] */
  static start(rules) {
    return new Position({}, rules);
  }

  /** Read `PAWNS/SIDE/WOOD/IRON`, such as `FG/2/ED,FE/-`. @param {string} text @param {RulesLike} [rules] */
  static parse(text, rules) {
    const parsed = asRules(rules);
    return new Position(parseSetup(text, parsed), parsed);
  }

  /** @param {number} pawn */
  pawn(pawn) {
    return this.pawns[pawn - 1];
  }

  /** The pawn that moves. */
  get mover() {
    return this.turn;
  }

  /** The islands of the mover's opponents. */
  get prey() {
    return this.pawn(opponent(this.turn));
  }

  /** The sides that have not gone out by losing pawns, which only three or four pawns do. */
  get sidesIn() {
    return this.rules.lineup.sides;
  }

  /** In simultaneous play, the position in which this side picks. Otherwise itself. @param {number} _side @returns {Position} */
  view(_side) {
    return this;
  }

  /** The bars that a move adds, in simultaneous play. @param {string} _move @returns {string[]} */
  clash(_move) {
    return [];
  }

  get woodLeft() {
    return Math.max(0, this.rules.wood - this.wood.length);
  }

  get ironLeft() {
    return this.rules.board.slots.length - this.bridges.size - this.woodLeft;
  }

  get mustBuild() {
    return this.bridges.size < this.rules.compulsoryBridges;
  }

  /** A capture or a trap. The other endings belong to a `Game`. */
  get outcome() {
    if (this.over) return new Outcome("capture", opponent(this.turn));
    return this.walks().next().done ? new Outcome("trapped", opponent(this.turn)) : null;
  }

  /** A win for that side, or a draw among those still in. @param {import("./outcome.js").Reason} reason @param {Side | null} winner */
  outcomeBy(reason, winner = null) {
    const { lineup } = this.rules;
    const out = lineup.sides.filter((side) => !this.sidesIn.includes(side));
    return new Outcome(reason, winner, lineup, out);
  }

  /** The islands where the pawn can walk without building, its own included. @param {number} pawn */
  reach(pawn) {
    const [{ board, steps, through }, start] = [this.rules, this.pawn(pawn)];
    const barriers = through ? "" : this.pawns.replace(start, "");
    const distances = new Map(start === GONE ? [] : [[start, 0]]);
    for (const [island, distance] of distances) {
      if (distance === steps || barriers.includes(island)) continue;
      for (const target of board.neighbours[island]) {
        const arrow = island + target;
        if (this.bridges.has(arrow) && !distances.has(target) && !this.#barred(arrow)) {
          distances.set(target, distance + 1);
        }
      }
    }
    return new Set(distances.keys());
  }

  /** Whether the player to move can capture at once. */
  canCapture() {
    if (this.over || (this.mustBuild && !this.rules.earlyCapture)) return false;
    const reach = this.reach(this.mover);
    return [...this.prey].some((island) => reach.has(island));
  }

  /** Whether a capture now would end the game, as it always does between two pawns. */
  get capturesEndGame() {
    return this.rules.suddenDeath || this.prey.length === 1;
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
    const strolls = [...this.#walks(this.pawn(this.mover), false)];
    const captures = strolls.filter((walk) => this.prey.includes(walk[walk.length - 1]));
    return captures.sort((a, b) => a.length - b.length);
  }

  /** The legal moves one by one, however many, in alphabetical order. @param {string} begun only those that begin so @returns {Generator<string, void>} */
  *walks(begun = this.pawn(this.mover)) {
    if (!faultOnTheWay(this, begun)) yield* this.#walks(begun, true);
  }

  /** The islands that may follow a half-made walk, on the way to some legal move. @param {string} [walk] */
  nextSteps(walk) {
    const begun = walk || this.pawn(this.mover);
    const around = this.rules.board.neighbours[begun[begun.length - 1]] ?? "";
    return [...around].filter((island) => !this.walks(begun + island).next().done);
  }

  /** The text as a move of these rules, legal or not. @param {string} text */
  read(text) {
    return parseMove(text, this.rules.board);
  }

  /** The refusal that `play` would throw, or null for a legal move. @param {string} text */
  fault(text) {
    try {
      return this.faultIn(this.read(text));
    } catch (error) {
      if (error instanceof KonigsbergError) return error;
      throw error;
    }
  }

  /** The position after the move, or a refusal that names the first step at fault. @param {string} move */
  play(move) {
    const fault = this.fault(move);
    if (fault) throw fault;
    return this.after(this.read(move));
  }

  /** As `play` with no checks, for a move known to be legal. @param {string} walk @returns {Position} */
  after(walk) {
    const { wood, iron } = crossed(this, walk, this.rules.wood);
    const end = walk[walk.length - 1];
    const pawns = this.turn === 1 ? end + this.cylinder : this.cube + end;
    return this.made(Position, { pawns, place: opponent(this.turn), wood, iron });
  }

  /** The board part of the way through a walk, only to be drawn. No pawn leaves it. @param {string} walk @returns {Position} */
  stepped(walk) {
    return this.after(walk);
  }

  /** The number of move sequences of exactly this length. @param {number} depth @returns {number} */
  perft(depth) {
    if (depth <= 1) return depth ? [...this.walks()].length : 1;
    return this.legalMoves().reduce((sum, move) => sum + this.after(move).perft(depth - 1), 0);
  }

  /** @param {Position} other */
  equals(other) {
    return this.key === other.key && this.rules.equals(other.rules);
  }

  toString() {
    this.#text ??= formatSetup(this);
    return this.#text;
  }

  toJSON() {
    return String(this);
  }

  /** Its text, with what that leaves out in simultaneous play. @returns {string} */
  get key() {
    return this.rules.together ? `${this} ${this.bars} ${this.captors}` : String(this);
  }

  /** @protected */
  get over() {
    return this.cube === this.cylinder;
  }

  /** @protected @param {string} move @returns {KonigsbergError | null} */
  faultIn(move) {
    const fault = faultOnTheWay(this, move) ?? faultAtTheEnd(this, move);
    const outcome = fault || this.over ? this.outcome : null;
    return outcome ? gameOver(outcome, move) : fault;
  }

  /** Itself, unless a variant refuses it. @protected @returns {Position} */
  checked() {
    return this;
  }

  /** With no checks: a legal move keeps a position valid. @protected @template {Position} Kind @param {new (parts: Parts, rules: RulesLike, trust: symbol) => Kind} kind @param {Parts} parts */
  made(kind, parts) {
    return new kind(parts, this.rules, TRUSTED);
  }

  /** @param {string} arrow */
  #barred(arrow) {
    return this.bars.length > 0 && this.bars.includes(slotOf(arrow));
  }

  /** @param {string} begun @param {boolean} mayBuild @returns {Generator<string, void>} */
  *#walks(begun, mayBuild) {
    if (this.over) return;
    const { bridges, rules, mustBuild, prey, bars } = this;
    const others = this.pawns.replace(begun[0], "");
    const unfinished = [{ walk: begun, built: stepsOf(begun).some((step) => !bridges.has(step)) }];
    for (let next = unfinished.pop(); next; next = unfinished.pop()) {
      const { walk, built } = next;
      const end = walk[walk.length - 1];
      if (others.includes(end)) {
        if (!built && prey.includes(end) && (rules.earlyCapture || !mustBuild)) yield walk;
        if (!rules.through) continue;
      } else if (walk.length > 1 && (built || !mustBuild) && !bars.includes(end)) yield walk;
      if (walk.length - 1 === rules.steps) continue;
      const around = rules.board.neighbours[end];
      for (let index = around.length - 1; index >= 0; index--) {
        const target = around[index];
        if (walk.includes(target) || bridges.has(target + end) || this.#barred(end + target))
          continue;
        const builds = !bridges.has(end + target);
        if (mayBuild || !builds) unfinished.push({ walk: walk + target, built: built || builds });
      }
    }
  }
}

/** The wood and the iron after a walk. @param {{wood: readonly string[], iron: readonly string[]}} bridges @param {string} walk @param {number} supply */
export function crossed(bridges, walk, supply) {
  const [wood, iron] = [new Set(bridges.wood), new Set(bridges.iron)];
  for (const arrow of stepsOf(walk)) {
    // Crossed wood turns round, new or old.
    if (wood.delete(arrow) || wood.size < supply) wood.add(reversed(arrow));
    else iron.add(arrow);
  }
  return { wood: [...wood], iron: [...iron] };
}
