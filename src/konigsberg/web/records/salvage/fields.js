/** Fields such as `Rules: 2023`, however many a line has, and the rules that prose names. */

import { SEAT_TAGS } from "../format.js";
import { claimsIn } from "./claims.js";
import * as words from "./words.js";
import { countOf, has, isA, isName, matchAt, residue, search, trimmed } from "./words.js";

/** @typedef {import("./words.js").Name} Name */

const LONGEST_VALUE = 200;
const FIELDS = /** @type {Name[]} */ (words.WORDS.fields);
const OPTIONS = /** @type {Name[]} */ (words.WORDS.options);
const SETTINGS = /** @type {[Name, string][]} */ (Object.entries(words.WORDS.settings));
/** @type {Record<string, Name | undefined>} */
const VALUE_FORMS = { Rules: "rules-value", Position: "position", Date: "date" };

/** The field that a key or a tag's name stands for, if any. @param {string} key @returns {string} */
export function fieldNamed(key) {
  return FIELDS.find((name) => isA(name, key)) ?? "";
}

/** A field's key, without the signs after it. @param {string} text */
export function keyOf(text) {
  return words.strip(text.split("(")[0], "", '-|>是為为]"*:=,;\t ');
}

/**
 * The field, its value and the value's end, for the key in this span.
 * A key with no colon may be a word of a sentence, so its value has to look right.
 * @param {string} text @param {number} start @param {number} after
 */
export function fieldAt(text, start, after) {
  const [key, firm] = [text.slice(start, after), matchAt("firm-key", text, start) !== null];
  const [name, rest] = [fieldNamed(keyOf(key)), text.slice(after, after + LONGEST_VALUE)];
  const isSide = SEAT_TAGS.includes(name);
  const [begin, form] = [
    rest.length - words.strip(rest, ' \t\n"*[(', "").length,
    firm && isSide ? "whole-name" : VALUE_FORMS[name],
  ];
  const match = form && matchAt(form, text, after + begin);
  if (match) {
    const closed = rest.slice(0, begin).includes("(") && text[words.endOf(match)] === ")";
    return { name, value: match[0], end: words.endOf(match) + Number(closed) };
  }
  let value = rest.slice(0, search("value-end", rest, begin + 1)?.index);
  const cut = isSide && search("han-value-end", value, begin);
  if (cut) value = value.slice(0, cut.index + [...cut[0]][0].length);
  const end = after + value.length;
  value = trimmed(value) || value.trim();
  if (countOf(value, ")") > countOf(value, "(")) value = value.slice(0, value.lastIndexOf(")"));
  let fits = firm && value && !matchAt("option", value);
  if (isSide) {
    const inTable = /[\t|>] *$/.test(key);
    fits = firm || (!has("column", value) && (inTable || (isName(value) && key > "z")));
  } else if (name === "Position") fits = firm && has("broken-position", value);
  else if (name === "Result") fits = claimsIn(value).length > 0 || (firm && value !== "");
  return fits ? { name, value, end } : null;
}

/** Whether what follows `First:` can be a name, and is not what that side says or does. @param {string} value */
export function isNameGiven(value) {
  if (has("no-name-given", value)) return false;
  const claims = isA("han-name", value) ? [] : claimsIn(value);
  if (!claims.every((claim) => residue(claim.subject ?? ""))) return false;
  return residue(value) !== "" || isName(value) || isA("me", value) || isA("side", value);
}

/** The rules that a value or a phrase names, in their notation. The unknown stays as it is. @param {string} given */
export function rulesIn(given) {
  const text = words.fold(given).trim();
  if (isA("option", text) || isA("any-option", text)) return optionIn(text);
  if (!(isA("rules-value", text) || isA("rules-named", text) || isA("edition", text))) return text;
  const edition = search("edition", text)?.[0] ?? "";
  const name = edition.includes("2023") ? "2023" : has("june", edition) ? "2025-06" : "2025-01";
  return [name, ...words.findAll("any-option", text)].join();
}

/** The position that `Cube on A, Cylinder on J` stands for. @param {string} text */
export function placingIn(text) {
  const islands = text.toUpperCase().match(/\b[A-Z]\b/g) ?? [];
  return `${(matchAt("cube", text) ? islands : islands.reverse()).join("")}/1/-/-`;
}

/** @param {string} text */
function optionIn(text) {
  const name = OPTIONS.find((each) => isA(each, text));
  if (!name) return SETTINGS.find(([each]) => isA(each, text))?.[1] ?? text;
  const counted = name === "wood" || name === "steps";
  const value = counted ? words.numberIn(text) : search("rows", text)?.[0];
  return `${name}=${value ?? (has("switched-off", text) ? "no" : "yes")}`;
}

/** Put each column's heading before its cells, unless the table only has moves in order. @param {import("./items.js").Row[]} rows */
export function spellOutTables(rows) {
  /** @type {string[]} */
  let columns = [];
  for (const row of rows) {
    const sign = row.text.length < 4000 && !row.kept.length && row.text.match(/[,;\t|]/)?.[0];
    const cells = sign ? cellsOf(row.text, sign) : [];
    const names = cells.map(fieldNamed).filter(Boolean);
    const mostly = cells.length > 1 && new Set(names).size * 2 > cells.length;
    const isHead = mostly && names.some((name, at) => name !== SEAT_TAGS[at]);
    if (isHead || (names.length && cells.some((cell) => isA("moves-column", cell)))) {
      columns = cells.map((cell) => (isA("moves-column", cell) ? "moves" : fieldNamed(cell)));
      row.text = "";
    } else if (cells.length && cells.length === columns.length) {
      const fields = columns.flatMap((name, at) =>
        cells[at] && name && name !== "moves" ? `${name}: ${cells[at]}` : [],
      );
      const played = cells.filter((_, at) => columns[at] === "moves");
      row.text = [...played.map(() => "Game 1"), ...fields, ...played].join(" | ");
    } else columns = [];
  }
}

/** @param {string} text @param {string} sign */
function cellsOf(text, sign) {
  const cell = words.regex(` ?("(?:[^"]|"")*"|[^${sign}]*) ?[${sign}]`, "g");
  return [...(text + sign).matchAll(cell)].map((match) => trimmed(match[1]));
}

/** @param {string} text */
export function isColumnHeadings(text) {
  if (text.length >= LONGEST_VALUE || text.includes(":") || !has("column", text)) return false;
  return (
    !isA("everyday", trimmed(text)) && !words.without("spacing", words.without("column", text))
  );
}
