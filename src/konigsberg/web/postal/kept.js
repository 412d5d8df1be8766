/** The games by link that this browser knows, each under a key of its own. */

import { allStored, removeStored, store } from "../lib/storage.js";
import { addressee, compare, gameOf } from "./letter.js";

/** @typedef {import("./letter.js").Letter} Letter */
/**
 * @typedef {object} KeptGame
 * @property {Letter} letter
 * @property {number} side the one that is played here
 * @property {Letter[]} replaced versions that the player gave up for another
 * @property {number} changed when, in milliseconds
 */

const PREFIX = "postal.";

/** @param {string} id */
export function keptGame(id) {
  const { read, write, watch } = store(PREFIX + id, 1, /** @type {KeptGame | null} */ (null));
  return { read: () => unlessDamaged(read()), write, watch };
}

/** @param {KeptGame | null} kept */
function unlessDamaged(kept) {
  try {
    return kept && [kept.letter, ...kept.replaced].every(gameOf) ? kept : null;
  } catch {
    return null;
  }
}

/** Newest first. */
export function listKept() {
  const names = Object.keys(allStored()).filter((name) => name.startsWith(PREFIX));
  const games = names.flatMap((name) => keptGame(name.slice(PREFIX.length)).read() ?? []);
  return games.sort((one, other) => other.changed - one.changed);
}

/** @param {string} id */
export const forget = (id) => removeStored(PREFIX + id);

/** Make the letter the game's present. A version that it does not continue is kept. @param {Letter} letter @param {number} [side] */
export function keep(letter, side) {
  const stored = keptGame(letter.id);
  const known = stored.read();
  const forks = known && compare(letter, known.letter, known.side).relation === "fork";
  stored.write({
    letter,
    side: side ?? known?.side ?? addressee(letter),
    replaced: [...(known?.replaced ?? []), ...(forks ? [known.letter] : [])],
    changed: Date.now(),
  });
}

/** Keep a letter that starts a game or continues it as expected. Any other changes nothing. @param {Letter} letter */
export function receive(letter) {
  const known = keptGame(letter.id).read();
  const verdict = known ? compare(letter, known.letter, known.side) : null;
  if (!verdict || verdict.relation === "next") keep(letter);
  return verdict;
}
