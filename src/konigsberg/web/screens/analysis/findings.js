// What the engine has proved about each move of a position. What it has not is null, never a guess.

import { isAbort, patiently, stream } from "../../lib/api.js";
import { errorText, valueName } from "../../lib/words.js";
import { t } from "./messages.js";

/**
 * @typedef {import("../../lib/api.js").State} State
 * @typedef {import("../../lib/api.js").Value} Value
 *
 * @typedef {object} Finding For the player who makes the move.
 * @property {string} move
 * @property {Value | null} value
 * @property {number | null} [plies] To the end, this move included.
 * @property {number | null} [at_least]
 * @property {boolean} [repeats] The move draws this game by repetition.
 */

export const SYMBOLS = { win: "✓", draw: "=", loss: "✗", unknown: "…" };
const FIRST_SECONDS = 3;
const LONGER_SECONDS = 45;
const MOST_REMEMBERED = 300;
const REDRAW_MS = 120;
const FAR = 1000;

/** @type {Map<string, {proved: Map<string, Finding>, searched: boolean}>} */
const remembered = new Map();

export class Findings {
  #known;
  #redraw = 0;
  /** @type {AbortController | null} */
  #search = null;
  error = "";

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   * @param {() => void} onChange
   */
  constructor(state, signal, onChange) {
    this.state = state;
    this.signal = signal;
    this.onChange = onChange;
    const key = `${state.rules} ${state.position}`;
    this.#known = remembered.get(key) ?? { proved: new Map(), searched: false };
    remembered.delete(key);
    remembered.set(key, this.#known);
    for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#redraw);
      this.#search?.abort();
    });
  }

  get searching() {
    return this.#search !== null;
  }

  /** Search, unless this position has been searched before. */
  start() {
    if (this.state.legal.length && !this.#known.searched) this.#run(FIRST_SECONDS);
    else this.onChange();
  }

  searchLonger() {
    if (!this.searching) this.#run(LONGER_SECONDS);
  }

  /** Every legal move, best first. */
  ranked() {
    const { legal, after, positions } = this.state;
    const twice = new Set(positions.filter((each, index) => positions.indexOf(each) < index));
    /** @type {Finding[]} */
    const all = legal.map((move) =>
      twice.has(after[move] ?? "")
        ? { move, value: "draw", repeats: true }
        : (this.#known.proved.get(move) ?? { move, value: null }),
    );
    return all.sort((a, b) => merit(b) - merit(a) || a.move.length - b.move.length);
  }

  /** @param {number} seconds */
  async #run(seconds) {
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.error = "";
    this.onChange();
    const params = { rules: this.state.rules, position: this.state.position, seconds };
    try {
      await patiently(async () => {
        for await (const line of stream("analysis/stream", params, signal)) this.#learn(line);
      }, signal);
      this.#known.searched = true;
    } catch (error) {
      if (!isAbort(error)) this.error = errorText(error);
    }
    this.#search = null;
    if (!this.signal.aborted) this.onChange();
  }

  /** @param {Finding} finding */
  #learn(finding) {
    const earlier = this.#known.proved.get(finding.move);
    if (earlier && (earlier.plies || distance(earlier) > distance(finding))) return;
    this.#known.proved.set(finding.move, finding);
    this.#redraw ||= setTimeout(() => {
      this.#redraw = 0;
      this.onChange();
    }, REDRAW_MS);
  }
}

/** @param {Finding} finding */
function distance({ plies, at_least }) {
  return plies ?? at_least ?? 0;
}

/**
 * Quick wins, slow wins, draws, moves not yet solved, slow losses, quick losses.
 * @param {Finding} finding
 */
function merit({ value, plies }) {
  if (value === "win") return 2 * FAR - (plies ?? FAR);
  if (value === "loss") return (plies ?? FAR) - 2 * FAR;
  return value === "draw" ? 1 : 0;
}

/**
 * The best of some ranked moves, or nothing while an unsolved one might be better.
 * @param {Finding[]} ranked
 */
export function provedBest(ranked) {
  const settled = ranked[0]?.value === "win" || ranked.every(({ value }) => value);
  return settled ? ranked[0] : undefined;
}

/** @param {Finding} finding */
export function lacksDistance({ value, plies }) {
  return value !== "draw" && !plies;
}

/**
 * Distances are shown in the winner's moves, as in "win in 2".
 * @param {number} plies
 */
export function movesIn(plies) {
  return Math.ceil(plies / 2);
}

/** @param {Finding} finding */
export function findingText({ value, plies, at_least, repeats }) {
  if (!value) return t("unknown");
  if (repeats) return t("repeats");
  if (value !== "draw" && plies) return t(`${value}In`, { moves: movesIn(plies) });
  if (value !== "draw" && at_least) return t(`${value}InAtLeast`, { moves: movesIn(at_least) });
  return valueName(value);
}

/** @param {Finding[]} ranked */
export function byLastIsland(ranked) {
  /** @type {Map<string, Finding[]>} */
  const groups = new Map();
  for (const finding of ranked) {
    const island = finding.move.slice(-1);
    const group = groups.get(island) ?? [];
    groups.set(island, group);
    group.push(finding);
  }
  return groups;
}
