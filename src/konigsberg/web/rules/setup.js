/** An unchecked set-up: reading one from text, and the faults that keep it from being a position. */

import { slotOf } from "./board.js";
import { KonigsbergError } from "./errors.js";
import { GONE } from "./lineup.js";
import { clipped, MAX_LENGTH, plainSigns, quoted } from "./text.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {{pawns: string, place: number, wood: readonly string[], iron: readonly string[]}} Setup */

/** @param {string} text @param {Rules} rules @returns {Setup} */
export function parseSetup(text, rules) {
  if (text.length > MAX_LENGTH)
    throw invalidPosition("format", `it has more than ${MAX_LENGTH} characters`);
  const fields = plainSigns(text).toUpperCase().split("/");
  if (fields.length !== 4) {
    const sentence = `${quoted(text)} is not PAWNS/SIDE/WOOD/IRON, as in ${rules.start}/1/-/-`;
    throw invalidPosition("format", sentence);
  }
  const [pawns, side, wood, iron] = fields.map((field) => field.trim());
  checkCount(pawns, rules);
  checkPlace(side, rules);
  return { pawns, place: Number(side), wood: arrowsIn(wood), iron: arrowsIn(iron) };
}

/** The notation, whether or not the set-up is valid. @param {Setup} setup */
export function formatSetup({ pawns, place, wood, iron }) {
  const lists = [wood, iron].map((arrows) => [...arrows].sort().join(",") || "-");
  return [pawns, place, ...lists].join("/");
}

/** @param {Setup} setup @param {Rules} rules */
export function checkSetup(setup, rules) {
  checkPawns(setup.pawns, rules);
  checkPlace(String(setup.place), rules);
  checkBridges(setup, rules);
}

/** @param {string} pawns @param {Rules} rules */
function checkPawns(pawns, rules) {
  checkCount(pawns, rules);
  const [{ board }, crowd] = [rules, rules.start.length > 2];
  for (const island of pawns) {
    if (crowd && island === GONE) continue;
    if (!board.neighbours[island]) {
      const sentence = `${quoted(island)} is not one of the islands A to ${board.last}`;
      throw invalidPosition("pawns", sentence, { last: board.last });
    }
    if ((crowd || rules.together) && pawns.split(island).length > 2) {
      throw invalidPosition("shared", `two pawns stand on ${island}`, { island });
    }
  }
}

/** @param {string} pawns @param {Rules} rules */
function checkCount(pawns, { start, board }) {
  const count = start.length;
  if ([...pawns].length === count) return;
  const example = `as in ${start}, not ${quoted(pawns)}`;
  throw count === 2
    ? invalidPosition("pawns", `the pawns are two islands, ${example}`, { last: board.last })
    : invalidPosition("pawn-count", `the ${count} pawns are each an island or -, ${example}`, {
        count,
        start,
      });
}

/** @param {string} side @param {Rules} rules */
function checkPlace(side, { together, lineup }) {
  const last = together ? 1 : lineup.order.length;
  if (/^[1-9]$/.test(side) && Number(side) <= last) return;
  const allowed = ["always 1 in simultaneous play", "1 or 2"][last - 1] ?? `from 1 to ${last}`;
  const sentence = `the side to move is ${allowed}, not ${quoted(side)}`;
  throw last === 2
    ? invalidPosition("side", sentence)
    : invalidPosition("place", sentence, { last });
}

/** @param {Setup} setup @param {Rules} rules */
function checkBridges({ wood, iron }, { board, wood: supply, together }) {
  const slots = new Set();
  for (const arrow of [...wood, ...iron]) {
    if (!board.arrows.has(arrow)) {
      throw invalidPosition("no-such-slot", `there is no slot ${quoted(arrow)}`, {
        slot: clipped(arrow),
      });
    }
    const slot = slotOf(arrow);
    if (slots.has(slot))
      throw invalidPosition("slot-twice", `the slot ${slot} is named twice`, { slot });
    slots.add(slot);
  }
  const counts = { wood: wood.length, supply };
  const laid = `${wood.length} wooden bridges stand and the supply is ${supply}`;
  const sharedLastPiece = together && supply > 0 ? 1 : 0;
  if (wood.length > supply + sharedLastPiece) throw invalidPosition("too-much-wood", laid, counts);
  if (iron.length && wood.length < supply) {
    throw invalidPosition("early-iron", `it has iron while wood is left: ${laid}`, counts);
  }
}

/** @param {string} field */
function arrowsIn(field) {
  if (!field) throw invalidPosition("format", "a list of bridges is empty; write - for none");
  return field === "-" ? [] : field.split(",").map((arrow) => arrow.trim());
}

/** @param {string} cause @param {string} sentence */
export function invalidPosition(cause, sentence, details = {}) {
  const message = `invalid position: ${sentence}`;
  return new KonigsbergError("invalid-position", message, { cause, ...details });
}
