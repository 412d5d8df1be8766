/** The case files that Python's reader passes too, and the summary that they compare. */

import { readFileSync } from "node:fs";
import { gameOf, read } from "../../../src/konigsberg/web/records/index.js";
import { DEFAULT_RULES, Position } from "../../../src/konigsberg/web/rules/index.js";

export const CASES = new URL("../../vectors/records/", import.meta.url);

export function caseFile(name) {
  return readFileSync(new URL(name, CASES));
}

/** Each text of habits.txt, with its summary. */
export function* habits() {
  let expected;
  for (const line of String(caseFile("habits.txt")).split("\n")) {
    if (line.startsWith("= ")) expected = line.slice(2);
    else if (line && !line.startsWith("// ")) {
      yield [line.replaceAll("⏎", "\n").replaceAll("⇥", "\t"), expected];
    }
  }
}

export function summary(source, names = false) {
  const { records, problems } = read(source);
  const games = records.map((record) => gameSummary(record, names));
  for (const { code, details, game, line } of problems) {
    games.splice((game ?? 1) - 1, 0, `!${details.cause ?? code}@${line ?? 0}`);
  }
  return games.join(" | ");
}

function gameSummary(record, names) {
  const { start, rules, moves, outcome } = gameOf(record);
  const { First = "?", Second = "?" } = record.tags;
  const parts = [
    !rules.equals(DEFAULT_RULES) && rules,
    !start.equals(Position.start(rules)) && start,
    ...moves,
    outcome?.result,
    outcome?.reason === "time" && "time",
    names && `by ${First} v ${Second}`,
  ];
  return parts.filter(Boolean).join(" ");
}
