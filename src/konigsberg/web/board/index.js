/** The board as screens that still ask the server for states use it. */

import { Position } from "../rules/index.js";
import { picture as still } from "./picture.js";
import { BoardView } from "./view.js";

export { formatPosition, ISLANDS, parsePosition, SLOTS } from "./position.js";

import { asRules } from "../rules/index.js";
import { parsePosition } from "./position.js";

/** @typedef {import("./view.js").Options} Options */
/** @typedef {import("./overlays.js").Badge} Badge */

/** @param {string} text @param {string} [rules] */
function pieces(text, rules) {
  try {
    return Position.parse(text, rules);
  } catch {
    return { ...parsePosition(text), rules: asRules(rules), toString: () => text };
  }
}

export class Board extends BoardView {
  /** @param {any} state @param {import("./view.js").Showing} [options] */
  show(state, { playable = true, lastMove = state.moves?.at(-1), animate = true } = {}) {
    const open = playable && Boolean(state.legal?.length);
    return super.show(pieces(state.position, state.rules), { playable: open, lastMove, animate });
  }
}

/** @param {string} position @param {Parameters<typeof still>[1]} options */
export const picture = (position, options) => still(pieces(position), options);
