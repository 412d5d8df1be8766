/** Cuts a row into phrases, and tells an aside from a variation. */

import { claimsIn } from "./claims.js";
import { has, residue, without } from "./words.js";

/**
 * @typedef {import("./pieces.js").Piece} Piece
 *
 * @typedef {object} Phrase
 * @property {number} start
 * @property {number} end
 * @property {Piece[]} pieces
 * @property {Piece} closer what ends it; the brackets of an aside have the kind `aside`
 * @property {number} index of the closer, among the row's pieces
 * @property {boolean} aside
 */

const IN_PHRASE = ["walk", "rules", "option", "position", "placing"];
const IN_VARIATION = ["walk", "number", "mark", "kept", "comma", "stop"];
const HORIZON = 200; // Pieces.

/** @param {string} text @param {Piece[]} all @returns {Generator<Phrase>} */
export function* phrasesOf(text, all) {
  let [start, asides] = [0, 0];
  /** @type {Piece[]} */
  let inside = [];
  const stop = { kind: "stop", start: text.length, end: text.length };
  for (const [index, piece] of [...all, stop].entries()) {
    // After words, a ! or a ? ends the sentence.
    const words = text.slice(inside.at(-1)?.end ?? start, piece.start).trim();
    if (IN_PHRASE.includes(piece.kind) || (piece.kind === "mark" && !words)) {
      inside.push(piece);
      continue;
    }
    const aside = asides > 0;
    const opens = piece.kind === "open" && (aside || opensAside(all, index, text));
    const change = Number(opens) - Number(piece.kind === "close" && aside);
    const closer = change ? { ...piece, kind: "aside" } : piece;
    yield { start, end: piece.start, pieces: withLettersGathered(inside), closer, index, aside };
    [inside, start, asides] = [[], piece.end, asides + change];
  }
}

/** Whether the bracket holds words, such as (time trouble), and not a variation. @param {Piece[]} pieces @param {number} index @param {string} text */
function opensAside(pieces, index, text) {
  let [at, played] = [pieces[index].end, false];
  const ahead = pieces.slice(index + 1, index + HORIZON);
  for (const { kind, start, end, form } of ahead) {
    const words = text.slice(at, start);
    if ((residue(words) || has("apology", words)) && !(played && claimsIn(words).length)) {
      return !played || ahead.some((each) => each.kind === "close");
    }
    if (kind === "open") return !played && without("blank", words) !== "";
    if (!IN_VARIATION.includes(kind)) return !played;
    played ||= form === "walk" || (Boolean(form) && ahead[0].kind === "number");
    at = end;
  }
  return !played && without("blank", text.slice(at, at + HORIZON)) !== "";
}

/** Lone letters among words, as in "from F round to B", may spell a walk between them. @param {Piece[]} pieces */
function withLettersGathered(pieces) {
  if (pieces.length < 2 || pieces.some((piece) => piece.form !== "letter")) return pieces;
  const value = pieces.map((piece) => piece.value).join("");
  return [{ ...pieces[0], end: pieces[pieces.length - 1].end, form: "scattered", value }];
}
