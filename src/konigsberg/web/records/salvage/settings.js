/** Rules and starts in prose: whether they are in force, and what may be one in unknown words. */

import { DOUBTFUL, LIKELY, UNLIKELY } from "./items.js";
import { isOfAnotherGame, sentenceBefore } from "./telling.js";
import { has, isA, residue, trimmed, without } from "./words.js";

/** @typedef {import("./items.js").Item} Item */

/** @type {[string, import("./words.js").Name][]} */
const MARKS = [
  ["Position", "start-mark"],
  ["Option", "option-mark"],
  ["Rules", "rules-mark"],
];

/** Whether a position is said to come later. Above all moves, the present one is the start. @param {string} around @param {boolean} underWay */
export function isDiagram(around, underWay) {
  const later = has("later-position", around) || (underWay && has("present", around));
  return later && !has("start-key", around);
}

/**
 * Unlikely for mere talk, and likely where it stands alone or is said to hold.
 * @param {string} row @param {import("./pieces.js").Piece} piece @param {string} around @param {boolean} underWay
 */
export function settingOdds(row, { kind, start, end }, around, underWay) {
  const [text, lead] = [row.slice(start, end), sentenceBefore(row, start)];
  const isRules = kind === "rules" || kind === "option";
  if (kind === "placing" && underWay && !has("start-words", lead + text)) return UNLIKELY;
  if (kind === "position" && isDiagram(around, underWay)) return UNLIKELY;
  if (isRules && (has("not-in-force", around) || has("other-rules", lead))) return UNLIKELY;
  const countsWood = isA("wood", text) && !text.includes("=");
  const alone = !(countsWood || residue(around, "rules-filler"));
  return alone || has(isRules ? "in-force" : "start-words", around) ? LIKELY : DOUBTFUL;
}

/** What a clause may be setting, though it names nothing in a known way. @param {string} row @param {{start: number, end: number}} span */
export function settingHinted(row, { start, end }) {
  const clause = row.slice(start, Math.min(end, start + 400));
  const found = MARKS.find(([, mark]) => has(mark, clause));
  if (!found) return "";
  const around = without(found[1], clause, "\n");
  const isTalk = has("not-in-force", around) || has("supposes", around);
  return isTalk || isOfAnotherGame(row, start, clause) ? "" : found[0];
}

/** In a chat, rules and a taking-back are only proposed, and the other player may say no. @param {Item[]} items */
export function dropWhatIsDeclined(items) {
  /** @type {Item[]} */
  let proposals = [];
  for (const item of items.filter(({ speaker }) => speaker)) {
    if (proposals.length && item.speaker !== proposals[0].speaker && item.name !== "skipped") {
      for (const each of has("dissent", trimmed(item.text)) ? proposals : []) {
        [each.kind, each.name] = ["remark", ""];
      }
      proposals = [];
    }
    const loose = item.kind === "hint" || (item.kind === "field" && !item.isSure);
    const asksBack = item.kind === "correction" && has("takes-back", item.text);
    if (asksBack || (loose && item.name !== "Result")) proposals.push(item);
  }
}
