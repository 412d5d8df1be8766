/** Zero-sum matrix games. Twin of engine/players/matrix.py, operation for operation. */

/** The weights of a mix add up to about this. */
export const WHOLE = 10000;
const TINY = 1e-9;

/** The best mix of rows, for whom the payoffs are, and the best mix of columns. @param {number[][]} payoffs */
export function equilibrium(payoffs) {
  const [height, width] = [payoffs.length, payoffs[0].length];
  const least = Math.min(...payoffs.map((row) => Math.min(...row)));
  const span = Math.max(...payoffs.map((row) => Math.max(...row))) - least + 1;
  const table = payoffs.map((row, index) => [
    ...row.map((payoff) => (payoff - least) / span + 1),
    1 + index * 1e-7,
  ]);
  const costs = [...payoffs[0].map(() => -1), 0];
  table.push(costs);
  const down = payoffs.map((_, index) => index);
  const across = payoffs[0].map((_, index) => height + index);
  for (;;) {
    const lowest = Math.min(...costs.slice(0, width));
    if (lowest >= -TINY) break;
    const column = costs.indexOf(lowest);
    const limits = table.map((line) => (line[column] > TINY ? line[width] / line[column] : 1 / 0));
    const row = limits.indexOf(Math.min(...limits));
    pivot(table, row, column);
    [down[row], across[column]] = [across[column], down[row]];
  }
  const amounts = Array(height + width).fill(0);
  for (const [at, pick] of across.entries()) if (pick < height) amounts[pick] = costs[at];
  for (const [at, pick] of down.entries()) if (pick >= height) amounts[pick] = table[at][width];
  const weights = amounts.map((amount) => Math.floor((amount / costs[width]) * WHOLE + 0.5));
  return [weights.slice(0, height), weights.slice(height)];
}

/** @param {number[][]} table @param {number} row @param {number} column */
function pivot(table, row, column) {
  const [scaled, divisor] = [table[row], table[row][column]];
  scaled[column] = 1;
  for (let at = 0; at < scaled.length; at++) scaled[at] /= divisor;
  for (const line of table) {
    if (line === scaled) continue;
    const factor = line[column];
    line[column] = 0;
    for (let at = 0; at < line.length; at++) line[at] -= factor * scaled[at];
  }
}
