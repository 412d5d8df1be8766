/** The words and signs that people put round their moves. Python reads the same list. */

import WORDS from "../../../records/data/words.json" with { type: "json" };
import { SEAT_TAGS } from "../format.js";

export { WORDS };

/** @typedef {keyof typeof WORDS.patterns} Name */

/** @type {Map<string, RegExp>} */
const compiled = new Map();
const SIGNS = new Map(
  Object.entries(WORDS.signs).flatMap(([plain, all]) => [...all].map((each) => [each, plain])),
);
const SIGN = new RegExp(`[${[...SIGNS.keys()].join("")}]`, "gu");

/** @param {string} text @returns {string} */
export function expanded(text) {
  return text.replace(/%([A-Za-z-]+)%/g, (_, name) => source(name));
}

/** A pattern's text. A list is its alternatives, and `%name%` stands for another pattern. @param {Name} name */
export function source(name) {
  return `(?:${expanded([WORDS.patterns[name]].flat().join("|"))})`;
}

/** Compiled when first needed, and set to look from `at`. @param {string} form @param {string} flags */
export function regex(form, flags, at = 0) {
  const pattern = compiled.get(flags + form) ?? new RegExp(expanded(form), `iu${flags}`);
  compiled.set(flags + form, pattern);
  pattern.lastIndex = at;
  return pattern;
}

/** The first match from `at` on. @param {Name} name @param {string} text */
export function search(name, text, at = 0) {
  return regex(`%${name}%`, "g", at).exec(text);
}

/** The match that begins at `at`. @param {Name} name @param {string} text */
export function matchAt(name, text, at = 0) {
  return regex(`%${name}%`, "y", at).exec(text);
}

/** @param {Name} name @param {string} text @returns {string[]} */
export function findAll(name, text) {
  return text.match(regex(`%${name}%`, "g")) ?? [];
}

/** What follows the last match. @param {Name} name @param {string} text */
export function afterLast(name, text) {
  return text.split(regex(`%${name}%`, "")).at(-1) ?? "";
}

/** @param {RegExpExecArray} match */
export function endOf(match) {
  return match.index + match[0].length;
}

/** @param {Name} name @param {string} text */
export function has(name, text) {
  return search(name, text) !== null;
}

/** @param {Name} name @param {string} text */
export function isA(name, text) {
  return regex(`%${name}%$`, "y").test(text);
}

/** @param {Name} name @param {string} text */
export function without(name, text, put = "") {
  return text.replace(regex(`%${name}%`, "g"), put);
}

/** The line without its markup, and with some turns of phrase put more plainly. @param {string} line */
export function rewritten(line) {
  return WORDS.rewrites.reduce(
    (text, [form, plain]) => text.replace(regex(form, "g"), plain),
    line,
  );
}

/** What is left of a text without its signs and the words that add nothing. @param {string} text @param {Name} [filler] */
export function residue(text, filler = "filler") {
  return without("blank", text) && without("blank", without(filler, text));
}

/** @param {string} text @param {string} left characters to drop there @param {string} [right] */
export function strip(text, left, right = left) {
  let [start, end] = [0, text.length];
  while (start < end && left.includes(text[start])) start++;
  while (start < end && right.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

/** @param {string} text */
export function trimmed(text) {
  return strip(text, " \t\n\"'*_=#|<>[]/\\-+~`,;");
}

/** @param {string} text @param {string} part */
export function countOf(text, part) {
  return text.split(part).length - 1;
}

/** @param {string} text */
export function isAscii(text) {
  return !/[^\0-\x7f]/.test(text);
}

/** The text with ASCII for each full-width form, dash, arrow and quotation mark. @param {string} text */
export function fold(text) {
  return text
    .replace(/[①-➓㈠-㊉]/g, uncircled)
    .replace(/︰/g, ":")
    .normalize("NFKC")
    .replace(/\u20e3/g, ".")
    .replace(/\p{Cf}|\ufe0f/gu, "")
    .replace(/、/g, ",")
    .replace(SIGN, (sign) => SIGNS.get(sign) ?? sign);
}

/** @param {string} sign */
function uncircled(sign) {
  const range = WORDS.circled.find(([first, last]) => first <= sign && sign <= last);
  return range ? ` ${sign.charCodeAt(0) - range.charCodeAt(0) + 1}. ` : sign;
}

/** The first number, in digits or in Chinese, or failing those in English. @param {string} text */
export function numberIn(text) {
  const count = search("count", text)?.[0];
  if (!count) {
    const [spelt, words] = [WORDS.patterns["spelt-count"], text.toLowerCase().split(/[ -]/)];
    return spelt.indexOf(words.find((word) => spelt.includes(word)) ?? "zero");
  }
  if (isAscii(count)) return Number(count);
  /** @param {string} numeral */
  const digit = (numeral) =>
    numeral ? WORDS.numerals.indexOf(numeral.replace(/[兩两]/g, "二")) + 1 : 0;
  const ten = count.lastIndexOf("十");
  return (ten < 0 ? 0 : 10 * (digit(count.slice(0, ten)) || 1)) + digit(count.slice(ten + 1));
}

/** The pawn's number where the text is a pawn's own name, and otherwise 0. @param {string} text */
export function sideNamed(text) {
  return SEAT_TAGS.findIndex((tag) => isA(/** @type {Name} */ (tag), text)) + 1;
}

/** Whether it has the look of a person's name. @param {string} text */
export function isName(text) {
  return (isA("han-name", text) || /^[A-Z][a-z]{1,15}$/.test(text)) && !has("not-a-name", text);
}
