/** The keys by which this browser is a player: its own, and any private links to another's games. */

import { store } from "../lib/storage.js";
import { isRefusal } from "./api.js";

/** When each came here. A key is never dropped on the server's word, since a backup may bring it back. */
const stored = store("online-keys", 1, /** @type {Record<string, number>} */ ({}));

export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} token */
export function isLink(token) {
  return token.startsWith("link-");
}

/** The newest link first, and this browser's own key after the links. */
export function allKeys() {
  const since = stored.read();
  const keys = Object.keys(since).sort((a, b) => since[a] - since[b]);
  return [...keys.filter(isLink).reverse(), ...keys.filter((key) => !isLink(key))];
}

/** @returns {string} */
export function ownKey() {
  return allKeys().find((key) => !isLink(key)) ?? addKey(randomText());
}

/** @param {string} key */
export function addKey(key) {
  stored.update((keys) => ({ ...keys, [key]: Date.now() }));
  return key;
}

/** @param {string} key */
export function removeKey(key) {
  stored.update(({ [key]: _, ...others }) => others);
}

/**
 * Act as the linked player, so that both devices have the game; if that link is revoked, as oneself.
 * @template T
 * @param {(key: string) => Promise<T>} act
 */
export async function asPlayer(act) {
  for (const key of allKeys().filter(isLink)) {
    try {
      return await act(key);
    } catch (error) {
      if (!isRefusal(error, "no-such-link")) throw error;
    }
  }
  return act(ownKey());
}
