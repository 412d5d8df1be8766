/** Runs a match: the computer's turns and the clocks. It has no DOM, words, address or storage. */

import { childController, isAbort, pause, throwIfAborted } from "../lib/abort.js";
import { openGame } from "../lib/query.js";
import { addTime } from "./clock.js";
import { cutTo, lossBy, newId, play, redo, seatOf, undo } from "./match.js";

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

  /** Whether a person is to move, on the board as it stands. */
  get personToMove() {
    return !this.game.outcome && !this.browsing && this.#seat === "human";
  }

  get thinking() {
    return !(this.game.outcome || this.browsing || this.match.paused || this.#seat === "human");
  }

  /** The side whose clock runs. Clocks start after the first move, and the computer has none. */
  get running() {
    const { clock, paused, moves } = this.match;
    const timed = clock && !paused && moves.length > 0 && this.#seat === "human";
    return timed && !this.game.outcome ? this.game.position.turn : null;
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

  /** @param {string} move */
  play(move) {
    const { present, running } = this;
    let { clock } = present;
    if (clock && running) {
      // A sleeping phone runs no timers.
      if (clock.left[running - 1] === 0) return this.#declare(lossBy(running, "time"));
      clock = addTime(clock, running, clock.increment);
    }
    this.set({ ...play(present, move), clock });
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
    this.#declare(lossBy(side, "resignation"));
  }

  agreeDraw() {
    this.#declare({ result: "1/2-1/2", reason: "agreement" });
  }

  /**
   * The person to move offers the computer a draw. It accepts if the game is going nowhere, unless
   * it knows of a win.
   * @returns {Promise<"accepted" | "early" | "declined">}
   */
  async offerDraw() {
    const { game, signal } = this;
    const earlier = game.positions[game.moves.length - IDLE_MOVES];
    if (!earlier || earlier.bridges.size < game.position.bridges.size) return "early";
    // Unlike `value`, this is quick on any board, and gives no value where it found none.
    const { value } = await this.#options.engine().choose(game, "perfect", { signal });
    throwIfAborted(signal);
    if (value === "loss") return "declined";
    this.agreeDraw();
    return "accepted";
  }

  get #seat() {
    return seatOf(this.match, this.game.position.turn);
  }

  /** @param {import("./match.js").Ending} declared */
  #declare(declared) {
    if (this.game.outcome) return;
    this.change((match) => ({ ...match, ply: match.moves.length, declared }));
  }

  /** @param {unknown} stillness @param {AbortSignal} signal */
  async #think(stillness, signal) {
    const seed = this.match.seed ? Number(this.match.seed) : undefined;
    const [{ move }] = await Promise.all([
      this.#options.engine().choose(this.game, this.#seat, { seed, signal }),
      Promise.resolve(stillness).then(() => pause(LEAST_THOUGHT_MS, signal)),
    ]);
    throwIfAborted(signal);
    this.play(move);
  }

  /** @param {AbortSignal} signal */
  async #watchFlag(signal) {
    const { running, match } = this;
    if (!running || !match.clock) return;
    await pause(1000 * match.clock.left[running - 1], signal);
    const clock = addTime(match.clock, running, -Infinity);
    const declared = lossBy(running, "time");
    this.set({ ...this.match, ply: match.moves.length, clock, declared });
  }
}

/** @param {Match} match @param {Game} [known] an earlier game, whose moves need not be checked again */
function gameOf(match, known) {
  const { rules, start, moves, declared } = match;
  const related = known && String(known.rules) === rules && String(known.start) === start;
  const game = related ? known.copy() : openGame({ rules, start }).game;
  const differs = game.moves.findIndex((move, index) => move !== moves[index]);
  const shared = differs < 0 ? game.moves.length : differs;
  while (game.moves.length > shared || isDeclared(game)) game.undo();
  for (const move of moves.slice(shared)) game.play(move);
  const loser = declared?.result === "1-0" ? 2 : 1;
  if (declared?.reason === "agreement") game.agreeDraw();
  else if (declared?.reason === "time") game.loseOnTime(loser);
  else if (declared) game.resign(loser);
  return game;
}

/** @param {Game} game */
function isDeclared({ outcome }) {
  return ["resignation", "time", "agreement"].includes(outcome?.reason ?? "");
}
