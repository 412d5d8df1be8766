/** The bridges that are still to be laid. */

import { h, setChildren } from "../lib/dom.js";
import { times } from "./art.js";
import { t } from "./messages.js";

/**
 * @param {HTMLElement} element
 * @param {{wood: number, iron: number}} supply
 * @param {import("./position.js").Position} position
 * @param {import("./walks.js").Change[]} changes of the walk being entered
 */
export function drawSupply(element, supply, position, changes) {
  const piles = /** @type {const} */ (["wood", "iron"]).map((material) => {
    const left = Math.max(supply[material] - position[material].length, 0);
    const wanted = changes.filter(({ built, bridge }) => built && bridge.material === material);
    const pieces = times(supply[material], (index) => {
      const state = index < left - wanted.length ? "" : "wanted";
      return h("i", { class: index < left ? state : "laid" });
    });
    return h(
      "div",
      { class: `pile ${material}`, "data-supply": material },
      h("span", null, t(`supply.${material}`), " ", h("b", null, left)),
      h("span", { class: "pieces", "aria-hidden": true }, pieces),
    );
  });
  setChildren(element, piles);
}
