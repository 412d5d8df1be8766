/** A move is a string: the islands of a walk, in order. Two variants have moves of other kinds. */

import { STANDARD_BOARD } from "./board.js";
import { KonigsbergError } from "./errors.js";
import { MAX_LENGTH, plainSigns, quoted } from "./text.js";

const JOINER = /([\p{L}\p{N}_])\s*(?:-?>|[-→])\s*(?=[\p{L}\p{N}_])/gu;

/** The plain form of `d-e-f`, `D>E>F` or `D→E→F`. Whether it is legal is for a position to say. @param {string} text */
export function parseMove(text, board = STANDARD_BOARD) {
  checkLength(text);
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

/** In simultaneous play, Cube's pick and Cylinder's: DEF+GJ. @param {string} text */
export function parseRound(text, board = STANDARD_BOARD) {
  checkLength(text);
  const picks = plainSigns(text).split("+");
  if (picks.length === 2) return picks.map((pick) => parseMove(pick, board)).join("+");
  throw malformed(text, "round", "a round has a walk for each player, as in DEF+GJ");
}

/** One of three players leaves, and the others play on: resign:2, or time:2. @param {string} text */
export function parseWithdrawal(text) {
  checkLength(text);
  const parts = /^(resign|time) ?: ?([123])$/i.exec(plainSigns(text));
  if (parts) return `${parts[1].toLowerCase()}:${parts[2]}`;
  throw malformed(text, "withdrawal", "write who leaves as in resign:2 or time:2");
}

/** Whether the text is meant as a withdrawal, rightly or not. @param {string} text */
export function isWithdrawal(text) {
  return /[:：]/.test(text);
}

/** Who leaves by this move and why, if it is a withdrawal. @param {string} move @returns {{side: number, reason: "resignation" | "time"} | null} */
export function withdrawalOf(move) {
  const reason = move.startsWith("time") ? "time" : "resignation";
  return isWithdrawal(move) ? { side: Number(move.slice(-1)), reason } : null;
}

/** A plain move is one walk. A round has two, and a withdrawal none. @param {string} move */
export function walksOf(move) {
  return isWithdrawal(move) ? [] : move.split("+");
}

/** Each step as an arrow: DEF gives DE and EF. @param {string} walk */
export function stepsOf(walk) {
  return [...walk.slice(1)].map((island, index) => walk[index] + island);
}

/** @param {string} text */
function checkLength(text) {
  if (text.length > MAX_LENGTH) {
    const reason = `it has more than ${MAX_LENGTH} characters`;
    throw malformed(text, "length", reason, { limit: MAX_LENGTH });
  }
}

/** @param {string} text @param {string} cause @param {string} reason */
function malformed(text, cause, reason, details = {}) {
  const sentence = `${quoted(text)} is not a move: ${reason}`;
  const move = text.slice(0, MAX_LENGTH);
  return new KonigsbergError("malformed", sentence, { move, cause, ...details });
}
