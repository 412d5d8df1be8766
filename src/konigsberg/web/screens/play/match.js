/** A game at this screen, as a plain value, and the changes that can be made to it. */

import { parsePosition } from "../../board/position.js";
import { gameParams, readGame } from "../../lib/query.js";
import { SEATS } from "../../lib/words.js";

/** @typedef {import("../../lib/api.js").Side} Side */
/** @typedef {{result: string, reason: string}} Ending */
/**
 * @typedef {object} Match
 * @property {string} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {number} ply how many of the moves are on the board
 * @property {string[]} undone taken back, and next to be redone first
 * @property {string} first "human" or a level
 * @property {string} second
 * @property {Ending | null} declared a resignation or an agreed draw
 * @property {boolean} paused whether the computer waits
 * @property {string} seed
 */

const SIDES = /** @type {const} */ ([1, 2]);
const DECLARED = [
  "1-0 resignation",
  "0-1 resignation",
  "1-0 time",
  "0-1 time",
  "1/2-1/2 agreement",
];

/** @param {{rules: string, start: string, first: string, second: string, seed?: string}} setup @returns {Match} */
export function newMatch({ rules, start, first, second, seed = "" }) {
  const play = { moves: [], ply: 0, undone: [], declared: null, paused: false };
  return { rules, start, first, second, seed, ...play };
}

/** @param {URLSearchParams} params @returns {Match} */
export function fromAddress(params) {
  const line = readGame(params);
  const seat = (/** @type {string} */ name) => SEATS.find((each) => each === params.get(name));
  const first = seat("first") ?? "human";
  // A link to a position shows that position, unless it asks for a computer.
  const alone = first === "human" && !params.has("moves") && !params.has("position");
  const second = seat("second") ?? (alone ? "easy" : "human");
  const ending = { result: params.get("result") ?? "", reason: params.get("reason") ?? "" };
  const seed = /^\d{1,15}$/.exec(params.get("seed") ?? "")?.[0];
  return {
    ...withMoves(newMatch({ ...line, first, second, seed }), line.moves),
    declared: DECLARED.includes(`${ending.result} ${ending.reason}`) ? ending : null,
  };
}

/** @param {Match} match */
export function toAddress(match) {
  const { first, second, seed, declared } = match;
  return { ...gameParams(match), first, second, seed, ...declared };
}

/** @param {Match} match @param {number} side */
export function seatOf(match, side) {
  return side === 1 ? match.first : match.second;
}

/** @param {Match} match */
export function people(match) {
  return SIDES.filter((side) => seatOf(match, side) === "human");
}

/** @param {Match} match @param {string[]} moves @param {string[]} [undone] @returns {Match} */
export function withMoves(match, moves, undone = []) {
  return { ...match, moves, ply: moves.length, undone, declared: null };
}

/** @param {Match} match @param {string} move @returns {Match} */
export function play(match, move) {
  const undone = match.undone[0] === move ? match.undone.slice(1) : [];
  return { ...withMoves(match, [...match.moves, move], undone), paused: false };
}

/** Keep so many moves, out of those played and those undone. @param {Match} match @param {number} length */
export function cutTo(match, length) {
  const line = [...match.moves, ...match.undone];
  return withMoves(match, line.slice(0, length), line.slice(length));
}

/** Back to where a person last chose; null if there is nothing to take back. @param {Match} match @returns {Match | null} */
export function undo(match) {
  if (match.declared) return withMoves(match, match.moves, match.undone);
  const length = [1, 2].map((back) => match.moves.length - back).find((ply) => isStop(match, ply));
  if (length === undefined || length < 0) return null;
  return { ...cutTo(match, length), paused: people(match).length === 0 };
}

/** @param {Match} match @returns {Match | null} */
export function redo(match) {
  if (match.undone.length === 0 || match.declared) return null;
  const next = match.moves.length + 1;
  return cutTo(match, isStop(match, next) ? next : next + 1);
}

/** Undo and redo pass over the computer's turns, where it would only move again. @param {Match} match @param {number} ply */
function isStop(match, ply) {
  const opener = parsePosition(match.start).turn;
  return people(match).length === 0 || seatOf(match, ply % 2 ? 3 - opener : opener) === "human";
}
