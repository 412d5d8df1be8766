/** An unchecked set-up: reading one from text, and the faults that keep it from being a position. */

import { slotOf } from "./board.js";
import { KonigsbergError } from "./errors.js";
import { clipped, MAX_LENGTH, plainSigns, quoted } from "./text.js";

/** @typedef {{cube: string, cylinder: string, turn: number, wood: readonly string[], iron: readonly string[]}} Setup */

/** @param {string} text @param {import("./board.js").Board} board @returns {Setup} */
export function parseSetup(text, board) {
  if (text.length > MAX_LENGTH)
    throw invalid("format", `it has more than ${MAX_LENGTH} characters`);
  const fields = plainSigns(text).toUpperCase().split("/");
  if (fields.length !== 4) {
    throw invalid(
      "format",
      `${quoted(text)} is not PAWNS/SIDE/WOOD/IRON, as in ${board.start}/1/-/-`,
    );
  }
  const [pawns, side, wood, iron] = fields.map((field) => field.trim());
  const [cube, cylinder, third] = pawns;
  if (!cylinder || third) {
    const sentence = `the pawns are two islands, as in ${board.start}, not ${quoted(pawns)}`;
    throw invalid("pawns", sentence, { last: board.last });
  }
  if (side !== "1" && side !== "2") throw badSide(side);
  return { cube, cylinder, turn: Number(side), wood: arrowsIn(wood), iron: arrowsIn(iron) };
}

/** The notation, whether or not the set-up is valid. @param {Setup} setup */
export function formatSetup({ cube, cylinder, turn, wood, iron }) {
  const lists = [wood, iron].map((arrows) => [...arrows].sort().join(",") || "-");
  return [cube + cylinder, turn, ...lists].join("/");
}

/** @param {Setup} setup @param {import("./rules.js").Rules} rules */
export function checkSetup({ cube, cylinder, turn, wood, iron }, { board, wood: supply }) {
  for (const island of [cube, cylinder]) {
    if (!board.neighbours[island]) {
      const sentence = `${quoted(island)} is not one of the islands A to ${board.last}`;
      throw invalid("pawns", sentence, { last: board.last });
    }
  }
  if (turn !== 1 && turn !== 2) throw badSide(String(turn));
  const slots = new Set();
  for (const arrow of [...wood, ...iron]) {
    if (!board.arrows.has(arrow)) {
      throw invalid("no-such-slot", `there is no slot ${quoted(arrow)}`, { slot: clipped(arrow) });
    }
    const slot = slotOf(arrow);
    if (slots.has(slot)) throw invalid("slot-twice", `the slot ${slot} is named twice`, { slot });
    slots.add(slot);
  }
  const counts = { wood: wood.length, supply };
  const laid = `${wood.length} wooden bridges stand and the supply is ${supply}`;
  if (wood.length > supply) throw invalid("too-much-wood", laid, counts);
  if (iron.length && wood.length < supply) {
    throw invalid("early-iron", `it has iron while wood is left: ${laid}`, counts);
  }
}

/** @param {string} field */
function arrowsIn(field) {
  if (!field) throw invalid("format", "a list of bridges is empty; write - for none");
  return field === "-" ? [] : field.split(",").map((arrow) => arrow.trim());
}

/** @param {string} side */
function badSide(side) {
  return invalid("side", `the side to move is 1 or 2, not ${quoted(side)}`);
}

/** @param {string} cause @param {string} sentence */
function invalid(cause, sentence, details = {}) {
  const message = `invalid position: ${sentence}`;
  return new KonigsbergError("invalid-position", message, { cause, ...details });
}
