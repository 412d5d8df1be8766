/** Where the pawns stand as a text goes on. This is what tells a move from a mention of one. */

import { stepsOf } from "../../rules/index.js";
import { unlessRefused } from "../problems.js";
import { LIKELY } from "./items.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("../../rules/index.js").Position} Position */

const HORIZON = 60; // Items. Looking no further keeps reading linear.
const MOST_READINGS = 8;

/**
 * Two pawns that take turns are followed by their islands alone, whatever is legal.
 * Where pawns can leave or clash, it takes the `position`, which an illegal move does not change.
 * In simultaneous play each pick counts as a move, and `pick` is Cube's until Cylinder's is in.
 */
export class Pawns {
  /** @param {string} mover @param {string} waiting @param {import("../../rules/index.js").Board} board @param {Position | null} position */
  constructor(mover, waiting, board, position = null, pick = "") {
    this.mover = mover;
    this.waiting = waiting;
    this.board = board;
    this.position = position;
    this.pick = pick;
  }

  /** @param {Position} position */
  static of(position) {
    const { rules, pawns, mover } = position;
    const followed = pawns.length > 2 || rules.together ? position : null;
    const waiting = pawns.slice(0, mover - 1) + pawns.slice(mover);
    return new Pawns(pawns[mover - 1], waiting, rules.board, followed);
  }

  get key() {
    return `${this.mover}${this.waiting} ${this.position?.key} ${this.pick}`;
  }

  get threeAreIn() {
    return this.position !== null && this.position.sidesIn.length > 2;
  }

  /** @param {string[]} moves @returns {Pawns} */
  after(moves) {
    return moves.reduce((pawns, move) => pawns.#after(move), /** @type {Pawns} */ (this));
  }

  /** @param {string} move @returns {Pawns} */
  #after(move) {
    const [{ waiting, board, position, pick }, end] = [this, move.slice(-1)];
    if (!position) return new Pawns(waiting, end, board);
    if (position.rules.together && !pick) return new Pawns(waiting, end, board, position, move);
    return Pawns.of(
      unlessRefused(() => position.play(pick ? `${pick}+${move}` : move)) ?? position,
    );
  }

  /** @param {Item} item */
  fit({ letters, name }) {
    const fits = letters.includes(":") ? this.threeAreIn : letters[0] === this.mover;
    return fits && name !== "odd" && name !== "letter";
  }

  /** The ways to take the item as moves from here. There is none if it does not fit. @param {Item} item */
  readings(item) {
    if (!this.fit(item)) return [];
    const { letters, breaks } = item;
    const edges = [0, ...breaks, letters.length];
    /** @type {string[][][]} */
    const paths = [[[]]];
    for (const [index, start] of (breaks.length ? edges.slice(0, -1) : []).entries()) {
      const known = paths[start]?.slice(0, MOST_READINGS) ?? [];
      const here = known.filter((path) => this.after(path).mover === letters[start]);
      for (const end of edges.slice(index + 1, index + this.board.islands.length + 1)) {
        const move = letters.slice(start, end);
        if (!here.length || move.length < 2 || !this.isWalk(move)) continue;
        paths[end] = [...(paths[end] ?? []), ...here.map((path) => [...path, move])];
      }
    }
    return paths[letters.length]?.slice(0, MOST_READINGS) ?? [[letters]];
  }

  /** @param {string} letters */
  isWalk(letters) {
    const joined = stepsOf(letters).every((step) => this.board.arrows.has(step));
    return joined && new Set(letters).size === letters.length;
  }
}

/** @param {Pawns[]} states */
function distinct(states) {
  return [...new Map(states.map((pawns) => [pawns.key, pawns])).values()];
}

/** @param {Pawns[]} states @param {Item} item */
function reached(states, item) {
  return distinct(states.flatMap((pawns) => pawns.readings(item).map((each) => pawns.after(each))));
}

/** @param {Item} item */
function beginsGame({ kind, name, isMove, opens }) {
  const isStart = kind === "field" && name === "Position";
  return isStart || kind === "tag" || kind === "heading" || (isMove && opens);
}

/** What comes after an item, in the same line of play. */
export class Outlook {
  #items;
  #index;

  /** @param {Item[]} items @param {number} index */
  constructor(items, index) {
    this.#items = items;
    this.#index = index;
    this.item = items[index];
  }

  *#ahead() {
    let depth = 0;
    for (const item of this.#items.slice(this.#index + 1, this.#index + HORIZON)) {
      if (item.kind === "open") depth++;
      if (item.kind === "close" && (depth > 0 || item.isSure)) depth--;
      if (depth < 0) return;
      if (!depth && !item.repeats && [0, this.item.row.quote].includes(item.row.quote)) yield item;
    }
  }

  /** The walks that follow, as far as a sign of another game. */
  *walks() {
    for (const item of this.#ahead()) {
      if (beginsGame(item)) return;
      if (item.kind === "walk" && item.name !== "odd" && item.name !== "letter") yield item;
    }
  }

  /** @param {number} count */
  moves(count) {
    const moves = [];
    for (const item of this.walks()) if (item.odds >= LIKELY && moves.push(item) === count) break;
    return moves;
  }

  /** What begins a game, if one begins before any other move. */
  gameBelow() {
    for (const item of this.#ahead()) {
      if (beginsGame(item) || (item.kind === "field" && item.name === "Rules")) return item;
      if (item.isMove) break;
    }
    return null;
  }

  /** How many moves in a row fit from here, this one included, counting up to three. @param {Pawns} pawns */
  runFrom(pawns) {
    let [states, count] = [[pawns], 0];
    for (const item of pawns.fit(this.item) ? [this.item, ...this.moves(2)] : []) {
      states = reached(states, item);
      if (states.length) count++;
    }
    return count;
  }

  /** Whether the moves to come fit the one, or the other. Null if they do not tell. @param {Pawns} one @param {Pawns} other */
  favours(one, other) {
    let [ones, others] = [[one], [other]];
    for (const item of this.walks()) {
      const [nextOnes, nextOthers] = [reached(ones, item), reached(others, item)];
      if (item.isMove && !nextOnes.length !== !nextOthers.length) return nextOnes.length > 0;
      if (!(item.isMove && item.isSure)) {
        [ones, others] = [distinct([...ones, ...nextOnes]), distinct([...others, ...nextOthers])];
      } else if (nextOnes.length) [ones, others] = [nextOnes, nextOthers];
      else break;
    }
    return null;
  }
}
