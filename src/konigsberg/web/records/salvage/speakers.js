/** Tells a speaker's name from what is said, even where the name is spelt with islands. */

import { claimsIn } from "./claims.js";
import { has, isA, isName, residue, trimmed, without } from "./words.js";

/** @typedef {import("./pieces.js").Piece} Piece */
/** @typedef {import("./punctuation.js").Phrase} Phrase */

const LONGEST_NAME = 40;
const NOT_BESIDE_A_NAME = ["field", "side", "kept", "heading", "rules", "position"];

/** @param {Piece[]} pieces */
function hasMove(pieces) {
  return pieces.some((piece) => piece.form === "walk");
}

/** The name in a row such as `Ann, 21:05`, which has nothing after the time. @param {string} text @param {Piece[]} pieces */
function nameBeforeStamp(text, pieces) {
  const stamps = pieces.filter((piece) => piece.kind === "stamp");
  if (!stamps.length || text.length > 200) return "";
  if (without("blank", text.slice(stamps[stamps.length - 1].end))) return "";
  if (pieces.some((piece) => NOT_BESIDE_A_NAME.includes(piece.kind))) return "";
  const name = trimmed(without("cites", text.slice(0, stamps[0].start).split("(")[0]));
  return name.length <= LONGEST_NAME && !name.includes(":") && !claimsIn(name).length ? name : "";
}

/** Whether the row shows that this chat puts each name and time above the message. @param {string} text @param {Piece[]} pieces */
export function headsAMessage(text, pieces) {
  return !hasMove(pieces) && residue(nameBeforeStamp(text, pieces)) !== "";
}

/** The name, if the row only says who speaks next. @param {string} row @param {Piece[]} pieces @param {boolean} headed @param {boolean} recurs */
export function authorIn(row, pieces, headed, recurs) {
  const name = nameBeforeStamp(row, pieces);
  if (name) return !hasMove(pieces) || (headed && isA("word", name)) ? name : "";
  if (hasMove(pieces) || pieces.some(({ kind }) => kind !== "walk" && kind !== "colon")) return "";
  const text = row.trim();
  if (text.endsWith(":") && text.length <= LONGEST_NAME && !has("column", text)) {
    return trimmed(without("cites", text).replace(/:$/, ""));
  }
  return recurs && !pieces.length && isName(text) && !claimsIn(text).length ? text : "";
}

/**
 * Where the speaker's name begins that ends the phrase, or else where the phrase ends.
 * @param {string} text @param {Phrase} phrase @param {Piece[]} pieces
 * @param {boolean} opening whether the row has had no move and no number
 * @param {Set<string>} names
 */
export function labelStart(text, phrase, pieces, opening, names) {
  if (phrase.pieces.some(({ kind }) => kind !== "walk" && kind !== "mark")) return phrase.end;
  if (isLabel(text, phrase, pieces, opening, names)) return phrase.start;
  const last = phrase.pieces.at(-1);
  if (phrase.closer.kind !== "colon" || !last) return phrase.end;
  if (text[last.end] === " " && residue(text.slice(last.end, phrase.end))) return last.end;
  return last.form === "odd" ? last.start : phrase.end;
}

/** @param {string} text @param {Phrase} phrase @param {Piece[]} all @param {boolean} opening @param {Set<string>} names */
function isLabel(text, { start, end, pieces, closer, index }, all, opening, names) {
  const afterStamp = all.slice(Math.max(0, index - 4), index).some(({ kind }) => kind === "stamp");
  const [inCell, colon] = [afterStamp && text[closer.start] === "\t", closer.kind === "colon"];
  if (!(colon || inCell || (closer.kind === "stamp" && !pieces.length))) return false;
  const name = trimmed(text.slice(start, end));
  if (!name || name.length > LONGEST_NAME) return false;
  if (!(residue(name) || pieces.length || isA("me", name))) return colon && isName(name);
  if (has("hedge", name) && !(isName(name) || has("aside-label", name))) return false;
  if (!hasMove(pieces)) return !claimsIn(name).length || isName(name) || (colon && opening);
  if (!(opening && isA("word", name))) return false;
  const speaks = trimmed(text.slice(closer.end, closer.end + 40)) !== "";
  const known = names.has(name) || (speaks && (inCell || isA("everyday", name)));
  return known || hasMove(all.slice(index + 1, index + 4));
}
