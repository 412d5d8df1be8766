/** How a game ended, and who won. */

import { TWO } from "./lineup.js";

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
  /** @param {Reason} reason @param {import("./board.js").Side | null} winner @param {readonly number[]} out of three sides, the one that had left before the others drew */
  constructor(reason, winner = null, lineup = TWO, out = []) {
    this.reason = reason;
    this.winner = winner;
    this.lineup = lineup;
    const scorers = winner ? [winner] : lineup.sides.filter((side) => !out.includes(side));
    /** Each side's share of the point. */
    this.scores = lineup.sides.map((side) => Number(scorers.includes(side)) / scorers.length);
    this.result = this.scores.map((score) => (score % 1 ? `1/${scorers.length}` : score)).join("-");
    Object.freeze(this);
  }

  toString() {
    const { winner, lineup, reason } = this;
    if (!winner) return `drawn ${PHRASES[reason]}`;
    const verb = lineup.pawnsOf(winner).length > 1 ? "win" : "wins";
    return `${lineup.label(winner)} ${verb} ${PHRASES[reason]}`;
  }
}
