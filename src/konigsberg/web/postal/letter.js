/** A game played by link. Each link, a letter, holds the whole game so far. */

import { gameParams, queryOf, readGame } from "../lib/query.js";
import { Game, Position } from "../rules/index.js";

/**
 * @typedef {object} Letter
 * @property {string} id
 * @property {string} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {string} first a name, or ""
 * @property {string} second
 * @property {boolean} resigned by the side to move
 */

export const LONGEST_NAME = 24;

/** @param {Pick<Letter, "rules" | "start" | "first" | "second">} setup @returns {Letter} */
export function newLetter(setup) {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  return { ...setup, id, moves: [], resigned: false };
}

/** Chats cut long links short, and a walk cut short is often a move too. So a check comes last. @param {Letter} letter */
export function paramsOf(letter) {
  const { id, first, second, resigned } = letter;
  const params = { id, first, second, ...gameParams(letter), resigned: resigned && 1 };
  let sum = 0;
  for (const byte of new TextEncoder().encode(queryOf(params))) sum = (sum * 131 + byte) % 1679609;
  return { ...params, check: sum.toString(36).padStart(4, "0") };
}

/** Null if the link was cut or changed. @param {URLSearchParams} params @returns {Letter | null} */
export function readLetter(params) {
  const [id, first, second] = ["id", "first", "second"].map((name) => params.get(name) ?? "");
  const letter = { id, first, second, ...readGame(params), resigned: params.has("resigned") };
  // Whatever was typed straight after the link is no harm.
  const whole = /^\w{1,16}$/.test(id) && params.get("check")?.startsWith(paramsOf(letter).check);
  return whole ? letter : null;
}

/** The last link's query in a pasted message. @param {string} text */
export function paramsIn(text) {
  const queries = text.replaceAll("&amp;", "&").match(/\?\S*?\bid=\S*/g);
  return new URLSearchParams(queries?.at(-1));
}

/** It throws where the rules refuse a move. @param {Letter} letter */
export function gameOf({ rules, start, moves, resigned }) {
  const game = new Game(Position.parse(start, rules), moves);
  if (resigned) game.resign(game.position.turn);
  return game;
}

/** The side that did not write it. @param {Letter} letter */
export function addressee(letter) {
  const { turn } = gameOf(letter).position;
  return letter.resigned ? 3 - turn : turn;
}

/**
 * How a letter stands to the game that a player knows, and how many moves they share.
 * `ahead` has turns of the player's own that were not taken here. `fork` changes the past.
 * @param {Letter} letter
 * @param {Letter} known
 * @param {number} side the player's
 * @returns {{relation: "same" | "older" | "next" | "ahead" | "fork", shared: number}}
 */
export function compare(letter, known, side) {
  if (letter.rules !== known.rules || letter.start !== known.start) {
    return { relation: "fork", shared: 0 };
  }
  const [theirs, ours] = [letter, known].map((each) => [
    ...each.moves,
    ...(each.resigned ? ["resigned"] : []),
  ]);
  let shared = 0;
  while (shared < ours.length && ours[shared] === theirs[shared]) shared++;
  if (shared === theirs.length)
    return { relation: shared < ours.length ? "older" : "same", shared };
  if (shared < ours.length) return { relation: "fork", shared };
  const awaited = theirs.length === shared + 1 && addressee(letter) === side;
  return { relation: awaited ? "next" : "ahead", shared };
}
