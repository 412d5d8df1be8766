/** A game on one device, as a plain value, and the changes that can be made to it. */

/** @typedef {import("../rules/index.js").Side} Side */
/** @typedef {{result: string, reason: string}} Ending */
/**
 * @typedef {object} Match
 * @property {string} id of its one entry among the kept games
 * @property {string} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {number} ply how many of the moves are on the board
 * @property {string[]} undone taken back, and next to be redone first
 * @property {string} first "human" or a level
 * @property {string} second
 * @property {Ending | null} declared a resignation, a fallen flag or an agreed draw
 * @property {boolean} paused whether the computer and the clocks wait
 * @property {string} seed
 * @property {boolean} unaided played here from its first move, with no advice, undo or change of seats
 * @property {import("./clock.js").Clock | null} clock
 */
/** @typedef {Pick<Match, "rules" | "start" | "first" | "second"> & Partial<Pick<Match, "seed" | "clock">>} MatchSetup */

export const SIDES = /** @type {const} */ ([1, 2]);
const DECLARED = [
  "1-0 resignation",
  "0-1 resignation",
  "1-0 time",
  "0-1 time",
  "1/2-1/2 agreement",
];

/** @param {MatchSetup} setup @returns {Match} */
export function newMatch({ rules, start, first, second, seed = "", clock = null }) {
  const play = { moves: [], ply: 0, undone: [], declared: null, paused: false, unaided: true };
  return { id: newId(), rules, start, first, second, seed, clock, ...play };
}

export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** Null for an ending that the moves must show for themselves. @param {string | null} result @param {string | null} reason */
export function declaredEnding(result, reason) {
  return DECLARED.includes(`${result} ${reason}`)
    ? { result: `${result}`, reason: `${reason}` }
    : null;
}

/** @param {number} loser @param {"resignation" | "time"} reason @returns {Ending} */
export function lossBy(loser, reason) {
  return { result: loser === 1 ? "0-1" : "1-0", reason };
}

/** @param {Pick<Match, "first" | "second">} match @param {number} side */
export function seatOf(match, side) {
  return side === 1 ? match.first : match.second;
}

/** @param {Pick<Match, "first" | "second">} match */
export function people(match) {
  return SIDES.filter((side) => seatOf(match, side) === "human");
}

/** @param {Match} match @param {number} side @param {string} seat @returns {Match} */
export function reseat(match, side, seat) {
  const unaided = match.unaided && match.moves.length === 0;
  return { ...match, [side === 1 ? "first" : "second"]: seat, paused: false, unaided };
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

/** Keep so many moves, out of those played and those undone. @param {Match} match @param {number} length @returns {Match} */
export function cutTo(match, length) {
  const line = [...match.moves, ...match.undone];
  // A game whose flag fell can go on only without clocks.
  const clock = match.declared?.reason === "time" ? null : match.clock;
  return { ...withMoves(match, line.slice(0, length), line.slice(length)), clock, unaided: false };
}

/** Back to where a person last chose; null if there is nothing to take back. @param {Match} match @returns {Match | null} */
export function undo(match) {
  if (match.declared) return cutTo(match, match.moves.length);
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
  const opener = match.start.split("/")[1] === "2" ? 2 : 1;
  return people(match).length === 0 || seatOf(match, ply % 2 ? 3 - opener : opener) === "human";
}
