/** The levels, from the ladder that Python reads too. A named level plays exactly as its rung does. */

import ladder from "../../engine/players/ladder.json" with { type: "json" };
import { KonigsbergError } from "../rules/errors.js";

const names = Object.entries(ladder.names);
const rungs = ladder.rungs.map((row, index) => {
  const level = String(index + 1);
  const { rating, ...style } = Object.fromEntries(row.map((n, at) => [ladder.columns[at], n]));
  return { level, name: names.find(([, rung]) => rung === level)?.[0] ?? null, rating, style };
});

/** The twelve rungs, weakest first. */
export const LEVELS = rungs.map(({ level, name, rating }) => ({ level, name, rating }));

/** @param {string | number} level a rung or a name */
export function rungOf(level) {
  const rung = rungs.find((each) => [each.level, each.name].includes(String(level)));
  if (!rung) throw new KonigsbergError("error", `unknown level ${level}`, { level });
  return rung;
}
