/** A player for three who each play alone. Twin of engine/players/three.py. */

import { region } from "../rules/apart.js";
import { Game, GONE, Position, Rules } from "../rules/index.js";
import { Effort, firstWalks, WORK } from "./effort.js";

const ROOT_SHARE = 24;
const [MOST_CAPTURES, REPLY_TRIES, MOST_TRIALS] = [4, 4, 64];
const MOST_WALKS = 400;
const [MOST_SOLVED, SOLVED_SLOTS] = [6, 18];
/** By how many are in. */
const [WORTH, WORTH_WITH_CAPTURE] = [
  [0, 1000, 750, 500],
  [0, 1000, 1000, 650],
];
const [ROOM, STALE] = [10, 100];

/** Once one of three is out, the rest of the game as a game for two. @param {Game} game */
export function duelOf(game) {
  const { rules, sidesIn } = game.position;
  if (rules.lineup.sides.length < 3 || sidesIn.length > 2) return null;
  const since = game.positions.findIndex(({ pawns }) => pawns.includes(GONE));
  const duel = new Game(asDuel(game.positions[since]));
  for (const move of game.moves.slice(since)) if (!duel.outcome) duel.play(move);
  return duel.outcome ? null : duel;
}

/** The two who are left, with the mover as Cube. @param {Position} position */
function asDuel(position) {
  const { wood, iron, rules } = position;
  const pawns = position.pawn(position.mover) + position.prey;
  return new Position({ pawns, wood, iron }, new Rules({ ...rules, players: "2" }));
}

/**
 * A move at a rung from 1 to 12. With `wins`, it puts nobody out if that leaves it lost.
 * @param {Game} game @param {number} rung @param {number | bigint} seed @param {AbortSignal | undefined} signal
 * @param {((duel: Position) => Promise<boolean>) | null} wins
 */
export async function threeWayMove(game, rung, seed, signal, wins) {
  const [{ position }, work] = [game, WORK[rung - 1]];
  const [search, me] = [new Search(game, work, seed, signal), position.mover];
  const walks = search.someWalks(position, Math.min(Math.floor(work / ROOT_SHARE) + 3, MOST_WALKS));
  const quiet = walks.filter((walk) => !position.prey.includes(walk.slice(-1)));
  const moves = [...position.captures().slice(0, MOST_CAPTURES), ...quiet];
  const options = moves
    .map((move) => ({ move, after: position.after(move), total: 0 }))
    .filter(({ after }) => !inDanger(after, me));
  for (let left = options.length; left > 1; left = Math.ceil(left / 2)) {
    const share = Math.floor(search.work / (8 * left * (32 - Math.clz32(left - 1))));
    const [trials, tried] = [Math.min(Math.max(1, share), MOST_TRIALS), options.slice(0, left)];
    for (let trial = 0; trial < trials && (await search.spend(0)); trial++) {
      for (const option of tried) {
        option.total += (await search.trial(option.after, me)) - STALE * game.visits(option.after);
      }
    }
    options.splice(0, left, ...tried.sort((a, b) => b.total - a.total));
  }
  if (wins && position.rules.board.slots.length - position.bridges.size <= SOLVED_SLOTS) {
    for (const [rank, { move, after }] of options.entries()) {
      if (after.sidesIn.length !== 2) return move;
      if (rank < MOST_SOLVED && !(await wins(asDuel(after)))) return move;
    }
  }
  return options[0]?.move ?? moves[0];
}

/** @param {Position} position @param {number} pawn */
function inDanger(position, pawn) {
  return position.canCapture() && position.reach(position.mover).has(position.pawn(pawn));
}

class Search extends Effort {
  /** What the position comes to when the others have replied. @param {Position} start @param {number} me */
  async trial(start, me) {
    let position = start;
    await this.spend();
    while (position.pawn(me) !== GONE && position.sidesIn.length > 1 && position.mover !== me) {
      if (inDanger(position, me)) return 0;
      position = this.#replied(position);
    }
    const count = position.pawn(me) === GONE ? 0 : position.sidesIn.length;
    if (count < 2 || position.canCapture()) return WORTH_WITH_CAPTURE[count];
    const room = (/** @type {string} */ island) => region(position, island).length;
    return (
      WORTH[count] + ROOM * (room(position.pawn(me)) - Math.max(...[...position.prey].map(room)))
    );
  }

  /** A capture, or else the first of a few random walks that leaves the mover safe. @param {Position} position */
  #replied(position) {
    const [captures, { mover }] = [position.captures(), position];
    for (let tries = 1; ; tries++) {
      this.work -= 2;
      if (captures.length) return position.after(captures[this.below(captures.length)]);
      const walk = this.grown(position, position.pawn(mover)) ?? firstWalks(position, 1)[0];
      const after = position.after(walk);
      if (tries === REPLY_TRIES || !inDanger(after, mover)) return after;
    }
  }
}
