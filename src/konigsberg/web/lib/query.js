/** Games as the parameters of an address, for the page and the API alike. */

import { asRules, Game, KonigsbergError, Position } from "../rules/index.js";

export const DEFAULT_RULES = "2025-01";
export const DEFAULT_START = String(Position.start());

/** @typedef {Record<string, string | number | boolean | readonly string[] | null | undefined>} Params */
/** @typedef {{rules: string, start: string, moves: string[]}} Line */

/** Lists are joined by commas, and empty values left out. @param {Params} params */
export function queryOf(params) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value != null && value !== false && `${value}`) query.set(name, `${value}`);
  }
  // Commas and slashes are safe in a query, and keep a shared link readable.
  const text = query.toString().replace(/%2C|%2F/g, decodeURIComponent);
  return text && `?${text}`;
}

/** @param {{rules?: string, start?: string, moves?: readonly string[]}} line */
export function gameParams({ rules, start, moves }) {
  return {
    rules: rules === DEFAULT_RULES ? undefined : rules,
    position: start === usualStart(rules) ? undefined : start,
    moves,
  };
}

/** The game as the address spells it, unchecked. @param {URLSearchParams} params @returns {Line} */
export function readGame(params) {
  const moves = (params.get("moves") ?? "").normalize("NFKC").split(/[,、]/);
  const rules = params.get("rules") || DEFAULT_RULES;
  // A query reads the plus of a typed round, DEF+GJ, as a space.
  const rejoined = (/** @type {string} */ move) =>
    /together/i.test(rules) ? move.replace(/(\w)\s+(\w)/, "$1+$2") : move;
  return {
    rules,
    start: params.get("position") || usualStart(rules),
    moves: moves.map((move) => rejoined(move.trim())).filter(Boolean),
  };
}

/**
 * The game as far as its moves are legal, and why the next one is not. Bad rules or a bad start throw.
 * @param {{rules?: string, start?: string, moves?: readonly string[]}} line
 */
export function openGame({ rules, start, moves = [] }) {
  const game = new Game(start ? Position.parse(start, rules) : Position.start(rules));
  try {
    for (const move of moves) game.play(move);
    return { game, fault: null };
  } catch (fault) {
    if (fault instanceof KonigsbergError) return { game, fault };
    throw fault;
  }
}

/**
 * The game with a resignation, a loss on time or an agreed draw. Null if it cannot end so.
 * @param {Game} game @param {{result?: string | null, reason?: string | null}} ending
 */
export function endedBy(game, { result, reason }) {
  const { sidesIn } = game.position;
  if (game.outcome || (reason !== "agreement" && sidesIn.length > 2)) return null;
  const endings = sidesIn.map((side) => {
    const ended = game.copy();
    if (reason === "agreement") ended.agreeDraw();
    else if (reason === "time") ended.loseOnTime(side);
    else if (reason === "resignation") ended.resign(side);
    return ended;
  });
  return endings.find((ended) => ended.outcome?.result === result && result) ?? null;
}

/** Bad rules are refused later, by whatever opens the game. @param {string} [rules] */
export function usualStart(rules) {
  try {
    return String(Position.start(rules));
  } catch {
    return DEFAULT_START;
  }
}

/** Who plays. Bad rules pass here too, so that one damaged game spoils no list. @param {import("../rules/index.js").Rules | string} [rules] */
export function lineupOf(rules) {
  try {
    return asRules(rules).lineup;
  } catch {
    return asRules().lineup;
  }
}
