/**
 * Turns chat, prose and untidy records into the parser's input. Each file here is the twin of the
 * one of its name in Python's records/salvage.
 */

import { spellOutTables } from "./fields.js";
import { GameFinder } from "./games.js";
import { itemsOf } from "./phrases.js";
import { rowsOf } from "./rows.js";
import { Boards } from "./walks.js";

/** @param {string} text @param {import("../../rules/index.js").Rules} assumed @param {import("../problems.js").Notices} notices */
export function salvage(text, assumed, notices) {
  const rows = rowsOf(text);
  spellOutTables(rows);
  const texts = rows.flatMap((row) => [row, ...row.kept]).map((each) => each.text);
  return new GameFinder(itemsOf(rows, new Boards(assumed.board, texts)), assumed, notices).games();
}
