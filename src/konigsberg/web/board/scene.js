/** The board's picture: layers that are drawn from a position, with no input and no rules. */

import { s, setChildren } from "../lib/dom.js";
import { STANDARD_BOARD } from "../rules/index.js";
import { bridgeArt, pawnArt, shape, turnArt } from "./art.js";
import { bridgesOf, pawnOf } from "./bridges.js";
import { Geometry } from "./geometry.js";
import { islandArt, waterArt } from "./scenery.js";

/** From the bottom up, under the islands and over them. */
const UNDER = /** @type {const} */ (["water", "lastWalk", "routes", "walk", "preview"]);
const OVER = /** @type {const} */ ([
  "reach",
  "marks",
  "bridges",
  "lastSteps",
  "pawns",
  "ghosts",
  "ending",
  "badges",
]);

/** @typedef {typeof UNDER[number] | typeof OVER[number]} Layer */

export class Scene {
  layers = /** @type {Record<Layer, SVGGElement>} */ (
    Object.fromEntries(
      [...UNDER, ...OVER].map((name) => [
        name,
        s("g", { class: `layer ${name}`, "aria-hidden": true }),
      ]),
    )
  );
  /** @type {Map<string, SVGGElement>} */
  islands = new Map();
  geometry = new Geometry(STANDARD_BOARD);
  #land = s("g");
  element = s(
    "svg",
    { class: "scene" },
    UNDER.map((name) => this.layers[name]),
    this.#land,
    OVER.map((name) => this.layers[name]),
  );

  /** Lay out the water and the islands, unless they stand already. @param {import("../rules/index.js").Board} board @returns {boolean} whether they are new */
  setBoard(board) {
    if (this.islands.size > 0 && board.equals(this.geometry.board)) return false;
    const geometry = new Geometry(board);
    this.geometry = geometry;
    this.element.setAttribute("viewBox", `0 0 ${geometry.width} ${geometry.height}`);
    const slots = board.slots.map((slot) => {
      const { transform, length } = geometry.along(slot);
      return s("g", { transform }, shape("slot", `M${22 - length / 2} 0H${length / 2 - 21}`));
    });
    setChildren(this.layers.water, waterArt(geometry), slots);
    this.islands.clear();
    for (const [index, island] of [...board.islands].entries()) {
      const parts = [
        ...islandArt(index),
        s("circle", { class: "halo", r: 67 }),
        s("text", { class: "letter", "aria-hidden": true }, island),
      ];
      this.islands.set(island, s("g", { class: "island", transform: geometry.at(island) }, parts));
    }
    setChildren(this.#land, [...this.islands.values()]);
    return true;
  }

  /** @param {import("./bridges.js").Pieces} pieces */
  draw(pieces) {
    const bridges = [...bridgesOf(pieces)].map(([slot, bridge]) => this.#placed(slot, bridge));
    setChildren(this.layers.bridges, bridges);
    // The side to move is the one that was captured, and lies behind its captor.
    const fallen = pieces.cube === pieces.cylinder && pieces.turn;
    const pawns = [pieces.turn, 3 - pieces.turn].map((side) => {
      const island = pawnOf(pieces, side);
      if (!this.islands.has(island)) return null;
      const figure = s("g", { class: side === fallen && "fallen" }, pawnArt(side));
      const place = { transform: this.geometry.at(island), "data-pawn": side };
      return s("g", place, s("g", null, figure));
    });
    setChildren(this.layers.pawns, pawns);
    for (const [island, element] of this.islands)
      element.classList.toggle("occupied", island === pieces.cube || island === pieces.cylinder);
  }

  /**
   * What a walk would leave behind: new bridges, turned ones, and the pawn at its end.
   * @param {string} walk @param {import("./bridges.js").Change[]} changes @param {number} side
   */
  drawGhosts(walk, changes, side) {
    const ghosts = changes.map(({ slot, bridge, built, turned }) => {
      const ghost = this.#placed(slot, bridge);
      ghost.classList.add(built ? "built" : "turned");
      if (turned) ghost.append(s("g", { transform: "translate(-46 0)" }, turnArt()));
      return ghost;
    });
    const end = walk.slice(-1);
    // Passing the opponent, it stands aside.
    const aside = this.islands.get(end)?.classList.contains("occupied");
    const transform = end && this.geometry.at(end) + (aside ? " translate(-32 20) scale(0.7)" : "");
    const pawn = end && s("g", { class: "faint", transform }, pawnArt(side));
    setChildren(this.layers.ghosts, ghosts, pawn);
    for (const standing of this.layers.bridges.children) {
      const slot = standing.getAttribute("data-bridge");
      standing.classList.toggle(
        "replaced",
        changes.some((change) => change.slot === slot),
      );
    }
  }

  /** @param {string} slot @param {import("./bridges.js").Bridge} bridge */
  #placed(slot, { arrow, material }) {
    const { transform, length } = this.geometry.along(arrow);
    const place = { transform, "data-bridge": slot, "data-arrow": arrow };
    return s("g", place, bridgeArt(material, length));
  }
}
