/** A position's bridges by their slots, and what a walk does to them. */

import { slotOf, stepsOf } from "../rules/index.js";

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {Pick<Position, "rules" | "cube" | "cylinder" | "wood" | "iron"> & {turn: number}} Pieces A position, or an editor's set-up that may be none. */
/** @typedef {{arrow: string, material: "wood" | "iron"}} Bridge */
/** @typedef {{slot: string, bridge: Bridge, built: boolean, turned: boolean}} Change */

/** @param {Pieces} pieces @param {number} side */
export function pawnOf(pieces, side) {
  return side === 1 ? pieces.cube : pieces.cylinder;
}

/** @param {Pick<Pieces, "wood" | "iron">} pieces @returns {Map<string, Bridge>} */
export function bridgesOf(pieces) {
  const bridges = new Map();
  for (const material of /** @type {const} */ (["wood", "iron"])) {
    for (const arrow of pieces[material]) bridges.set(slotOf(arrow), { arrow, material });
  }
  return bridges;
}

/** The bridges that a walk, whole or begun, builds or turns. @param {Position} before @param {string} walk @returns {Change[]} */
export function changesBy(before, walk) {
  const after = bridgesOf(before.after(walk));
  return stepsOf(walk).flatMap((step) => {
    const slot = slotOf(step);
    const bridge = /** @type {Bridge} */ (after.get(slot));
    const change = {
      slot,
      bridge,
      built: !before.bridges.has(step),
      turned: bridge.arrow !== step,
    };
    return change.built || change.turned ? [change] : [];
  });
}
