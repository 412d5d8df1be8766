/** What can be told of a half-entered walk from the server's list of legal moves. */

import { bridgesOf, parsePosition, slotOf, stepsOf } from "./position.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {{slot: string, bridge: import("./position.js").Bridge, built: boolean, turned: boolean}} Change */

export class Walks {
  #legal;
  #after;

  /** @param {readonly string[]} legal @param {Record<string, string>} after */
  constructor(legal = [], after = {}) {
    this.#legal = legal;
    this.#after = after;
  }

  /** @param {string} walk */
  isLegal(walk) {
    return this.#legal.includes(walk);
  }

  /** Whether some legal move begins so. @param {string} walk */
  leadsOn(walk) {
    return this.#legal.some((move) => move.startsWith(walk));
  }

  /** The islands to which the walk can step. @param {string} walk */
  next(walk) {
    const longer = this.#legal.filter((move) => move.length > walk.length && move.startsWith(walk));
    return new Set(longer.map((move) => move[walk.length]));
  }

  /** Any move that begins with the walk treats its slots as it would. @param {Position} before @param {string} walk */
  changes(before, walk) {
    const after = this.#after[this.#legal.find((move) => move.startsWith(walk)) ?? ""];
    return after ? changesOn(walk, before, parsePosition(after)) : [];
  }
}

/** The bridges that a walk built or turned. @param {string} walk @param {Position} before @param {Position} after @returns {Change[]} */
export function changesOn(walk, before, after) {
  const [old, now] = [bridgesOf(before), bridgesOf(after)];
  return stepsOf(walk).flatMap((step) => {
    const slot = slotOf(step);
    const bridge = now.get(slot);
    if (!bridge) return [];
    const change = { slot, bridge, built: !old.has(slot), turned: bridge.arrow !== step };
    return change.built || change.turned ? [change] : [];
  });
}
