/** A match as the parameters of an address. */

import { gameParams, openGame, readGame } from "../lib/query.js";
import { clockText, newClock } from "./clock.js";
import { declaredEnding, newMatch, withMoves } from "./match.js";
import { isSeat } from "./seats.js";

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
  const named = ["first", "second"].map((name) => params.get(name) ?? "");
  const first = isSeat(named[0]) ? named[0] : "human";
  // A link to a position shows that position, unless it asks for a computer.
  const alone = first === "human" && !params.has("moves") && !params.has("position");
  const setup = {
    rules: String(game.rules),
    start: String(game.start),
    first,
    second: [named[1], alone ? "easy" : "human"].filter(isSeat)[0],
    seed: /^\d{1,15}$/.exec(params.get("seed") ?? "")?.[0],
    clock: newClock(params.get("clock")),
  };
  const ending = declaredEnding(params.get("result"), params.get("reason"));
  const match = {
    ...withMoves(newMatch(setup), moves),
    declared: fault || game.outcome ? null : ending,
    paused: fault !== null,
    unaided: moves.length === 0 && !ending,
  };
  const badMove = fault && { move: line.moves[moves.length], number: moves.length + 1, fault };
  return { match, badMove, badSeats: named.filter((seat) => seat && !isSeat(seat)) };
}

/** @param {Match} match */
export function toAddress(match) {
  const { first, second, seed, declared, clock } = match;
  return { ...gameParams(match), first, second, seed, clock: clockText(clock), ...declared };
}
