/**
 * A player for simultaneous play. It is given only the rounds that were shown, never a pick.
 * Twin of engine/players/mixing.py.
 */

import { Effort, WORK } from "./effort.js";
import { equilibrium, WHOLE } from "./matrix.js";
import { Payoffs } from "./payoffs.js";

const PICKS = [1, 2, 3, 4, 6, 9, 14, 24, 50, 120, 300, 1000];
const [PASSES, WORN, HOPE] = [4, 3, 20];
const [PAIRS_A_UNIT, SUMS_A_PAIR] = [5, 4];

/** @typedef {import("../rules/index.js").Game} Game */

/** A pick at a rung from 1 to 12. Whoever knows the seed can work it out. @param {Game} game @param {number} side @param {number} rung @param {number | bigint} seed @param {AbortSignal} [signal] */
export async function mixedPick(game, side, rung, seed, signal) {
  const [weights, luck] = [await mix(game, side, rung, seed, signal), new Effort(game, 0, seed)];
  luck.fork(side);
  let [ticket, index] = [luck.below(sum(weights.map(([, weight]) => weight))), 0];
  while (ticket >= weights[index][1]) ticket -= weights[index++][1];
  return weights[index][0];
}

/** The picks that it draws from, with their weights. @param {Game} game @param {number} side @param {number} rung @param {number | bigint} seed @param {AbortSignal} [signal] @returns {Promise<[string, number][]>} */
export async function mix(game, side, rung, seed, signal) {
  const { position } = game;
  const [capture] = position.view(side).captures();
  if (capture) return [[capture, WHOLE]];
  const effort = new Effort(game, WORK[WORK.length - 1], seed, signal);
  effort.fork(2 + side);
  const [mine, all] = [side, 3 - side].map((s) =>
    effort.someWalks(position.view(s), PICKS[rung - 1]),
  );
  const theirs = all.filter((pick) => !pick.endsWith(position.pawn(side)));
  if (!theirs.length) return [[mine[0], WHOLE]];
  const [oracle, weights] = [
    new Oracle(new Payoffs(game, side, mine, theirs), effort),
    mine.map(() => 0),
  ];
  for (let pass = 0; pass < PASSES && (!pass || effort.work >= 0); pass++) {
    const costs = weights.map((weight) => Math.floor((WORN * weight) / WHOLE));
    for (const [row, weight] of await oracle.solve(costs)) weights[row] += weight;
  }
  return mine.flatMap((pick, row) => (weights[row] ? [[pick, weights[row]]] : []));
}

/** The rows and columns that have been worth a look, with their payoffs. */
class Oracle {
  /** @type {Map<number, number[]>} */
  #rows = new Map();
  /** @type {Map<number, number[]>} */
  #columns = new Map();
  #payoffs;
  #effort;

  /** @param {Payoffs} payoffs @param {Effort} effort */
  constructor(payoffs, effort) {
    this.#payoffs = payoffs;
    this.#effort = effort;
  }

  /** The weights of rows, in the mix that guarantees most when each row has a cost. @param {number[]} costs */
  async solve(costs) {
    const [rows, columns, payoffs] = [this.#rows, this.#columns, this.#payoffs];
    /** @type {number[][]} */
    let best = [];
    let [row, column, guaranteed] = [0, 0, -1 / 0];
    do {
      if (!rows.has(row)) rows.set(row, hopeful(payoffs.row(row)));
      if (!columns.has(column)) columns.set(column, payoffs.column(column));
      const among = [...columns.keys()];
      const [own, other] = equilibrium(
        [...rows].map(([each, line]) => among.map((at) => line[at] - costs[each])),
      );
      const weights = [...rows.keys()].map((each, at) => [each, own[at]]);
      const risks = blend(rows, own);
      const chances = blend(columns, other).map((chance, each) => chance - costs[each] * WHOLE);
      [row, column] = [chances.indexOf(Math.max(...chances)), risks.indexOf(Math.min(...risks))];
      const least = risks[column] - sum(weights.map(([each, weight]) => weight * costs[each]));
      if (least > guaranteed) [best, guaranteed] = [weights, least];
      const sums = rows.size * columns.size + risks.length + chances.length;
      const work = Math.floor((payoffs.work + Math.floor(sums / SUMS_A_PAIR)) / PAIRS_A_UNIT);
      payoffs.work = 0;
      if (!(await this.#effort.spend(work))) break;
    } while (!rows.has(row) || !columns.has(column));
    return best;
  }
}

/** With a little for what the pick does against one at random. @param {number[]} line */
function hopeful(line) {
  const hope = Math.floor(sum(line) / (HOPE * line.length));
  return line.map((payoff) => payoff + hope);
}

/** The payoffs of a mix of these lines. @param {Map<number, number[]>} lines @param {number[]} weights */
function blend(lines, weights) {
  const listed = [...lines.values()];
  const totals = listed[0].map(() => 0);
  for (const [index, line] of listed.entries()) {
    if (weights[index])
      for (let at = 0; at < line.length; at++) totals[at] += weights[index] * line[at];
  }
  return totals;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
