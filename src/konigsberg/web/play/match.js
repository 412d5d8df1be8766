/** A game on one device, as a plain value, and the changes that can be made to it. */

import { lineupOf } from "../lib/query.js";
import { newId } from "../lib/storage.js";
import { Position, withdrawalOf } from "../rules/index.js";
import { listSeats, namedSeats, SEAT_NAMES } from "./seats.js";

/** @typedef {import("./seats.js").Seats} Seats */
/** @typedef {{result: string, reason: string}} Ending */
/** @typedef {{pawn: number, walk: string}} SecretPick */
/**
 * @typedef {object} Play
 * @property {string} id of its one entry among the kept games
 * @property {string} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {number} ply how many of the moves are on the board
 * @property {string[]} undone taken back, and next to be redone first
 * @property {SecretPick | null} pick the first of a simultaneous round. No address or picture has it.
 * @property {Ending | null} declared a resignation, a fallen flag or an agreed draw
 * @property {boolean} paused whether the computer and the clocks wait
 * @property {string} seed
 * @property {boolean} unaided played here from its first move, with no advice, undo or change of seats
 * @property {import("./clock.js").Clock | null} clock
 */
/** @typedef {Play & Seats} Match Each seat is "human" or a level. */
/** @typedef {Pick<Match, "rules" | "start"> & Seats & Partial<Pick<Match, "seed" | "clock">>} MatchSetup */

/** A seat that is left out is its partner's, or else the second's. @param {MatchSetup} setup @returns {Match} */
export function newMatch(setup) {
  const { rules, start, seed = "", clock } = setup;
  const lineup = lineupOf(rules);
  const seats = lineup.pawns.map(
    (pawn) => seatOf(setup, pawn) || seatOf(setup, lineup.sideOf(pawn)) || setup.second,
  );
  const wound = clock
    ? { ...clock, left: seats.map((_, at) => clock.left[at] ?? clock.base) }
    : null;
  const play = {
    moves: [],
    ply: 0,
    undone: [],
    pick: null,
    declared: null,
    paused: false,
    unaided: true,
  };
  return { id: newId(), rules, start, ...namedSeats(seats), seed, clock: wound, ...play };
}

/** Null for an ending that the moves must show for themselves. @param {{result: string, reason: string | null} | null | undefined} outcome @returns {Ending | null} */
export function declaredEnding(outcome) {
  const { result = "", reason = "" } = outcome ?? {};
  return reason && ["resignation", "time", "agreement"].includes(reason)
    ? { result, reason }
    : null;
}

/** @param {Seats} seats @param {number} pawn */
export function seatOf(seats, pawn) {
  return seats[SEAT_NAMES[pawn - 1]] ?? "";
}

/** The pawns that people play. @param {Seats} seats */
export function people(seats) {
  return listSeats(seats).flatMap((seat, at) => (seat === "human" ? [at + 1] : []));
}

/** The sides that are still in, and have a person. @param {Seats} seats @param {Position} position */
export function peopledSides(seats, { sidesIn, rules }) {
  return sidesIn.filter((side) => people(seats).some((pawn) => rules.lineup.sideOf(pawn) === side));
}

/** A pick stays only with the person who made it. @param {Match} match @param {number} pawn @param {string} seat @returns {Match} */
export function reseat(match, pawn, seat) {
  const unaided = match.unaided && match.moves.length === 0;
  const picker = match.pick?.pawn;
  const pick = picker && picker !== pawn && seatOf(match, picker) === "human" ? match.pick : null;
  return { ...match, [SEAT_NAMES[pawn - 1]]: seat, pick, paused: false, unaided };
}

/** @param {Match} match @param {string[]} moves @param {string[]} [undone] @returns {Match} */
export function withMoves(match, moves, undone = []) {
  return { ...match, moves, ply: moves.length, undone, pick: null, declared: null };
}

/** @param {Match} match @param {string} move @returns {Match} */
export function play(match, move) {
  const undone = match.undone[0] === move ? match.undone.slice(1) : [];
  return { ...withMoves(match, [...match.moves, move], undone), paused: false };
}

/** The second pick makes the round. Between two people the game waits to be handed over. @param {Match} match @param {SecretPick} pick @returns {Match} */
export function withPick(match, pick) {
  if (!match.pick) return { ...match, pick, paused: people(match).length === 2 };
  const picks = pick.pawn === 1 ? [pick, match.pick] : [match.pick, pick];
  return play(match, picks.map(({ walk }) => walk).join("+"));
}

/** Keep so many moves, out of those played and those undone. @param {Match} match @param {number} length @returns {Match} */
export function cutTo(match, length) {
  const line = [...match.moves, ...match.undone];
  // A game whose flag fell can go on only without clocks.
  const endings = [match.declared, ...match.moves.slice(length).map(withdrawalOf)];
  const clock = endings.some((ending) => ending?.reason === "time") ? null : match.clock;
  return { ...withMoves(match, line.slice(0, length), line.slice(length)), clock, unaided: false };
}

/** Back to where a person last chose; null if there is nothing to take back. @param {Match} match @returns {Match | null} */
export function undo(match) {
  const { moves, declared, pick } = match;
  if (declared || (pick && seatOf(match, pick.pawn) === "human"))
    return { ...cutTo(match, moves.length), paused: false };
  const length = stops(match)
    .filter((ply) => ply < moves.length)
    .pop();
  return length === undefined
    ? null
    : { ...cutTo(match, length), paused: people(match).length === 0 };
}

/** @param {Match} match @returns {Match | null} */
export function redo(match) {
  if (match.undone.length === 0 || match.declared) return null;
  return cutTo(match, stops(match).find((ply) => ply > match.moves.length) ?? Infinity);
}

/** Undo and redo pass over the computer's turns, where it would only move again. @param {Match} match */
function stops(match) {
  const line = [...match.moves, ...match.undone];
  const positions = [Position.parse(match.start, match.rules)];
  for (const [ply, move] of line.entries()) positions.push(positions[ply].after(move));
  const here = people(match);
  return positions.flatMap(({ rules, mover }, ply) =>
    here.length === 0 || rules.together || here.includes(mover) ? [ply] : [],
  );
}
