/**
 * The exact engine in the browser: the same kernel as Python's, under a twin of `engine/solver.py`.
 *
 * A subject is a Position, which has no history, or a Game, in which a third visit to a position
 * draws. Calls may overlap. Each rejects as soon as its signal aborts.
 */

import { childController, throwIfAborted, unlessAborted } from "../lib/abort.js";
import { gameOver } from "../rules/faults.js";
import { KonigsbergError, REPETITIONS_TO_DRAW } from "../rules/index.js";
import { verdictsFor } from "./book.js";
import kernel from "./kernel.json" with { type: "json" };
import { rungOf } from "./levels.js";
import { mixedPick } from "./mixing.js";
import { moveNamed, positionOf, prepare } from "./packing.js";
import { KernelPool } from "./pool.js";
import { sampledMove } from "./sampling.js";
import { duelOf, threeWayMove } from "./three.js";

export { LEVELS } from "./levels.js";

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {import("../rules/index.js").Game} Game */
/** @typedef {Position | Game} Subject */
/** @typedef {"win" | "draw" | "loss"} Value */
/** @typedef {{signal?: AbortSignal}} Options */

const VALUES = /** @type {Value[]} */ (kernel.values);
/** @type {Record<Value, Value>} */
export const OPPOSITE = { win: "loss", draw: "draw", loss: "win" };
// Each has a table of its own, and a phone has little memory.
const MAX_WORKERS = 2;
const MAX_PLIES = 1000;

export class Engine {
  /** Nothing is loaded before the first question. @param {{workers?: number, book?: boolean}} [options] */
  constructor({ workers, book = true } = {}) {
    const cores = typeof Worker === "undefined" ? 1 : navigator.hardwareConcurrency || MAX_WORKERS;
    this.pool = new KernelPool(workers ?? Math.min(cores, MAX_WORKERS), book);
  }

  /** The value for the player to move. @param {Subject} subject @param {Options} [options] */
  async value(subject, { signal } = {}) {
    if (isRepetition(subject)) return "draw";
    const answer = await this.ask(subject, "VALUE", { first_walk: kernel.NO_WALK }, signal);
    return VALUES[answer.number];
  }

  /**
   * `best` keeps the value, and is null only where there is no move.
   * @param {Subject} subject @param {Options} [options]
   * @returns {Promise<{value: Value, best: string | null}>}
   */
  async solve(subject, { signal } = {}) {
    if (isRepetition(subject)) return { value: "draw", best: null };
    const answer = await this.ask(subject, "SOLVE", {}, signal);
    return { value: VALUES[answer.number], best: chosenMove(answer) };
  }

  /**
   * Each move's value for its player, likeliest best first. Leaving the loop ends the work.
   * @param {Subject} subject @param {Options} [options]
   * @returns {AsyncGenerator<{move: string, value: Value}>}
   */
  async *moveValues(subject, { signal } = {}) {
    const position = positionOf(subject);
    if (position.outcome || isRepetition(subject)) return;
    const known = await this.fromBook(subject, signal);
    for (const value of [...VALUES].reverse()) {
      for (const [move, verdict] of known) if (verdict.value === value) yield { move, value };
    }
    if (known.size) return;
    const [prepared, work] = [prepare(subject), childController(signal)];
    try {
      const candidates = await this.candidates(prepared, work.signal);
      const captures = finalCaptures(position);
      for (const move of captures) yield { move, value: "win" };
      /** @type {ReturnType<KernelPool["run"]>[]} */
      const answers = [];
      for (const [index, { move }] of candidates.entries()) {
        for (const { walk } of candidates.slice(answers.length, index + 4 * MAX_WORKERS)) {
          const fields = { job: kernel.jobs.VALUE, first_walk: walk };
          const answer = this.pool.run({ subject: prepared, fields }, work.signal);
          answer.catch(() => {}); // It is met below in its turn, if the reader stays so long.
          answers.push(answer);
        }
        yield { move, value: OPPOSITE[VALUES[(await answers[index]).number]] };
      }
      const valued = new Set([...captures, ...candidates.map(({ move }) => move)]);
      for (const move of position.legalMoves()) {
        if (!valued.has(move)) yield { move, value: "loss" };
      }
    } finally {
      work.abort();
    }
  }

  /**
   * The moves whose distances the book has, with their plies, the move itself counted.
   * @param {Subject} subject @param {Options} [options] @returns {Promise<Map<string, number>>}
   */
  async knownDistances(subject, { signal } = {}) {
    const known = [...(await this.fromBook(subject, signal))];
    return new Map(known.flatMap(([move, { plies }]) => (plies ? [[move, plies]] : [])));
  }

  /** @param {Subject} subject @param {number} plies @param {Options} [options] */
  winsWithin(subject, plies, { signal } = {}) {
    const limit = Math.min(plies, MAX_PLIES);
    return this.endsWithin(subject, limit - 1 + (limit & 1), signal);
  }

  /** @param {Subject} subject @param {number} plies @param {Options} [options] */
  losesWithin(subject, plies, { signal } = {}) {
    const limit = Math.min(plies, MAX_PLIES);
    return this.endsWithin(subject, limit - (limit & 1), signal);
  }

  /**
   * Plies to the end, where the winner hurries and the loser holds out. `onBound` hears each least
   * distance as it is proved. A draw has neither `plies` nor `best`.
   * @param {Subject} subject @param {Options & {onBound?: (plies: number) => void}} [options]
   * @returns {Promise<{value: Value, plies: number | null, best: string | null}>}
   */
  async distance(subject, { signal, onBound } = {}) {
    const value = await this.value(subject, { signal });
    if (value === "draw") return { value, plies: null, best: null };
    for (let plies = value === "win" ? 1 : 0; ; plies += 2) {
      onBound?.(plies);
      if (await this.endsWithin(subject, plies, signal)) {
        const best = chosenMove(await this.ask(subject, "BEST_AT", { plies }, signal));
        return { value, plies, best };
      }
    }
  }

  /**
   * The moves that allow no capture: captures, then by how few safe replies they leave.
   * @param {Position} position @param {Options} [options]
   */
  async safeMoves(position, { signal } = {}) {
    if (position.outcome) return [];
    const candidates = await this.candidates(prepare(position), signal);
    return [...finalCaptures(position), ...candidates.map(({ move }) => move)];
  }

  /**
   * The same game, level and seed give the same move here as in Python. `value` is the mover's, or
   * null where the level did not solve the position. In simultaneous play the move is the pick of
   * `side`, which anyone who knows the seed can foresee: give none against a person.
   * @param {Game} played @param {string | number} level
   * @param {Options & {seed?: number | bigint, avoidRepetition?: boolean, side?: number}} [options]
   * @returns {Promise<{move: string, value: Value | null}>}
   */
  async choose(played, level = "perfect", { seed, signal, avoidRepetition = true, side } = {}) {
    const rung = rungOf(level);
    if (played.outcome) throw gameOver(played.outcome);
    throwIfAborted(signal);
    const luck = seed ?? Math.floor(Math.random() * 2 ** 53);
    const game = duelOf(played) ?? played.copy(); // The caller's may move on meanwhile.
    const inexact = this.inexactMove(game, rung, luck, side, signal);
    if (inexact) return { move: await inexact, value: null };
    const fields = { seed: luck, plies: game.moves.length, avoid_repetition: avoidRepetition };
    const answer = await this.ask(game, "CHOOSE", { ...rung.style, ...fields }, signal);
    return { move: moveNamed(answer.chosen), value: VALUES[answer.number] ?? null };
  }

  /**
   * A move where the kernel cannot play, and otherwise null.
   * @private
   * @param {Game} game @param {ReturnType<typeof rungOf>} rung @param {number | bigint} seed
   * @param {number} [side] @param {AbortSignal} [signal]
   */
  inexactMove(game, { level, style }, seed, side, signal) {
    const { together, solvable, board } = game.rules;
    if (together) {
      if (side === 1 || side === 2) return mixedPick(game, side, Number(level), seed, signal);
      throw new KonigsbergError("error", "in simultaneous play, say which side picks: 1 or 2");
    }
    if (solvable) return board.large ? sampledMove(game, Number(level), seed, signal) : null;
    const wins = async (/** @type {Position} */ duel) =>
      (await this.value(duel, { signal })) === "win";
    return threeWayMove(
      game,
      Number(level),
      seed,
      signal,
      style.care && !board.large ? wins : null,
    );
  }

  /**
   * @private @param {Subject} subject @param {AbortSignal} [signal]
   * @returns {ReturnType<typeof verdictsFor>}
   */
  async fromBook(subject, signal) {
    const repeated = prepare(subject).contexts.length > 1;
    if (repeated || !this.pool.withBook) return new Map();
    return unlessAborted(verdictsFor(positionOf(subject)), signal);
  }

  /** @private @param {Subject} subject @param {number} plies @param {AbortSignal} [signal] */
  async endsWithin(subject, plies, signal) {
    if (plies < 0 || isRepetition(subject)) return false;
    return (await this.ask(subject, "WITHIN", { plies }, signal)).number > 0;
  }

  /** @private @param {import("./packing.js").KernelSubject} subject @param {AbortSignal} [signal] */
  async candidates(subject, signal) {
    const { listed } = await this.pool.run(
      { subject, fields: { job: kernel.jobs.LIST_SAFE } },
      signal,
    );
    listed.sort((a, b) => a.replies - b.replies);
    return listed.map(({ name, walk }) => ({ move: moveNamed(name), walk }));
  }

  /**
   * @private
   * @param {Subject} subject @param {keyof typeof kernel.jobs} job
   * @param {import("./packing.js").Fields} fields @param {AbortSignal} [signal]
   */
  ask(subject, job, fields, signal) {
    const call = { subject: prepare(subject), fields: { ...fields, job: kernel.jobs[job] } };
    return this.pool.run(call, signal);
  }
}

/** @type {Engine | undefined} */
let shared;

/** The one engine of this page, so that all its parts share what is known. */
export function sharedEngine() {
  shared ??= new Engine();
  return shared;
}

/** The kernel takes any other capture as an ordinary move. @param {Position} position */
function finalCaptures(position) {
  return position.capturesEndGame ? position.captures() : [];
}

/** @param {Subject} subject */
function isRepetition(subject) {
  const position = positionOf(subject);
  return "positions" in subject && subject.visits(position) >= REPETITIONS_TO_DRAW;
}

/** @param {{chosen: number}} answer */
function chosenMove({ chosen }) {
  return chosen ? moveNamed(chosen) : null;
}
