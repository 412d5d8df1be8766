/** A move is a string: the islands of a walk, in order. */

import { STANDARD_BOARD } from "./board.js";
import { KonigsbergError } from "./errors.js";
import { MAX_LENGTH, plainSigns, quoted } from "./text.js";

const JOINER = /([\p{L}\p{N}_])\s*(?:-?>|[-→])\s*(?=[\p{L}\p{N}_])/gu;

/** The plain form of `d-e-f`, `D>E>F` or `D→E→F`. Whether it is legal is for a position to say. @param {string} text */
export function parseMove(text, board = STANDARD_BOARD) {
  if (text.length > MAX_LENGTH) {
    const reason = `it has more than ${MAX_LENGTH} characters`;
    throw malformed(text, "length", reason, { limit: MAX_LENGTH });
  }
  const move = /^[A-Z]+$/.test(text) ? text : plainSigns(text).replace(JOINER, "$1").toUpperCase();
  for (const letter of move) {
    if (!board.islands.includes(letter)) {
      const reason = `${quoted(letter)} is not one of the islands A to ${board.last}`;
      throw malformed(text, "island", reason, { text: letter, last: board.last });
    }
  }
  if (move.length < 2)
    throw malformed(text, "short", "a walk names at least two islands, as in DE");
  return move;
}

/** Each step as an arrow: DEF gives DE and EF. @param {string} walk */
export function stepsOf(walk) {
  return [...walk.slice(1)].map((island, index) => walk[index] + island);
}

/** @param {string} text @param {string} cause @param {string} reason */
function malformed(text, cause, reason, details = {}) {
  const sentence = `${quoted(text)} is not a move: ${reason}`;
  const move = text.slice(0, MAX_LENGTH);
  return new KonigsbergError("malformed", sentence, { move, cause, ...details });
}
