/** Where the pawns stand as a text goes on. This is what tells a move from a mention of one. */

import { opponent, stepsOf } from "../../rules/index.js";
import { LIKELY } from "./items.js";

/** @typedef {import("./items.js").Item} Item */

const HORIZON = 60; // Items. Looking no further keeps reading linear.
const MOST_READINGS = 8;

export class Pawns {
  /** @param {string} mover @param {string} waiting @param {import("../../rules/index.js").Board} board */
  constructor(mover, waiting, board) {
    this.mover = mover;
    this.waiting = waiting;
    this.board = board;
  }

  /** @param {import("../../rules/index.js").Position} position */
  static of(position) {
    const { turn, rules } = position;
    return new Pawns(position.pawn(turn), position.pawn(opponent(turn)), rules.board);
  }

  /** @param {string[]} moves */
  after(moves) {
    let { mover, waiting } = this;
    for (const move of moves) [mover, waiting] = [waiting, move[move.length - 1]];
    return new Pawns(mover, waiting, this.board);
  }

  /** @param {Item} item */
  fit({ letters, name }) {
    return letters[0] === this.mover && name !== "odd" && name !== "letter";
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
  return [...new Map(states.map((pawns) => [pawns.mover + pawns.waiting, pawns])).values()];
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
