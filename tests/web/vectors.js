/** The case files that Python's tests read too. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Position } from "../../src/konigsberg/web/rules/index.js";

export function vectorText(file) {
  return readFileSync(new URL(`../vectors/${file}`, import.meta.url), "utf8");
}

/** The rows of a tab-separated file, each as its position and then its other columns. */
export function vectors(name) {
  const rows = vectorText(`${name}.tsv`).split(/\r?\n/).slice(1).filter(Boolean);
  assert.ok(rows.length);
  return rows.map((row) => {
    const [rules, position, ...rest] = row.split("\t");
    return [Position.parse(position, rules), ...rest];
  });
}
