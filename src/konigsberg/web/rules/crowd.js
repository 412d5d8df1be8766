/** Three or four pawns, in teams or each alone. They walk and build as two do, but can leave. */

import { KonigsbergError } from "./errors.js";
import { gameOver } from "./faults.js";
import { GONE, pawnLabel } from "./lineup.js";
import { isWithdrawal, parseWithdrawal } from "./move.js";
import { crossed, Position, variants } from "./position.js";
import { invalidPosition } from "./setup.js";

class CrowdPosition extends Position {
  get mover() {
    const { lineup } = this.rules;
    const pawn = lineup.order[this.place - 1];
    return [pawn, ...lineup.pawnsOf(this.turn)].find((each) => this.pawn(each) !== GONE) ?? pawn;
  }

  get prey() {
    const { lineup } = this.rules;
    const opponents = lineup.pawns.filter((pawn) => lineup.sideOf(pawn) !== this.turn);
    return opponents
      .map((pawn) => this.pawn(pawn))
      .filter((island) => island !== GONE)
      .join("");
  }

  get sidesIn() {
    const { lineup, suddenDeath } = this.rules;
    return lineup.sides.filter((side) => {
      const present = lineup.pawnsOf(side).map((pawn) => this.pawn(pawn) !== GONE);
      return suddenDeath ? !present.includes(false) : present.includes(true);
    });
  }

  get outcome() {
    if (!this.over) return null;
    // The text of a finished game does not say how it ended. A capture is taken where it fits.
    const { lineup } = this.rules;
    const captured = lineup.teams || this.pawn(((this.place + 1) % 3) + 1) !== GONE;
    const reason = this.lastLeftBy ?? (captured ? "capture" : "trapped");
    return this.outcomeBy(reason, this.sidesIn[0]);
  }

  /** @param {string} text */
  read(text) {
    return this.#withdraws(text) ? parseWithdrawal(text) : super.read(text);
  }

  /** @param {string} move @returns {Position} */
  after(move) {
    if (this.#withdraws(move)) {
      return this.#changed({
        pawns: withPawn(this.pawns, Number(move.slice(-1)), GONE),
      }).#settled();
    }
    const end = move[move.length - 1];
    const pawns = withPawn(this.pawns.replace(end, GONE), this.mover, end);
    const bridges = crossed(this, move, this.rules.wood);
    return this.#changed({ pawns, place: this.#nextPlace, ...bridges }).#settled();
  }

  /** @param {string} walk @returns {Position} */
  stepped(walk) {
    const pawns = withPawn(this.pawns, this.mover, walk[walk.length - 1]);
    return this.#changed({ pawns, ...crossed(this, walk, this.rules.wood) });
  }

  /** @protected */
  get over() {
    return this.pawns.includes(GONE) && this.sidesIn.length < 2;
  }

  /** @protected @param {string} move */
  faultIn(move) {
    if (!this.#withdraws(move)) return super.faultIn(move);
    const [side, { outcome }] = [Number(move.slice(-1)), this];
    if (outcome) return gameOver(outcome, move);
    if (this.pawn(side) === GONE) {
      const sentence = `${move}: ${pawnLabel(side)} is out already`;
      return new KonigsbergError("game-over", sentence, { move, cause: "out" });
    }
    if (this.sidesIn.length > 2) return null;
    const sentence = `${move}: with two players left, that ends the game and is not a move`;
    return new KonigsbergError("error", sentence, { move, cause: "withdrawal" });
  }

  /** @protected @returns {Position} */
  checked() {
    const { sidesIn, mover, pawns } = this;
    if (!sidesIn.length || (this.rules.suddenDeath && pawns.split(GONE).length > 2)) {
      throw invalidPosition("over", "the game would have ended before so many pawns left");
    }
    if (this.over && sidesIn[0] === this.turn) {
      throw invalidPosition("over", "the game is over, so it cannot be the winner's turn");
    }
    if (this.#settled() === this) return this;
    const state = this.pawn(mover) === GONE ? "has left" : "is trapped, and would have left";
    const sentence = `it is ${pawnLabel(mover)}'s turn, but ${pawnLabel(mover)} ${state}`;
    throw invalidPosition("moved-on", sentence, { pawn: mover });
  }

  /** Pass over pawns that have left, and take off each whose turn comes with no move. @returns {CrowdPosition} */
  #settled() {
    if (this.over) return this;
    if (this.pawn(this.mover) === GONE) return this.#changed({ place: this.#nextPlace }).#settled();
    if (!this.walks().next().done) return this;
    const pawns = withPawn(this.pawns, this.mover, GONE);
    return this.#changed({ pawns, lastLeftBy: "trapped" }).#settled();
  }

  /** @param {Partial<import("./position.js").Parts>} changes */
  #changed(changes) {
    const { pawns, place, wood, iron } = this;
    return this.made(CrowdPosition, {
      pawns,
      place,
      wood,
      iron,
      lastLeftBy: "capture",
      ...changes,
    });
  }

  get #nextPlace() {
    return (this.place % this.rules.lineup.order.length) + 1;
  }

  /** @param {string} text */
  #withdraws(text) {
    return this.rules.lineup.sides.length > 2 && isWithdrawal(text);
  }
}

variants.crowd = CrowdPosition;

/** @param {string} pawns @param {number} pawn @param {string} island */
function withPawn(pawns, pawn, island) {
  return pawns.slice(0, pawn - 1) + island + pawns.slice(pawn);
}
