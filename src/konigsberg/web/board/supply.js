/** The bridges that are still to be laid. */

import { h, setChildren } from "../lib/dom.js";
import { t } from "./messages.js";

/**
 * @param {HTMLElement} element
 * @param {import("./bridges.js").Pieces} position
 * @param {import("./bridges.js").Change[]} changes of the walk being entered
 */
export function drawSupply(element, position, changes) {
  const supply = position.rules;
  const piles = /** @type {const} */ (["wood", "iron"]).map((material) => {
    const left = Math.max(supply[material] - position[material].length, 0);
    const wanted = changes.filter(({ built, bridge }) => built && bridge.material === material);
    const pieces = Array.from({ length: supply[material] }, (_, index) => {
      const state = index < left - wanted.length ? "" : "wanted";
      return h("i", { class: index < left ? state : "laid" });
    });
    const pile = h(
      "div",
      { class: `pile ${material}`, "data-supply": material },
      h("span", null, t(`supply.${material}`), " ", h("b", null, left)),
      h("span", { class: "pieces", "aria-hidden": true }, pieces),
    );
    pile.style.setProperty("--pieces", `${supply[material]}`);
    return pile;
  });
  setChildren(element, piles);
}
