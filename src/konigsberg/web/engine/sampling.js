/**
 * A player for boards too large to solve, or even to list the moves of. Nothing here is exact.
 * It is the twin of engine/players/sampling.py, which explains it: a seed gives the same move in both.
 */

import { pause, throwIfAborted } from "../lib/abort.js";
import { deadWhenApart, region } from "../rules/apart.js";
import { faultAtTheEnd, gameOver } from "../rules/faults.js";
import { opponent, REPETITIONS_TO_DRAW } from "../rules/index.js";

const WORK = [4, 8, 16, 32, 64, 128, 256, 600, 1500, 3500, 8000, 18000];
const ROOT_SHARE = 5;
const [ROOT_MOVES, DEEP_ROOT_MOVES] = [36, 12];
const [INNER_SAMPLE, INNER_MOVES] = [100, 6];
const DEEPEST = 6;
const CLIMB = 25;
const STOP_ODDS = 12;
const MODULUS = 2 ** 31 - 1;
/** Work between returns to the event loop. */
const SLICE = 500;

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {{move: string, after: Position, score: number}} Option */

/** A move at a rung from 1 to 12. @param {import("../rules/index.js").Game} subject @param {number} rung @param {number | bigint} seed @param {AbortSignal} [signal] */
export async function sampledMove(subject, rung, seed, signal) {
  throwIfAborted(signal);
  const game = subject.copy(); // The caller's may move on meanwhile.
  const { position, outcome } = game;
  if (outcome) throw gameOver(outcome);
  if (position.canCapture()) return position.captures()[0];
  const [work, rest] = [WORK[rung - 1], Number(BigInt(seed) % BigInt(MODULUS))];
  const search = new Search(work, ((rest + MODULUS) % MODULUS) + 7919 * game.moves.length, signal);
  const ranked = await search.ranked(position, Math.floor(work / ROOT_SHARE) + 1);
  if (!ranked.length) return String(position.walks().next().value);
  /** Fresh positions come first, and drawn ones last. @param {Option} option */
  const staleness = ({ after }) =>
    deadWhenApart(after) ? REPETITIONS_TO_DRAW : game.visits(after);
  return search.best(ranked.slice(0, ROOT_MOVES).sort((a, b) => staleness(a) - staleness(b)));
}

/** For the side that has just moved: its room, less the opponent's room and refuges, and what is built. @param {Position} after */
function score(after) {
  const mover = opponent(after.turn);
  const [own, other] = [mover, after.turn].map((side) => region(after, after.pawn(side)));
  const reach = after.reach(mover);
  const refuges = other.filter((island) => !reach.has(island)).length;
  const built = after.wood.length + 2 * after.iron.length;
  return 3 * own.length - 4 * other.length - 2 * refuges - 2 * built;
}

class Search {
  #work;
  #rested;
  #luck;
  #signal;

  /** @param {number} work @param {number} seed @param {AbortSignal} [signal] */
  constructor(work, seed, signal) {
    this.#work = this.#rested = work;
    this.#luck = (seed % (MODULUS - 1)) + 1;
    this.#signal = signal;
  }

  /** The first that wins by force, or else the first that is not seen to lose. @param {Option[]} options */
  async best(options) {
    for (let depth = 0; depth < DEEPEST; depth++) {
      for (const option of depth ? options.slice(0, DEEP_ROOT_MOVES) : options) {
        if (await this.#loses(option.after, depth)) return option.move;
      }
      while (options.length > 1 && (await this.#wins(options[0].after, depth))) options.shift();
    }
    return options[0].move;
  }

  /** The safe moves among `count` walks, best first. With no more than that, of all moves. @param {Position} position @param {number} count */
  async ranked(position, count) {
    /** @type {Map<string, Option | null>} */
    const found = new Map();
    const consider = (/** @type {string} */ move) => {
      if (!found.has(move)) {
        const after = position.after(move);
        const safe = !after.canCapture();
        this.#work -= Number(safe);
        found.set(move, safe ? { move, after, score: score(after) } : null);
      }
      return found.get(move);
    };
    const moves = [];
    for (const move of position.walks()) if (moves.push(move) > count) break;
    /** @type {Option | null} */
    let base = null;
    for (let index = 0; index < Math.min(count, moves.length) && (await this.#spend()); index++) {
      if (moves.length <= count) {
        consider(moves[index]);
        continue;
      }
      // Hill climbing: keep the beginning of a good walk, and grow the rest afresh.
      if (index % CLIMB === 0) base = null;
      const walk = base ? base.move.slice(0, 1 + this.#below(base.move.length)) : moves[0][0];
      const option = consider(this.#grown(position, walk) ?? moves[index]);
      if (option && (!base || option.score >= base.score)) base = option;
    }
    return [...found.values()].filter((each) => each !== null).sort((a, b) => b.score - a.score);
  }

  /** Whether every move is proved to lose. @param {Position} position @param {number} depth @returns {Promise<boolean>} */
  async #loses(position, depth) {
    if (!(await this.#spend())) return false;
    for (const move of position.walks()) {
      if (!(await this.#spend())) return false;
      const after = position.after(move);
      if (!(after.canCapture() || (depth && (await this.#wins(after, depth - 1))))) return false;
    }
    return true;
  }

  /** @param {Position} position @param {number} depth */
  async #wins(position, depth) {
    const options = (await this.#spend()) ? await this.ranked(position, INNER_SAMPLE) : [];
    for (const option of options.slice(0, INNER_MOVES)) {
      if (await this.#loses(option.after, depth)) return true;
    }
    return false;
  }

  /** The walk with random steps added, if that makes a legal move. @param {Position} position @param {string} begun */
  #grown(position, begun) {
    const { rules, bridges } = position;
    const barrier = rules.through ? null : position.pawn(opponent(position.turn));
    let walk = begun;
    while (walk.length - 1 !== rules.steps && walk[walk.length - 1] !== barrier) {
      const end = walk[walk.length - 1];
      const around = [...rules.board.neighbours[end]];
      const ways = around.filter((to) => !walk.includes(to) && !bridges.has(to + end));
      if (!ways.length) break;
      walk += ways[this.#below(ways.length)];
      if (!this.#below(STOP_ODDS)) break;
    }
    return faultAtTheEnd(position, walk) ? null : walk;
  }

  async #spend() {
    if (this.#rested - this.#work >= SLICE) {
      this.#rested = this.#work;
      await pause(0, this.#signal);
    }
    return --this.#work >= 0;
  }

  /** @param {number} limit */
  #below(limit) {
    this.#luck = (this.#luck * 48271) % MODULUS;
    return this.#luck % limit;
  }
}
