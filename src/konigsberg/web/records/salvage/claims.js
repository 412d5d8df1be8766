/** Statements of a result. Only a whole statement is one: "Cube cannot win" is a remark. */

import * as words from "./words.js";
import { endOf, has, isA, matchAt } from "./words.js";

/**
 * @typedef {object} Claim
 * @property {string} says a score, `wins`, `loses`, `draw`, `offer`, `unclear`, or nothing if only `reason` is given
 * @property {string} [subject]
 * @property {string} [reason]
 * @typedef {[claim: Claim | null, end: number] | null} Found
 * @typedef {import("./words.js").Name} Name
 */

const LONGEST = 80;
/** @type {Name[]} */
const SUBJECTS = ["side", "me", "you", "someone", "usually-first", "usually-second", "colour"];
/** @type {[Name, string][]} */
const SCORES = [
  ["first-score", "1-0"],
  ["second-score", "0-1"],
  ["drawn-score", "1/2-1/2"],
];
/** @type {[Name, Claim | null][]} */
const DRAWS = [
  ["agreed", { says: "1/2-1/2", reason: "agreement" }],
  ["drawn", { says: "draw" }],
];
/** @type {[Name, Claim | null][]} */
const EXTRAS = [
  ["by-time", { says: "", reason: "time" }],
  ["by-resignation", { says: "", reason: "resignation" }],
  ["by-play", null],
  ["courtesy", null],
  ["blank", null],
];
/** @type {[Name, Claim][]} */
const VERDICTS = [
  ["times-out", { says: "loses", reason: "time" }],
  ["resigns", { says: "loses", reason: "resignation" }],
  ["wins", { says: "wins" }],
  ["loses", { says: "loses" }],
];

/** Whether it gives a result, at least to one who knows the players. @param {Claim} claim */
export function isWhole({ says, subject }) {
  return Boolean(subject) || says === "draw" || says.includes("1");
}

/** What the text claims, if it holds nothing else but courtesies. @param {string} given @returns {Claim[]} */
export function claimsIn(given) {
  const text = words.strip(given, " \t\"'_=#|<>[]-~`,;.!");
  if (text === "*") return [{ says: "*" }];
  if (text.length > LONGEST) return [];
  if (isA("offer", text)) return [{ says: "offer" }];
  const claims = [];
  for (let at = 0; at < text.length; ) {
    const found = claimAt(text, at);
    if (!found) return [];
    if (found[0]) claims.push(found[0]);
    at = found[1];
  }
  return claims;
}

/**
 * Where the statement of a result begins that ends the text, or else the text's length.
 * @param {string} text @param {boolean} endsPhrase @param {string} following
 */
export function claimStart(text, endsPhrase, following) {
  if (text.length > 200 || !words.without("spacing", text)) return text.length;
  if (!endsPhrase) return isA("score", text.trim()) ? 0 : text.length;
  // Chinese parts its phrases with spaces too.
  const before = text.slice(0, Math.max(0, text.trimEnd().lastIndexOf(" ")));
  const apart = has("ends-in-han", before) && words.residue(before) && !has("hedge", before);
  const isOwn = words.isName(before.trim()) || claimsIn(before).length;
  const start = apart && !isOwn ? before.length : 0;
  const claims = start && text.slice(start).trim() === "1/2" ? [] : claimsIn(text.slice(start));
  const doubted = has("qualifies", following) && !claims.some((claim) => claim.reason);
  return claims.length && !doubted ? start : text.length;
}

/** @param {[Name, Claim | null][]} forms @param {string} text @param {number} at @returns {Found} */
function firstOf(forms, text, at) {
  for (const [name, claim] of forms) {
    const match = matchAt(name, text, at);
    if (match) return [claim, endOf(match)];
  }
  return null;
}

/** @param {string} text @param {number} at @returns {Found} */
function claimAt(text, at) {
  const score = matchAt("score", text, at);
  if (score) {
    const says =
      SCORES.find(([name]) => isA(name, score[0]))?.[1] ??
      words.without("half", words.without("to", score[0], "-"), "1/2");
    return [{ says }, endOf(score)];
  }
  let found = firstOf(DRAWS, text, at);
  for (const name of SUBJECTS) {
    const subject = matchAt(name, text, at);
    found ??= subject && verdictOn(subject[0], text, endOf(subject));
  }
  found ??= verdictOn("", text, at) ?? firstOf(EXTRAS, text, at);
  const verdict = found ? null : words.search("verdict", text, at + 1);
  if (!verdict || isA("word", text.slice(verdict.index - 1, verdict.index + 1))) return found;
  const name = words.trimmed(text.slice(at, verdict.index));
  const isSubject = isA("any-name", name) && !has("in-no-name", name);
  return isSubject ? verdictOn(name, text, verdict.index) : null;
}

/** @param {string} subject @param {string} text @param {number} at @returns {Found} */
function verdictOn(subject, text, at) {
  const [claim, end] = firstOf(VERDICTS, text, at + Number(text[at] === " ")) ?? [null, 0];
  if (!claim) return null;
  const won = claim.reason === "time" && matchAt("wins", text, end);
  if (won) return [{ ...claim, subject, says: "wins" }, endOf(won)];
  // The figures in `Bob won 1-0` do not tell which side he played.
  const margin = subject && !claim.reason && matchAt("margin", text, end);
  return [{ ...claim, subject }, margin ? endOf(margin) : end];
}
