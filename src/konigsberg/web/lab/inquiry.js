/** All that the lab asks about one rule set, and what is known of it so far. */

import { Position } from "../rules/index.js";
import { caseOf, firstMoveGroups, plainest, startCases, supplyCases } from "./cases.js";
import { signOf } from "./notebook.js";
import { GAMES_WANTED, measuresOf, PAIRINGS, sampleGame } from "./samples.js";

/** @typedef {import("./cases.js").Case} Case */
/** @typedef {import("./notebook.js").Sign} Sign */
/** @typedef {import("./agenda.js").Question} Question */
/** @typedef {{total: number, open: number} & Record<Sign, number>} Tally `open` have no answer yet */

/** With more slots than 4-3-4 has, one start can take minutes. */
const MOST_QUICK_SLOTS = 20;
/** On any board but the smallest, four pawns take hours. */
const MOST_SLOTS_FOR_FOUR = 12;
const START_EFFORT = 100;

export class Inquiry {
  /** @param {import("../rules/index.js").Rules} rules @param {import("./notebook.js").Notebook} notebook */
  constructor(rules, notebook) {
    this.rules = rules;
    this.notebook = notebook;
    this.plain = plainest(rules);
    const slots = rules.board.slots.length;
    this.exact = !rules.board.large && (rules.players !== "2v2" || slots <= MOST_SLOTS_FOR_FOUR);
    this.slow = this.exact && slots > MOST_QUICK_SLOTS;
    this.start = caseOf(rules);
    this.supplies = this.exact ? supplyCases(rules) : [];
    this.starts = this.exact ? startCases(rules) : [];
    this.moves = this.exact ? this.start.position.legalMoves() : [];
  }

  /** Who wins with best play, if that is known. @param {Case} [which] */
  sign({ key } = this.start) {
    return /** @type {Sign | undefined} */ (this.notebook.values.get(key));
  }

  /** A sign or `?` for each of `moves`. */
  get moveSigns() {
    const kept = this.notebook.moves.get(`${this.plain}`);
    return kept?.length === this.moves.length ? kept : "?".repeat(this.moves.length);
  }

  /** @param {"moves" | "supplies" | "starts"} part @returns {Tally} */
  tally(part) {
    const signs = part === "moves" ? [...this.moveSigns] : this[part].map((it) => this.sign(it));
    const [cube, draws, cylinder] = [..."1=2"].map(
      (sign) => signs.filter((it) => it === sign).length,
    );
    const total = signs.length;
    return { total, open: total - cube - draws - cylinder, 1: cube, "=": draws, 2: cylinder };
  }

  /** How many first moves are known to keep Cube's win or draw. */
  get holding() {
    const sign = this.sign();
    return sign && sign !== "2" ? this.tally("moves")[sign] : 0;
  }

  get measures() {
    return measuresOf(this.#games("even"), this.#games("uneven"));
  }

  /** Whether every figure is final. */
  get complete() {
    const parts = /** @type {const} */ (["moves", "supplies", "starts"]);
    const played = (/** @type {string} */ pairing) => this.#games(pairing).length >= GAMES_WANTED;
    return parts.every((part) => !this.tally(part).open) && Object.keys(PAIRINGS).every(played);
  }

  /** The questions of each stage. The other exact ones wait for the start's, which tells the most. */
  questions() {
    const distance = (/** @type {Case} */ { position }) =>
      Math.abs(position.rules.wood - this.rules.wood);
    const nearestFirst = [...this.supplies].sort((a, b) => distance(a) - distance(b));
    return {
      start: this.exact ? [{ ...this.#valueQuestion(this.start), ready: () => true }] : [],
      moves: this.exact ? firstMoveGroups(this.plain).map((it) => this.#moveQuestion(it)) : [],
      games: Object.entries(PAIRINGS).flatMap(([name, levels]) =>
        this.#gameQuestions(name, levels),
      ),
      supplies: nearestFirst.map((each) => this.#valueQuestion(each)),
      starts: this.starts.map((each) => this.#valueQuestion(each)),
    };
  }

  /** What the questions that wait for the start's have in common. */
  get afterStart() {
    return {
      board: this.rules.board,
      slow: this.slow,
      ready: () => !this.exact || Boolean(this.sign()),
    };
  }

  /** @param {Case} which @returns {Question} */
  #valueQuestion(which) {
    const { position, key } = which;
    return {
      ...this.afterStart,
      key,
      effort: START_EFFORT,
      done: () => Boolean(this.sign(which)),
      ask: async (engine, signal) => {
        this.notebook.values.set(key, signOf(await engine.value(position, { signal }), 1));
      },
    };
  }

  /** @param {{move: string, places: number[]}} group @returns {Question} */
  #moveQuestion({ move, places }) {
    return {
      ...this.afterStart,
      key: `${this.plain} move ${move}`,
      done: () => this.moveSigns[places[0]] !== "?",
      ask: async (engine, signal) => {
        const after = Position.start(this.plain).after(move);
        // Where Cube is lost, so is every move.
        const lost = this.sign() === "2";
        const sign = lost ? "2" : signOf(await engine.value(after, { signal }), 2);
        const signs = [...this.moveSigns].map((old, at) =>
          lost || places.includes(at) ? sign : old,
        );
        this.notebook.moves.set(`${this.plain}`, signs.join(""));
      },
    };
  }

  /** @param {string} pairing @param {string[]} levels @returns {Question[]} */
  #gameQuestions(pairing, levels) {
    const { board } = this.rules;
    return Array.from({ length: GAMES_WANTED }, (_, seed) => ({
      board,
      slow: false,
      key: `${this.plain} ${pairing} ${seed}`,
      ready: () => this.#games(pairing).length === seed,
      done: () => this.#games(pairing).length > seed,
      ask: async (engine, signal) => {
        const game = await sampleGame(engine, this.plain, levels, seed, signal);
        const games = [...this.#games(pairing).slice(0, seed), game];
        this.notebook.games.set(`${this.plain} ${pairing}`, games.join(" "));
      },
    }));
  }

  /** @param {string} pairing */
  #games(pairing) {
    return this.notebook.games.get(`${this.plain} ${pairing}`)?.split(" ") ?? [];
  }
}
