/** What each pair of picks is worth to one player. Twin of engine/players/payoffs.py. */

import { REPETITIONS_TO_DRAW, slotOf, stepsOf } from "../rules/index.js";
import { crossed } from "../rules/position.js";

const [WIN, DRAW] = [1000, -20];
const [LEAD, STALE] = [600, 50];
const ENOUGH = 32;

/** @typedef {{walk: string, end: number, touched: bigint, builds: number, changes: Int32Array[]}} Pick */

/** Rows are the player's picks, and columns the opponent's. None of them captures. */
export class Payoffs {
  work = 0;
  /** @type {Map<bigint, number>} */
  #clashes = new Map();

  /** @param {import("../rules/index.js").Game} game @param {number} side @param {string[]} mine @param {string[]} theirs */
  constructor(game, side, mine, theirs) {
    const { position } = game;
    this.game = game;
    this.position = position;
    this.side = side;
    const { islands, slots, neighbours } = position.rules.board;
    this.names = [...islands, ...slots];
    this.size = islands.length;
    this.picks = [mine, theirs].map((walks) => walks.map((walk) => this.#pick(walk)));
    // A map has a mask for each island: first where its bridges lead, then where it can step.
    this.map = this.#mapped(position.bridges);
    for (const [at, island] of [...islands].entries()) {
      for (const to of neighbours[island]) this.map[this.size + at] ^= 1 << islands.indexOf(to);
    }
    this.after = this.map.slice();
  }

  /** @param {number} index */
  row(index) {
    return this.picks[1].map((theirs) => this.#payoff(this.picks[0][index], theirs));
  }

  /** @param {number} index */
  column(index) {
    return this.picks[0].map((mine) => this.#payoff(mine, this.picks[1][index]));
  }

  /** @param {Pick} mine @param {Pick} theirs */
  #payoff(mine, theirs) {
    const bars = mine.touched & theirs.touched;
    if (bars) return this.#clashes.get(bars) ?? this.#clashed(bars);
    this.work++;
    const { rules, bridges, woodLeft } = this.position;
    let [ownWood, theirWood] = [0, 0];
    for (let step = 0; step < this.size && ownWood + theirWood < woodLeft; step++) {
      ownWood += (mine.builds >> step) & 1;
      theirWood += (theirs.builds >> step) & 1;
    }
    const [one, two] = [this.#change(mine, ownWood), this.#change(theirs, theirWood)];
    for (let at = 0; at < one.length; at++) this.after[at] = this.map[at] ^ one[at] ^ two[at];
    const built = bitCount(mine.builds) + bitCount(theirs.builds);
    const mustBuild = bridges.size + built < rules.compulsoryBridges;
    if (rules.earlyCapture || !mustBuild) {
      const wins = this.#flood(0, mine.end, 0, rules.steps) & theirs.end;
      const loses = this.#flood(0, theirs.end, 0, rules.steps) & mine.end;
      if (wins || loses) return ending(wins, loses);
    }
    const own = this.#room(mine.end, theirs.end, mustBuild);
    const other = this.#room(theirs.end, mine.end, mustBuild);
    const visits = built || !(own && other) ? 0 : this.#visits(mine.walk, theirs.walk);
    return visits + 1 >= REPETITIONS_TO_DRAW ? DRAW : lead(own, other) - STALE * visits;
  }

  /** @param {bigint} bars */
  #clashed(bars) {
    this.work++;
    const [own, other] = this.picks.map((picks) => {
      let left = 0;
      for (const { touched } of picks) if (!(touched & bars) && ++left === ENOUGH) break;
      return left;
    });
    const payoff = lead(own, other);
    this.#clashes.set(bars, payoff);
    return payoff;
  }

  /** The islands where the pawn can go, or where it can build if it must. @param {number} pawn @param {number} other @param {boolean} mustBuild */
  #room(pawn, other, mustBuild) {
    const { after, size } = this;
    const room = this.#flood(size, pawn, this.position.rules.through ? 0 : other, null);
    if (!mustBuild) return bitCount(room & ~(pawn | other));
    return after.filter((led, at) => (room >> at) & 1 && at < size && after[size + at] & ~led)
      .length;
  }

  /** @param {number} half where the masks begin @param {number} start @param {number} barrier @param {number | null} steps */
  #flood(half, start, barrier, steps) {
    let [found, front] = [start, start];
    for (let step = 0; front && step !== steps; step++) {
      let ahead = 0;
      for (; front; front &= front - 1) ahead |= this.after[half + 31 - Math.clz32(front & -front)];
      front = ahead & ~(found | barrier);
      found |= front;
    }
    return found;
  }

  /** @param {string} mine @param {string} theirs */
  #visits(mine, theirs) {
    this.work += 4;
    const round = this.side === 1 ? `${mine}+${theirs}` : `${theirs}+${mine}`;
    return this.game.visits(this.position.after(round));
  }

  /** The bits of the map that a walk flips, if it gets so many pieces of wood. @param {Pick} pick @param {number} pieces */
  #change(pick, pieces) {
    if (!pick.changes[pieces]) {
      const { wood, iron, bridges } = this.position;
      const after = crossed({ wood, iron }, pick.walk, wood.length + pieces);
      pick.changes[pieces] = this.#mapped([...bridges, ...after.wood, ...after.iron]);
    }
    return pick.changes[pieces];
  }

  /** An arrow that is given twice cancels out. @param {Iterable<string>} arrows */
  #mapped(arrows) {
    const map = new Int32Array(2 * this.size);
    for (const arrow of arrows) {
      const [from, to] = [this.names.indexOf(arrow[0]), this.names.indexOf(arrow[1])];
      map[from] ^= 1 << to;
      map[this.size + to] ^= 1 << from;
    }
    return map;
  }

  /** @param {string} walk @returns {Pick} */
  #pick(walk) {
    const end = this.names.indexOf(walk[walk.length - 1]);
    let [touched, builds] = [BigInt(1 << end), 0];
    for (const [at, step] of stepsOf(walk).entries()) {
      touched |= BigInt(2 ** this.names.indexOf(slotOf(step)));
      if (!this.position.bridges.has(step)) builds |= 1 << at;
    }
    return { walk, end: 1 << end, touched, builds, changes: [] };
  }
}

/** @param {number} bits @returns {number} */
function bitCount(bits) {
  return bits ? 1 + bitCount(bits & (bits - 1)) : 0;
}

/** For counts of which none means trapped. @param {number} own @param {number} other */
function lead(own, other) {
  return own && other ? Math.floor((LEAD * (own - other)) / (own + other)) : ending(own, other);
}

/** @param {number} mine @param {number} theirs */
function ending(mine, theirs) {
  if (!mine === !theirs) return DRAW;
  return mine ? WIN : -WIN;
}
