/** A player for two sides on boards too large to solve. Twin of engine/players/sampling.py. */

import { deadWhenApart, region } from "../rules/apart.js";
import { GONE, REPETITIONS_TO_DRAW } from "../rules/index.js";
import { Effort, firstWalks, WORK } from "./effort.js";

const ROOT_SHARE = 5;
const [ROOT_MOVES, DEEP_ROOT_MOVES] = [36, 12];
const [INNER_SAMPLE, INNER_MOVES] = [100, 6];
const DEEPEST = 6;
const CLIMB = 25;
const PAWN = 200;

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {{move: string, after: Position, score: number}} Option */

/** A move at a rung from 1 to 12. @param {import("../rules/index.js").Game} game @param {number} rung @param {number | bigint} seed @param {AbortSignal} [signal] */
export async function sampledMove(game, rung, seed, signal) {
  const { position } = game;
  const captures = position.captures();
  const safe = captures.find((capture) => !position.after(capture).canCapture());
  if (safe) return safe;
  const work = Math.floor((2 * WORK[rung - 1]) / position.pawns.length);
  const search = new Search(game, work, seed, signal);
  const ranked = await search.ranked(position, Math.floor(work / ROOT_SHARE) + 1);
  if (!ranked.length) return captures[0] ?? firstWalks(position, 1)[0];
  /** Fresh positions come first, and drawn ones last. @param {Option} option */
  const staleness = ({ after }) =>
    deadWhenApart(after) ? REPETITIONS_TO_DRAW : game.visits(after);
  return search.best(ranked.slice(0, ROOT_MOVES).sort((a, b) => staleness(a) - staleness(b)));
}

/** For the side that has just moved: its pawns and room, less the opponents', their refuges and what is built. @param {Position} after */
function score(after) {
  let total = -2 * after.wood.length - 4 * after.iron.length;
  const [theirs, reach] = [new Set(), new Set()];
  for (const pawn of after.rules.lineup.pawns) {
    if (after.pawn(pawn) === GONE) continue;
    const room = region(after, after.pawn(pawn));
    if (after.rules.lineup.sideOf(pawn) === after.turn) {
      total -= PAWN + 4 * room.length;
      for (const island of room) theirs.add(island);
    } else {
      total += PAWN + 3 * room.length;
      for (const island of after.reach(pawn)) reach.add(island);
    }
  }
  return total - 2 * [...theirs].filter((island) => !reach.has(island)).length;
}

class Search extends Effort {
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
        this.work -= Number(safe);
        found.set(move, safe ? { move, after, score: score(after) } : null);
      }
      return found.get(move);
    };
    const moves = firstWalks(position, count + 1);
    /** @type {Option | null} */
    let base = null;
    for (let index = 0; index < Math.min(count, moves.length) && (await this.spend()); index++) {
      if (moves.length <= count) {
        consider(moves[index]);
        continue;
      }
      // Hill climbing: keep the beginning of a good walk, and grow the rest afresh.
      if (index % CLIMB === 0) base = null;
      const walk = base ? base.move.slice(0, 1 + this.below(base.move.length)) : moves[0][0];
      const option = consider(this.grown(position, walk) ?? moves[index]);
      if (option && (!base || option.score >= base.score)) base = option;
    }
    return [...found.values()].filter((each) => each !== null).sort((a, b) => b.score - a.score);
  }

  /** Whether every move is proved to lose. @param {Position} position @param {number} depth @returns {Promise<boolean>} */
  async #loses(position, depth) {
    if (!(await this.spend())) return false;
    for (const move of position.walks()) {
      if (!(await this.spend())) return false;
      const after = position.after(move);
      if (!(after.canCapture() || (depth && (await this.#wins(after, depth - 1))))) return false;
    }
    return true;
  }

  /** @param {Position} position @param {number} depth */
  async #wins(position, depth) {
    const options = (await this.spend()) ? await this.ranked(position, INNER_SAMPLE) : [];
    for (const option of options.slice(0, INNER_MOVES)) {
      if (await this.#loses(option.after, depth)) return true;
    }
    return false;
  }
}
