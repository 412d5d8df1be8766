/** Runs a match: the computer's turns and the clocks. It has no DOM, words, address or storage. */

import { passageTo } from "../board/passage.js";
import { childController, isAbort, pause, throwIfAborted } from "../lib/abort.js";
import { endedBy, openGame } from "../lib/query.js";
import { newId } from "../lib/storage.js";
import { addTime } from "./clock.js";
import { cutTo, declaredEnding, people, play, redo, seatOf, undo, withPick } from "./match.js";

/** @typedef {import("./match.js").Match} Match */
/** @typedef {import("../rules/index.js").Game} Game */
/**
 * @typedef {object} Options
 * @property {Match} match
 * @property {() => Pick<import("../engine/index.js").Engine, "choose">} engine asked for only when the computer is needed
 * @property {AbortSignal} signal
 * @property {() => unknown} onChange the computer moves only after any promise that this gives
 */

/** An instant reply is hard to follow. */
const LEAST_THOUGHT_MS = 350;
/** Time to read why a pawn has left. */
const NEWS_MS = 1800;
/** A game is going nowhere after so many moves in a row that build nothing. */
export const IDLE_MOVES = 4;

export class Session {
  /** Why the computer could not move, after which it is paused. @type {unknown} */
  error = null;
  #options;
  #work = new AbortController();
  /** When the running clock was last read into the match, in milliseconds. @type {number | null} */
  #since = null;

  /** Nothing happens until `start`. @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.match = options.match;
    /** After all the moves, wherever the board stands. It is replaced, and never changed. */
    this.game = gameOf(this.match);
  }

  /** Aborts when the match changes. Whatever waits for the engine must heed it. */
  get signal() {
    return this.#work.signal;
  }

  get browsing() {
    return this.match.ply < this.match.moves.length;
  }

  /** The pawn that is to move or pick. People pick first, so the computer's pick is nowhere to be found. */
  get acting() {
    const { match, game } = this;
    if (!game.rules.together) return game.position.mover;
    return match.pick ? 3 - match.pick.pawn : (people(match)[0] ?? 1);
  }

  /** Whether one person has picked, and the other has yet to take the device. */
  get handingOver() {
    const { match } = this;
    return Boolean(match.pick) && match.paused && people(match).length === 2 && !this.game.outcome;
  }

  /** Whether a person is to move, on the board as it stands. */
  get personToMove() {
    return !(this.game.outcome || this.browsing || this.handingOver) && this.#seat === "human";
  }

  get thinking() {
    return !(this.game.outcome || this.browsing || this.match.paused || this.#seat === "human");
  }

  /** The pawn whose clock runs. Clocks start after the first move, and the computer has none. */
  get running() {
    const { clock, paused, moves } = this.match;
    const timed = clock && !paused && moves.length > 0 && this.#seat === "human";
    return timed && !this.game.outcome ? this.acting : null;
  }

  /** The match, with its clocks as they stand now. @returns {Match} */
  get present() {
    const { match, running } = this;
    if (!match.clock || !running || this.#since === null) return match;
    const spent = Math.max(0, Date.now() - this.#since) / 1000;
    return { ...match, clock: addTime(match.clock, running, -spent) };
  }

  start() {
    this.set(this.match);
  }

  /** Every change goes through here, and drops all that was under way for the match before it. @param {Match} match */
  set(match, /** @type {unknown} */ error = null) {
    if (this.#options.signal.aborted) return;
    this.game = gameOf(match, this.game);
    this.#work.abort();
    this.#work = childController(this.#options.signal);
    [this.match, this.error, this.#since] = [match, error, Date.now()];
    const { signal } = this;
    const stillness = this.#options.onChange();
    if (signal.aborted) return;
    const turn = this.thinking ? this.#think(stillness, signal) : this.#watchFlag(signal);
    turn.catch((cause) => isAbort(cause) || this.set({ ...this.present, paused: true }, cause));
  }

  /** @param {(match: Match) => Match | null} change null changes nothing */
  change(change) {
    const changed = change(this.present);
    if (changed) this.set(changed);
  }

  /** @param {string} walk of the pawn that is acting */
  play(walk) {
    const { present, running, acting } = this;
    let { clock } = present;
    if (clock && running) {
      // A sleeping phone runs no timers.
      if (clock.left[running - 1] === 0) return this.#flagFalls(running);
      clock = addTime(clock, running, clock.increment);
    }
    const { together } = this.game.rules;
    this.set({
      ...(together ? withPick(present, { pawn: acting, walk }) : play(present, walk)),
      clock,
    });
  }

  undo() {
    this.change(undo);
  }

  redo() {
    this.change(redo);
  }

  /** @param {number} ply */
  browse(ply) {
    this.change((match) => ({ ...match, ply }));
  }

  /** Go on from the position on the board. A finished game stays as it was, and this is another. */
  playFromHere() {
    const id = this.game.outcome ? newId() : this.match.id;
    this.change((match) => ({ ...cutTo(match, match.ply), id, paused: false }));
  }

  /** The player has had advice. Nothing that is under way is dropped. */
  noteAid() {
    if (!this.match.unaided) return;
    this.match = { ...this.match, unaided: false };
    this.#options.onChange();
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.change((match) => ({ ...match, paused }));
  }

  /** @param {number} side */
  resign(side) {
    this.#declare((game) => game.resign(side));
  }

  agreeDraw() {
    this.#declare((game) => game.agreeDraw());
  }

  /**
   * The person to move offers the computer a draw. It would accept if the game is going nowhere, unless
   * it knows of a win.
   * @returns {Promise<"accepted" | "early" | "declined">}
   */
  async askForDraw() {
    const { game, signal } = this;
    const earlier = game.positions[game.moves.length - IDLE_MOVES];
    if (!earlier || earlier.bridges.size < game.position.bridges.size) return "early";
    if (game.rules.together) return "accepted";
    // Unlike `value`, this is quick on any board, and gives no value where it found none.
    const { value } = await this.#options.engine().choose(game, "perfect", { signal });
    throwIfAborted(signal);
    return value === "loss" ? "declined" : "accepted";
  }

  get #seat() {
    return seatOf(this.match, this.acting);
  }

  /** One of three players leaves by a move, and the others play on. @param {(game: Game) => void} end */
  #declare(end, match = this.present) {
    if (this.game.outcome) return;
    const [game, ply] = [this.game.copy(), match.moves.length];
    end(game);
    const withdrawal = game.moves[ply];
    this.set(
      withdrawal
        ? play(match, withdrawal)
        : { ...match, ply, pick: null, declared: declaredEnding(game.outcome) },
    );
  }

  /** @param {number} pawn */
  #flagFalls(pawn) {
    const { match } = this;
    const clock = match.clock && addTime(match.clock, pawn, -Infinity);
    this.#declare((game) => game.loseOnTime(game.rules.lineup.sideOf(pawn)), { ...match, clock });
  }

  /** @param {unknown} stillness @param {AbortSignal} signal */
  async #think(stillness, signal) {
    const { match, game, acting } = this;
    // With a seed, a person could read the computer's pick in another tab, or by undoing a round.
    const secret = game.rules.together && people(match).length > 0;
    const seed = match.seed && !secret ? Number(match.seed) : undefined;
    const side = game.rules.together ? acting : undefined;
    const least = passageTo(game).falls.length ? NEWS_MS : LEAST_THOUGHT_MS;
    const [{ move }] = await Promise.all([
      this.#options.engine().choose(game, this.#seat, { seed, side, signal }),
      Promise.resolve(stillness).then(() => pause(least, signal)),
    ]);
    throwIfAborted(signal);
    this.play(move);
  }

  /** @param {AbortSignal} signal */
  async #watchFlag(signal) {
    const { running, match } = this;
    if (!running || !match.clock) return;
    await pause(1000 * match.clock.left[running - 1], signal);
    this.#flagFalls(running);
  }
}

/** @param {Match} match @param {Game} [known] an earlier game, whose moves need not be checked again */
function gameOf(match, known) {
  const { rules, start, moves, declared } = match;
  const related = known && String(known.rules) === rules && String(known.start) === start;
  const game = related ? known.copy() : openGame({ rules, start }).game;
  const differs = game.moves.findIndex((move, index) => move !== moves[index]);
  const shared = differs < 0 ? game.moves.length : differs;
  while (game.moves.length > shared || (declaredEnding(game.outcome) && !game.position.outcome))
    game.undo();
  for (const move of moves.slice(shared)) game.play(move);
  return (declared && endedBy(game, declared)) ?? game;
}
