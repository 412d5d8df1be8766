/**
 * What the inexact players share: counted work, seeded luck and random walks.
 * They are twins of those in engine/players/, which explain them: a seed gives the same move in both.
 */

import { pause } from "../lib/abort.js";
import { faultAtTheEnd } from "../rules/faults.js";
import { slotOf } from "../rules/index.js";

export const WORK = [4, 8, 16, 32, 64, 128, 256, 600, 1500, 3500, 8000, 18000];
const STOP_ODDS = 12;
const MODULUS = 2 ** 31 - 1;
/** Work between returns to the event loop. */
const SLICE = 500;

/** @typedef {import("../rules/index.js").Position} Position */

export class Effort {
  #rested;
  #luck;
  #signal;

  /** @param {import("../rules/index.js").Game} game @param {number} work @param {number | bigint} seed @param {AbortSignal} [signal] */
  constructor(game, work, seed, signal) {
    const rest = (Number(BigInt(seed) % BigInt(MODULUS)) + MODULUS) % MODULUS;
    this.work = this.#rested = work;
    this.#luck = ((rest + 7919 * game.moves.length) % (MODULUS - 1)) + 1;
    this.#signal = signal;
  }

  /** Whether the search may go on. The page gets its turns here. */
  async spend(work = 1) {
    if (this.#rested - this.work >= SLICE) {
      this.#rested = this.work;
      await pause(0, this.#signal);
    }
    this.work -= work;
    return this.work >= 0;
  }

  /** @param {number} limit */
  below(limit) {
    this.#luck = (this.#luck * 48271) % MODULUS;
    return this.#luck % limit;
  }

  /** Go on with luck that is unrelated to another branch's, or to a neighbouring seed's. @param {number} branch */
  fork(branch) {
    const base = BigInt(this.#luck + 1000003 * branch);
    this.#luck = Number(base ** BigInt(5) % BigInt(MODULUS)) || 1;
  }

  /** Every legal move, or if there are more than `count`, a sample that favours short ones. @param {Position} position @param {number} count */
  someWalks(position, count) {
    const moves = firstWalks(position, count + 1);
    if (moves.length <= count) return moves;
    return [...new Set(moves.slice(1).map((move) => this.grown(position, move[0]) ?? move))];
  }

  /** The walk with random steps added, if that makes a legal move. @param {Position} position @param {string} begun */
  grown(position, begun) {
    const { rules, bridges, bars } = position;
    const barriers = rules.through ? "" : position.pawns.replace(begun[0], "");
    let walk = begun;
    while (walk.length - 1 !== rules.steps && !barriers.includes(walk[walk.length - 1])) {
      const end = walk[walk.length - 1];
      const ways = [...rules.board.neighbours[end]].filter(
        (to) => !(walk.includes(to) || bridges.has(to + end) || bars.includes(slotOf(end + to))),
      );
      if (!ways.length) break;
      walk += ways[this.below(ways.length)];
      if (!this.below(STOP_ODDS)) break;
    }
    return faultAtTheEnd(position, walk) ? null : walk;
  }
}

/** @param {Position} position @param {number} count */
export function firstWalks(position, count) {
  const moves = [];
  for (const move of position.walks()) if (moves.push(move) === count) break;
  return moves;
}
