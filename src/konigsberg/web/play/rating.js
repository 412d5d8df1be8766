/** The player's Glicko-2 rating, which follows from their results against the levels. */

import glicko2 from "glicko2-lite";
import { LEVELS } from "../engine/levels.js";
import { usualStart } from "../lib/query.js";
import { store } from "../lib/storage.js";
import { people, seatOf } from "./match.js";
import { levelOf } from "./seats.js";

/** @typedef {{rating: number, deviation: number, volatility: number}} Rating */
/** @typedef {{id: string, date: string, level: string, score: number}} Result The id is the game's. */

const RATED_RULES = ["2025-01", "2025-06"];
/** A level's rating is measured over many games, but among programs. */
const LEVEL_DEVIATION = 60;

/** @type {Rating} */
export const NEWCOMER = { rating: 1500, deviation: 350, volatility: 0.06 };

const results = store("results", 1, /** @type {Result[]} */ ([]));

/**
 * The rating after one period.
 * @param {Rating} player
 * @param {{rating: number, deviation: number, score: number}[]} games each opponent, and the player's score
 * @returns {Rating}
 */
export function rate({ rating, deviation, volatility }, games) {
  /** @type {[number, number, number][]} */
  const opponents = games.map((game) => [game.rating, game.deviation, game.score]);
  const after = glicko2(rating, deviation, volatility, opponents);
  return { rating: after.rating, deviation: after.rd, volatility: after.vol };
}

/** Whether the match counts: one person against a level, unaided, in one of the designer's games. @param {import("./match.js").Match} match */
export function isRated(match) {
  const usual = RATED_RULES.includes(match.rules) && match.start === usualStart(match.rules);
  return usual && match.unaided && people(match).length === 1;
}

/** A game counts once, as it first ended, whatever is undone later. @param {import("./match.js").Match} match @param {number | null} winner */
export function recordResult(match, winner) {
  const { id, moves } = match;
  if (!isRated(match) || moves.length < 2 || listResults().some((each) => each.id === id)) return;
  const [side] = people(match);
  const score = winner ? Number(winner === side) : 0.5;
  const result = { id, date: new Date().toISOString(), level: seatOf(match, 3 - side), score };
  results.update((all) => [...all, result]);
}

/** Oldest first. */
function listResults() {
  const sound = results.read().filter((each) => levelOf(each?.level) && each.score >= 0);
  return sound.sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

/** Each game is a rating period of its own. A player starts as strong as `easy`. */
export function progress() {
  let present = { ...NEWCOMER, rating: ratingOf("easy") };
  const history = listResults().map((result) => {
    const opponent = { rating: ratingOf(result.level), deviation: LEVEL_DEVIATION };
    const before = present;
    present = rate(before, [{ ...opponent, score: result.score }]);
    return { ...result, before, after: present };
  });
  const byLevel = LEVELS.map((level) => {
    const games = history.filter((each) => levelOf(each.level) === level);
    const count = (/** @type {number} */ score) => games.filter((g) => g.score === score).length;
    return { ...level, games: games.length, wins: count(1), draws: count(0.5), losses: count(0) };
  });
  const gap = (/** @type {{rating: number}} */ level) => Math.abs(level.rating - present.rating);
  const nearest = LEVELS.reduce((best, level) => (gap(level) < gap(best) ? level : best));
  return { present, history, byLevel, proposed: nearest.name ?? nearest.level };
}

/** @param {string} seat */
function ratingOf(seat) {
  return levelOf(seat)?.rating ?? NEWCOMER.rating;
}
