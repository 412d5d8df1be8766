/** A match as the parameters of an address. */

import { endedBy, gameParams, openGame, readGame } from "../lib/query.js";
import { clockText, newClock } from "./clock.js";
import { declaredEnding, newMatch, withMoves } from "./match.js";
import { isSeat, listSeats, namedSeats, SEAT_NAMES } from "./seats.js";

/** @typedef {import("./match.js").Match} Match */

/**
 * A link with a bad move opens just before it, paused. Bad rules or a bad start throw.
 * @param {URLSearchParams} params
 * @returns {{match: Match, badMove: {move: string, number: number, fault: Error} | null, badSeats: string[]}}
 */
export function fromAddress(params) {
  const line = readGame(params);
  const { game, fault } = openGame(line);
  const { moves } = game;
  const named = SEAT_NAMES.map((name) => params.get(name) ?? "");
  const first = isSeat(named[0]) ? named[0] : "human";
  // A link to a position shows that position, unless it asks for a computer.
  const alone = first === "human" && !params.has("moves") && !params.has("position");
  const setup = {
    rules: String(game.rules),
    start: String(game.start),
    ...namedSeats(named.map((seat) => (isSeat(seat) ? seat : ""))),
    first,
    second: [named[1], alone ? "easy" : "human"].filter(isSeat)[0],
    seed: /^\d{1,15}$/.exec(params.get("seed") ?? "")?.[0],
    clock: newClock(params.get("clock")),
  };
  const ending = { result: params.get("result"), reason: params.get("reason") };
  const declared = fault ? null : declaredEnding(endedBy(game, ending)?.outcome);
  const match = {
    ...withMoves(newMatch(setup), moves),
    declared,
    paused: fault !== null,
    unaided: moves.length === 0 && !declared,
  };
  const badMove = fault && { move: line.moves[moves.length], number: moves.length + 1, fault };
  return { match, badMove, badSeats: named.filter((seat) => seat && !isSeat(seat)) };
}

/** @param {Match} match */
export function toAddress(match) {
  const { seed, declared, clock } = match;
  return {
    ...gameParams(match),
    ...namedSeats(listSeats(match)),
    seed,
    clock: clockText(clock),
    ...declared,
  };
}
