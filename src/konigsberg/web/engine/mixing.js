/**
 * A player for simultaneous play. It is given only the rounds that were shown, never a pick.
 * Twin of engine/players/mixing.py.
 */

import { Effort } from "./effort.js";
import { equilibrium, WHOLE } from "./matrix.js";
import { Payoffs, T, WIN } from "./payoffs.js";

const PICKS = [1, 2, 3, 4, 6, 9, 14, 24, 50, 120, 300, 1000];
const WORK = 100000;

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
  const effort = new Effort(game, WORK, seed, signal);
  effort.fork(2 + side);
  const [mine, all] = [side, 3 - side].map((s) =>
    effort.someWalks(position.view(s), PICKS[rung - 1]),
  );
  const theirs = all.filter((pick) => !pick.endsWith(position.pawn(side)));
  if (!theirs.length) return [[mine[0], WHOLE]];
  const weights = await solved(new Payoffs(game, position, side, mine, theirs), effort);
  return weights.filter(([, weight]) => weight).map(([row, weight]) => [mine[row], weight]);
}

/** @param {Payoffs} payoffs @param {Effort} effort */
async function solved(payoffs, effort) {
  /** @type {Map<number, number[]>[]} */
  const [rows, columns] = [new Map(), new Map()];
  /** @type {number[][]} */
  let best = [];
  let [row, column, guaranteed] = [0, 0, -2 * WIN * WHOLE];
  while (!rows.has(row) || !columns.has(column)) {
    payoffs.work = 0;
    if (!rows.has(row)) {
      const line = payoffs.row(row);
      const hope = Math.floor(sum(line) / (T.HOPE * line.length));
      rows.set(
        row,
        line.map((payoff) => payoff + hope),
      );
    }
    if (!columns.has(column)) columns.set(column, payoffs.column(column));
    const among = [...columns.keys()];
    const [own, other] = equilibrium([...rows.values()].map((line) => among.map((at) => line[at])));
    const [risks, chances] = [blend(rows, own), blend(columns, other)];
    const least = Math.min(...risks);
    if (least > guaranteed)
      [best, guaranteed] = [[...rows.keys()].map((each, at) => [each, own[at]]), least];
    [row, column] = [chances.indexOf(Math.max(...chances)), risks.indexOf(least)];
    const size = rows.size * columns.size;
    if (
      !(await effort.spend(
        payoffs.work +
          Math.floor((size * (rows.size + columns.size)) / 100) +
          ((risks.length + chances.length) >> 3),
      ))
    )
      break;
  }
  return best;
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
