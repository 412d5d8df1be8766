/** What the engine has proved about each move of a game. What it has not is null, never a guess. */

import { sharedEngine } from "../../engine/index.js";
import { isAbort } from "../../lib/abort.js";
import { errorText, valueName } from "../../lib/words.js";
import { analyse, repeatedIn, timeLimit } from "./analysis.js";
import { t } from "./messages.js";

/** @typedef {import("./analysis.js").Finding} Finding */

export const SYMBOLS = { win: "✓", draw: "=", loss: "✗", unknown: "…" };
// In seconds. Nobody asked for the first search, so it does not run a battery down.
const FIRST_SEARCH = { distances: 3, all: 60 };
const LONGER_SEARCH = { distances: 45, all: Infinity };
const MOST_REMEMBERED = 100;
const REDRAW_MS = 120;
const FAR = 1000;

/** @type {Map<string, {proved: Map<string, Finding>, searched: boolean}>} */
const remembered = new Map();

export class Findings {
  #known;
  /** @type {string[]} */
  #legal = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #redraw;
  /** @type {AbortController | null} */
  #search = null;
  error = "";

  /**
   * @param {import("../../rules/index.js").Game} game
   * @param {AbortSignal} signal
   * @param {() => void} onChange
   */
  constructor(game, signal, onChange) {
    this.game = game;
    this.signal = signal;
    this.onChange = onChange;
    const key = [game.rules, game.position, ...repeatedIn(game)].join(" ");
    this.#known = remembered.get(key) ?? { proved: new Map(), searched: false };
    remembered.delete(key);
    remembered.set(key, this.#known);
    for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
    signal.addEventListener("abort", () => clearTimeout(this.#redraw));
  }

  get searching() {
    return this.#search !== null;
  }

  get hasWin() {
    return [...this.#known.proved.values()].some(({ value }) => value === "win");
  }

  /** Search, unless this position has been searched before. */
  start() {
    try {
      this.#legal = this.game.legalMoves();
    } catch (error) {
      this.error = errorText(error);
    }
    if (this.#legal.length && !this.#known.searched) this.#run(FIRST_SEARCH);
    else this.onChange();
  }

  /** Stop the search that runs, or else search for longer. */
  toggle() {
    if (this.#search) this.#search.abort();
    else this.#run(LONGER_SEARCH);
  }

  /** Every legal move, best first. @returns {Finding[]} */
  ranked() {
    const all = this.#legal.map((move) => this.#known.proved.get(move) ?? { move, value: null });
    return all.sort((a, b) => merit(b) - merit(a) || a.move.length - b.move.length);
  }

  /** @param {typeof FIRST_SEARCH} seconds */
  async #run(seconds) {
    this.#search = timeLimit(seconds.all, this.signal);
    const options = { seconds: seconds.distances, signal: this.#search.signal };
    this.error = "";
    this.onChange();
    try {
      for await (const finding of analyse(sharedEngine(), this.game, options)) this.#learn(finding);
      this.#known.searched = true;
    } catch (error) {
      if (!isAbort(error)) this.error = errorText(error);
    }
    this.#search.abort();
    this.#search = null;
    if (!this.signal.aborted) this.onChange();
  }

  /** @param {Finding} finding */
  #learn(finding) {
    const earlier = this.#known.proved.get(finding.move);
    if (earlier && (earlier.plies || distance(earlier) > distance(finding))) return;
    this.#known.proved.set(finding.move, finding);
    this.#redraw ??= setTimeout(() => {
      this.#redraw = undefined;
      if (!this.signal.aborted) this.onChange();
    }, REDRAW_MS);
  }
}

/** @param {Finding} finding */
function distance({ plies, atLeast }) {
  return plies ?? atLeast ?? 0;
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
export function findingText({ value, plies, atLeast, repeats, withoutHistory }) {
  if (!value) return t("unknown");
  if (withoutHistory) return t(`repeats.${withoutHistory}`);
  if (repeats) return t("repeats.draw");
  if (value !== "draw" && plies) return t(`${value}In`, { moves: movesIn(plies) });
  if (value !== "draw" && atLeast) return t(`${value}InAtLeast`, { moves: movesIn(atLeast) });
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
