/** Simultaneous play. Each player picks a walk as if it were their turn, and both are shown. */

import { opponent, slotOf } from "./board.js";
import { gameOver } from "./faults.js";
import { parseRound, stepsOf, walksOf } from "./move.js";
import { Outcome } from "./outcome.js";
import { crossed, Position, variants } from "./position.js";

/** Its moves are rounds, such as DEF+GJ. Its text shows neither the bars nor a capture. */
class RoundPosition extends Position {
  /** @param {number} side @returns {Position} */
  view(side) {
    const { pawns, wood, iron, bars } = this;
    return this.made(Position, { pawns, place: side, wood, iron, bars });
  }

  get outcome() {
    const { captors } = this;
    const free = (/** @type {number} */ side) => !this.view(side).walks().next().done;
    const winners = captors.length ? captors : this.sidesIn.filter(free);
    if (winners.length === 2 && !captors.length) return null;
    const reason = captors.length ? "capture" : "trapped";
    return new Outcome(reason, winners.length === 1 ? winners[0] : null);
  }

  /** Whether either player can. */
  canCapture() {
    return !this.captors.length && this.sidesIn.some((side) => this.view(side).canCapture());
  }

  /** The picks of either player that capture. */
  captures() {
    return this.captors.length ? [] : this.sidesIn.flatMap((side) => this.view(side).captures());
  }

  /** @param {string} [begun] */
  *walks(begun) {
    for (const first of this.captors.length ? [] : this.view(1).walks(begun)) {
      for (const second of this.view(2).walks()) yield `${first}+${second}`;
    }
  }

  /** The bars that this round adds: the island where both walks end, and slots both cross. @param {string} move */
  clash(move) {
    if (this.#captorsIn(move).length) return [];
    const touched = (/** @type {string} */ walk) => [walk.slice(-1), ...stepsOf(walk).map(slotOf)];
    const [first, second] = walksOf(move).map(touched);
    return first.filter((bar) => second.includes(bar)).sort();
  }

  /** @param {string} text */
  read(text) {
    return parseRound(text, this.rules.board);
  }

  /** @param {string} move @returns {Position} */
  after(move) {
    const [captors, bars] = [this.#captorsIn(move), [...this.bars, ...this.clash(move)].sort()];
    let bridges = { wood: this.wood, iron: this.iron };
    if (captors.length || bars.length > this.bars.length) {
      return this.made(RoundPosition, { pawns: this.pawns, place: 1, ...bridges, bars, captors });
    }
    const walks = walksOf(move);
    for (let step = 0; walks.some((walk) => step + 1 < walk.length); step++) {
      // The last piece of wood does for both.
      const supply = bridges.wood.length < this.rules.wood ? this.rules.wood + 1 : 0;
      for (const walk of walks) bridges = crossed(bridges, walk.slice(step, step + 2), supply);
    }
    const pawns = walks.map((walk) => walk.slice(-1)).join("");
    return this.made(RoundPosition, { pawns, place: 1, ...bridges });
  }

  /** @param {string} walk @returns {Position} */
  stepped(walk) {
    return this.view(this.pawns.indexOf(walk[0]) + 1).after(walk);
  }

  /** @protected @param {string} move */
  faultIn(move) {
    const [[first, second], { outcome }] = [walksOf(move), this];
    if (outcome) return gameOver(outcome, move);
    return this.view(1).fault(first) ?? this.view(2).fault(second);
  }

  /** @param {string} move */
  #captorsIn(move) {
    const walks = walksOf(move);
    return this.sidesIn.filter((side) => walks[side - 1].endsWith(this.pawn(opponent(side))));
  }
}

variants.rounds = RoundPosition;
