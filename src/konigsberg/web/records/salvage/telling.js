/** Results that are told among other words, and whom they are about. They are understood or refused. */

import { DRAW } from "../format.js";
import { claimsIn } from "./claims.js";
import * as words from "./words.js";
import { afterLast, endOf, has, isA, matchAt, residue, without } from "./words.js";

const REACH = 120; // Characters.

/** @param {string} text @param {number} at */
export function sentenceBefore(text, at) {
  return afterLast("sentence-end", text.slice(Math.max(0, at - REACH), at));
}

/** @param {import("./items.js").Item} item */
export function leadOf({ row, start }) {
  return sentenceBefore(row.text, start);
}

/** @param {string} row @param {number} start @param {string} clause */
export function isOfAnotherGame(row, start, clause) {
  const lead = matchAt("contrast", clause) ? "" : sentenceBefore(row, start);
  return has("other-game", lead + without("outlook", clause));
}

/**
 * `Result` if the clause may tell this game's. In analysis, only a resignation or time does.
 * @param {string} row @param {{start: number, end: number}} span @param {boolean} inAnalysis
 */
export function resultHinted(row, { start, end }, inAnalysis) {
  const clause = row.slice(start, Math.min(end, start + 400));
  const claim = claimTold(clause);
  const counts = claim && (claim.reason || !inAnalysis);
  return counts && !isOfAnotherGame(row, start, clause) ? "Result" : "";
}

/**
 * The result that a clause tells among other words. Its subject is all that leads up to it.
 * @param {string} clause @returns {import("./claims.js").Claim | null}
 */
export function claimTold(clause) {
  if (!has("outcome", clause)) return null;
  const text = without("emphasis", without("idiom", clause, " ~ "), " ");
  if (has("offering", text) && !has("agreed", text)) {
    if (has("dissent", text)) return null;
    return has("accepts", text) ? { says: DRAW, reason: "agreement" } : { says: "offer" };
  }
  for (const match of text.matchAll(words.regex("%outcome%", "g"))) {
    const [lead, tail] = [text.slice(0, match.index), text.slice(endOf(match))];
    const near = afterLast("connective", lead);
    // What is told as done is undone only by a word straight before it.
    const past = has("past", match[0] + tail.slice(0, 1));
    const done = past || isA("resigns", match[0]);
    const scope = (done && words.search("last-words", near)?.[0]) || near;
    if (has("unreal", scope) || has("no-player", near) || has("reported", lead)) continue;
    const inverted = matchAt("went-to", text, match.index);
    if (inverted) return { says: "wins", subject: text.slice(endOf(inverted)) };
    if (has("unreal-after", tail)) continue;
    const claim = claimsIn(match[0]).find(({ says }) => says) ?? { says: "unclear" };
    const isPlain = (past || has("outcome-lead", near)) && has("outcome-tail", tail);
    if (!isPlain || has("negation", near) || has("unreal", near)) {
      const isIdle = ["wins", "loses"].includes(claim.says) && !(done || has("anybody", text));
      if (isIdle) continue;
      return { says: "unclear" };
    }
    const [{ says }, reason] = [claim, claim.reason || (has("on-time", text) ? "time" : "")];
    if ((says === "1-0" || says === "0-1") && (has("party", near) || isA("name", near.trim()))) {
      // In `Bob 1-0 Ann` the first figure is Bob's, whichever side he played.
      return { says: says === "1-0" ? "wins" : "loses", subject: lead, reason };
    }
    return { says, subject: matchAt("as-side", tail)?.[1] ?? lead, reason };
  }
  return null;
}

/** Whom the words before a verdict are about: nothing for nobody, and null if it is unclear. @param {string} lead @param {string[]} names */
export function subjectIn(lead, names) {
  const known = names.map((name) => {
    const escaped = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    return words.isAscii(name) ? `\\b${escaped}\\b` : escaped;
  });
  const party = new RegExp([...known, words.source("party")].join("|"), "giu");
  for (const text of [afterLast("connective", lead), lead]) {
    const isName = isA("name", text.trim()) && residue(text, "courtesy");
    if (isName && !has("not-a-name", text)) return text.trim();
    const found = [...text.matchAll(party)];
    const [first, last] = [found[0], found.at(-1)];
    if (!last) continue;
    const [before, after] = [text.slice(0, first.index), text.slice(endOf(last))];
    if (!(residue(after, "courtesy") || after.includes(","))) return last[0];
    const between = text.slice(first.index, endOf(last)).replace(party, "");
    const alone = !between.trim() || new Set(found.map(([each]) => each.toLowerCase())).size === 1;
    const opens = !residue(afterLast("connective", before), "courtesy");
    return alone && opens && !has("possessive", after) ? last[0] : null;
  }
  return "";
}
