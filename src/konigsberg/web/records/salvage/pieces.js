/** Finds the pieces of a row that are more than words: walks, numbers, fields and punctuation. */

import { LIMITS, SEAT_TAGS } from "../format.js";
import { tooLarge } from "../problems.js";
import { fieldAt, isNameGiven } from "./fields.js";
import { KEPT } from "./items.js";
import { spellingAt } from "./walks.js";
import { endOf, has, isName, matchAt, regex, residue, strip, WORDS } from "./words.js";

/**
 * @typedef {object} Piece
 * @property {string} kind
 * @property {number} start
 * @property {number} end
 * @property {string} [form] of a walk
 * @property {string} [value] a walk's letters, or a field's value
 * @property {number[]} [breaks]
 * @property {string} [name] of a field
 * @property {number} [valueEnd]
 */

const KINDS = Object.keys(WORDS.pieces);
const ANY_PIECE = Object.values(WORDS.pieces)
  .map((form) => `(${form})`)
  .join("|");

/** @param {import("./items.js").Row} row @param {import("./walks.js").Boards} boards */
export function piecesOf({ text, line }, boards) {
  /** @type {Piece[]} */
  const pieces = [];
  let seated = false;
  for (let [count, at, depth] = [0, 0, 0]; count < LIMITS["line-items"]; count++) {
    const match = regex(ANY_PIECE, "g", at).exec(text);
    if (!match) return pieces;
    const [kind, start, end] = [KINDS[match.indexOf(match[0], 1) - 1], match.index, endOf(match)];
    /** @type {Piece} */
    let piece = { kind, start, end };
    const before = pieces.at(-1);
    const between = text.slice(Math.max(before?.end ?? 0, start - 40), start);
    if (kind === "key" || kind === "loose") piece = field(piece, text);
    else if (kind === "word") {
      const numbered = before?.kind === "number" && !between.trim();
      const found = spellingAt(text, start, end, boards, numbered);
      if (found) piece = { kind: "walk", start, ...found };
    } else if (kind === "digits") piece = bareNumber(piece, text, between, depth);
    else if (isAmongWords(piece, text, between)) piece.kind = "word";
    depth = Math.max(0, depth + Number(kind === "open") - Number(kind === "close"));
    if (!["word", "digits", "whole", "link"].includes(piece.kind)) pieces.push(piece);
    at = piece.end;
    if (piece.kind === "side" && isOnlyAName(piece, text, seated)) {
      at = piece.valueEnd ?? at;
      pieces.push({ kind: "name", start: piece.end, end: at });
    }
    seated ||= piece.kind === "side" && piece.value !== "";
  }
  throw tooLarge("line-items", line);
}

/** Whether its value can be no move, and what follows is no part of what that side says. @param {Piece} side @param {string} text @param {boolean} afterAnother */
function isOnlyAName({ value = "", valueEnd = 0 }, text, afterAnother) {
  const looks = isName(value) || (afterAnother && !has("speech", value));
  return looks && has("no-islands", value) && !text.slice(valueEnd, valueEnd + 2).includes("(");
}

/** Whether what looks like a heading or the result `*` is only part of what stands before it. @param {Piece} piece @param {string} text @param {string} before */
function isAmongWords({ kind, start }, text, before) {
  if (kind === "star") return start > 0 && !` ",)${KEPT}`.includes(text[start - 1]);
  return kind === "heading" && residue(before) !== "";
}

/** Digits number a move only where nothing else stands beside them. @param {Piece} piece @param {string} text @param {string} before @param {number} depth */
function bareNumber(piece, text, before, depth) {
  const { start, end } = piece;
  const after = matchAt("after-number", text, end);
  if (!after || strip(before, ' "[*#>-') || end - start > 5) return piece;
  const closes = after[0] === ")";
  return closes && depth ? piece : { kind: "number", start, end: end + Number(closes) };
}

/** A side's key stays apart from its value, which may yet prove to be a move. @param {Piece} key @param {string} text @returns {Piece} */
function field({ start, end }, text) {
  const found = fieldAt(text, start, end);
  if (!found) {
    return { kind: "word", start, end: start + (matchAt("word", text, start)?.[0].length ?? 1) };
  }
  const { name, value, end: valueEnd } = found;
  if (!SEAT_TAGS.includes(name)) return { kind: "field", start, ...found };
  return { kind: "side", start, end, name, value: isNameGiven(value) ? value : "", valueEnd };
}
