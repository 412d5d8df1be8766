/** Cuts text into plain rows, without their markup and with quotations marked. */

import { LIMITS } from "../format.js";
import { tooLarge } from "../problems.js";
import { KEPT } from "./items.js";
import { linesOf } from "./lines.js";
import { countOf, endOf, has, isA, matchAt, regex, rewritten, search } from "./words.js";

/** @typedef {import("./items.js").Row} Row */

const LINK_FIELDS = { rules: "Rules: ", position: "Position: ", moves: "1. ", result: "Result: " };

/** @param {string} text */
export function rowsOf(text) {
  /** @type {Row[]} */
  const rows = [];
  let [gap, inPicture, depth, level, quotes] = [false, false, 0, 0, 0];
  for (const { line, text: whole, kept: all } of linesOf(text)) {
    if (rows.length > LIMITS["loose-items"]) throw tooLarge("loose-items", line);
    const prefix = matchAt("quote-prefix", whole)?.[0] ?? "";
    const rest = whole.slice(prefix.length);
    const isSlots = has("drawn-slots", rest);
    if (isSlots && !inPicture && has("drawn-row", rows.at(-1)?.text ?? "")) rows.pop();
    inPicture = isSlots || (inPicture && has("drawn-row", rest));
    if (inPicture || (isA("rule-line", rest) && rest.trim() !== "*")) {
      gap ||= !rest.includes("|");
      continue;
    }
    const signs = prefix.replaceAll(" ", "").length;
    if (level !== signs) quotes++;
    level = signs;
    let taken = 0;
    for (const part of rest.split(regex("%parts%", ""))) {
      const change = Number(isA("quote-open", part)) - Number(isA("quote-close", part));
      [depth, quotes] = [Math.max(0, depth + change), quotes + Math.abs(change)];
      const [plain, link] = withLinkSpelt(isA("parts", part) ? "" : rewritten(part));
      // Markup may have taken a comment with it.
      const kept = all.slice(taken, taken + countOf(plain, KEPT));
      taken += countOf(part, KEPT);
      if (!plain.trim()) continue;
      const alone = !(depth || level) && (link || has("quote-line", plain));
      if (alone) quotes++;
      const row = { line, text: plain, kept, quote: depth || level || alone ? quotes : 0, gap };
      const before = rows.at(-1);
      if (before && !gap && runsOn(before, row)) {
        before.text += `\n${plain}`;
        before.kept = before.kept.concat(kept);
      } else rows.push(row);
      gap = false;
    }
    const latest = rows.slice(-3).map((row) => row.text.slice(0, 40));
    if (isA("drawn-board", latest.join("\n"))) rows.splice(-3);
  }
  return rows;
}

/** A link to a game, as the fields and moves that it holds. @param {string} text @returns {[string, boolean]} */
function withLinkSpelt(text) {
  const link = search("url", text);
  const query = new URLSearchParams(link?.[0].match(/\?([^#]*)/)?.[1] ?? "");
  if (!link || !(query.get("moves") || query.get("position"))) return [text, false];
  const spelt = Object.entries(LINK_FIELDS)
    .flatMap(([key, lead]) => (query.get(key) ? lead + query.get(key) : []))
    .join(" | ")
    .replace(/[^ -~]/gu, " ");
  return [`${text.slice(0, link.index)} | ${spelt} | ${text.slice(endOf(link))}`, true];
}

/** Whether a walk or a field is broken between the two. Signs down the margin are bullets. @param {Row} before @param {Row} row */
function runsOn({ text: before, quote }, row) {
  if (quote !== row.quote || before.length > 400) return false;
  if (has("open-key", before)) return !has("firm-key", row.text);
  if (!has("runs-from", row.text)) {
    return has("runs-on", before) && !has("framed", before) && /^\s*[A-Za-z]/.test(row.text);
  }
  const bullet = row.text.trimStart().startsWith("- ") && !before.includes(" - ");
  const unfinished = has("ends-in-letter", before) || /[A-Z]{2} ?$/.test(before);
  return unfinished && !bullet && !has("runs-from", before);
}
