/** How a game ended, and who won. */

import { sideLabel } from "./board.js";

const PHRASES = {
  capture: "by capture",
  trapped: "by trapping",
  dead: "as neither side can win",
  repetition: "by repetition",
  agreement: "by agreement",
  resignation: "by resignation",
  time: "on time",
};

/** @typedef {keyof typeof PHRASES} Reason */

export class Outcome {
  /** @param {Reason} reason @param {import("./board.js").Side | null} winner */
  constructor(reason, winner = null) {
    this.reason = reason;
    this.winner = winner;
    this.result = winner ? ["1-0", "0-1"][winner - 1] : "1/2-1/2";
    Object.freeze(this);
  }

  toString() {
    return `${this.winner ? `${sideLabel(this.winner)} wins` : "drawn"} ${PHRASES[this.reason]}`;
  }
}
