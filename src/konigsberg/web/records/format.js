/** What the format fixes: its limits, marks, and the spellings of its tags and endings. */

import format from "../../records/data/format.json" with { type: "json" };
import { plainSigns, tidy } from "../rules/text.js";

export const LIMITS = format.limits;
/** In the order of PGN's $1 to $6. */
export const MARKS = format.marks;
export const LEADING_TAGS = Object.keys(format.tags);
export const TAG_NAME = String.raw`[\p{L}\p{N}_][\p{L}\p{N}_-]{0,63}`;
/** Who played each pawn. */
export const SEAT_TAGS = format.seats;
export const DRAW = "1/2-1/2";
export const RESULTS = ["1-0", "0-1", DRAW, "*"];
export const THREE_RESULTS = [...format["three-results"], "*"];

/** @param {Record<string, string>} table */
function bySpelling(table) {
  return new Map(
    Object.entries(table).flatMap(([name, all]) => all.split(" ").map((each) => [each, name])),
  );
}

const TAGS = bySpelling(format.tags);
const REASONS = bySpelling(format.reasons);

/** The standard spelling of a known tag. Any other is kept as it is. @param {string} name */
export function tagName(name) {
  return TAGS.get(tidy(name).toLowerCase()) ?? name;
}

/** @param {string} text */
export function reasonNamed(text) {
  const spelling = plainSigns(text).toLowerCase().replace(/^by /, "").trim().replace(/\s+/g, "-");
  return /** @type {import("../rules/index.js").Reason | undefined} */ (REASONS.get(spelling));
}
