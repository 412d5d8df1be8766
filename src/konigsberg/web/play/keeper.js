/** Keeps a session's match among the browser's games, in step with any other tab that has it open. */

import { openGame, queryOf } from "../lib/query.js";
import { newId, store } from "../lib/storage.js";
import { fromAddress, toAddress } from "./address.js";
import { findGame, listGames, saveGame, watchGames } from "./games.js";
import { declaredEnding, newMatch, withMoves } from "./match.js";
import { recordResult } from "./rating.js";
import { listSeats, namedSeats } from "./seats.js";

/** @typedef {import("./match.js").Match} Match */
/** @typedef {import("./games.js").SavedGame} SavedGame */

/** The query of the game that was last open, after "./". */
export const lastGame = store("last-game", 1, "");

export class Keeper {
  #session;
  /** The match as this tab last read or wrote it. */
  #known;

  /** @param {import("./session.js").Session} session @param {AbortSignal} signal */
  constructor(session, signal) {
    this.#session = session;
    this.#known = findGame(session.match.id) ?? this.#entry();
    watchGames(() => this.follow(), signal);
  }

  /** Store the match if it has changed. @param {boolean} [anyway] also if only its clocks have, or it is new here */
  save(anyway = false) {
    const session = this.#session;
    const { id, moves, undone, pick } = session.match;
    const known = this.#known;
    const unchanged = id === known.id && essence(this.#entry()) === essence(known);
    if (unchanged && !anyway) return;
    // Another tab went on with this game, unheard. Both lines are kept.
    const stored = findGame(id);
    if (stored && id === known.id && isAhead(stored, known)) {
      if (unchanged) return;
      session.match = { ...session.match, id: newId() };
    }
    this.#known = this.#entry();
    if (stored || pick || moves.length + undone.length > 0) saveGame(this.#known);
    if (session.game.outcome) recordResult(session.match, session.game.outcome.winner);
  }

  /** Take up what another tab has played. The computer and the clocks are left to that tab. */
  follow() {
    const stored = findGame(this.#known.id);
    if (!stored || essence(stored) === essence(this.#known)) return;
    if (isAhead(stored, this.#known)) {
      this.#known = stored;
      this.#session.set({ ...matchOf(stored), paused: true });
    } else {
      // Two tabs wrote the list in the same instant, and the other's lacked our last change.
      saveGame(this.#known);
    }
  }

  #entry() {
    return entryOf(this.#session.present, this.#session.game.outcome);
  }
}

/**
 * The kept game that an address means: the one with this id, as it now stands, or else one that
 * has the very moves, players and ending that are asked for.
 * @param {string | null} id
 * @param {Match} asked
 */
export function keptMatch(id, asked) {
  const local = listGames().filter((game) => !game.online);
  const address = (/** @type {Match} */ match) => queryOf(toAddress(match));
  const same = (/** @type {SavedGame} */ game) =>
    game.moves.length > 0 &&
    `${game.moves}` === `${asked.moves}` &&
    address(matchOf(game)) === address(asked);
  const found = local.find((game) => game.id === id) ?? local.find(same);
  return found && matchOf(found);
}

/** The first release kept an unfinished game only as the last address, which names no entry. */
export function keepLastAddress() {
  const params = new URLSearchParams(lastGame.read().slice("./".length));
  if (params.has("game") || !params.has("moves")) return;
  try {
    const { match } = fromAddress(params);
    const kept = keptMatch(null, match);
    if (!kept && !match.declared && !openGame(match).game.outcome) saveGame(entryOf(match, null));
    lastGame.write(`./${queryOf({ ...toAddress(match), game: (kept ?? match).id })}`);
  } catch {
    // An address that never opened holds no game.
  }
}

/** @param {Match} match @param {{result: string, reason: string} | null} outcome @returns {SavedGame} */
function entryOf(match, outcome) {
  const { id, rules, start, moves, undone, pick, seed, unaided, clock } = match;
  const ending = { result: outcome?.result ?? "*", reason: outcome?.reason ?? null };
  const line = {
    id,
    date: new Date().toISOString(),
    rules,
    start,
    moves,
    ...namedSeats(listSeats(match)),
  };
  return { ...line, ...ending, undone, ...(pick && { pick }), seed, unaided, clock };
}

/** @param {SavedGame} game @returns {Match} */
function matchOf(game) {
  const { id, moves, undone, pick = null, unaided = false } = game;
  const declared = declaredEnding(game);
  return { ...withMoves(newMatch(game), moves, undone), id, pick, unaided, declared };
}

/** @param {SavedGame} stored @param {SavedGame} known */
function isAhead(stored, known) {
  return essence(stored) !== essence(known) && stored.date >= known.date;
}

/** All that is lost if one entry replaces another. @param {SavedGame} game */
function essence(game) {
  const { moves, undone = [], pick, result, reason, unaided = false } = game;
  return JSON.stringify([moves, undone, pick, listSeats(game), result, reason, unaided]);
}
