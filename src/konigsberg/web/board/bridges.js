/** A position's bridges by their slots, and what a walk does to them. */

import { slotOf, stepsOf, walksOf } from "../rules/index.js";

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {Pick<Position, "rules" | "pawns" | "place" | "mover" | "wood" | "iron" | "bars" | "captors">} Pieces A position, or an editor's set-up that may be none. */
/** @typedef {{arrow: string, material: "wood" | "iron"}} Bridge */
/** @typedef {{slot: string, bridge: Bridge, built: boolean, turned: boolean}} Change */

/** @param {Pick<Pieces, "wood" | "iron">} pieces @returns {Map<string, Bridge>} */
export function bridgesOf(pieces) {
  const bridges = new Map();
  for (const material of /** @type {const} */ (["wood", "iron"])) {
    for (const arrow of pieces[material]) bridges.set(slotOf(arrow), { arrow, material });
  }
  return bridges;
}

/**
 * The bridges that a move builds or turns, or a walk that is only begun.
 * @param {Position} before @param {string} move @param {Position} [reached] @returns {Change[]}
 */
export function changesBy(before, move, reached = before.stepped(move)) {
  const after = bridgesOf(reached);
  return walksOf(move)
    .flatMap(stepsOf)
    .flatMap((step) => {
      const slot = slotOf(step);
      const bridge = after.get(slot);
      if (!bridge) return [];
      const change = {
        slot,
        bridge,
        built: !before.bridges.has(step),
        turned: bridge.arrow !== step,
      };
      return change.built || change.turned ? [change] : [];
    });
}
