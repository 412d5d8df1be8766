/** The board's picture: layers that are drawn from a position, with no input and no rules. */

import { s, setChildren } from "../lib/dom.js";
import { Art, paletteOf } from "../pictures/art.js";
import { opponent, STANDARD_BOARD } from "../rules/index.js";
import { bridgesOf } from "./bridges.js";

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

const TURN_SIGN = "M-7-2a7.5 7.5 0 0 1 13-3M7-9v5h-5M7 2a7.5 7.5 0 0 1-13 3M-7 9v-5h5";

/** A group that holds some of the art. @param {import("../lib/dom.js").Attributes | null} attributes @param {string} art never a user's text */
export function drawn(attributes, art) {
  const group = s("g", attributes);
  group.innerHTML = art;
  return group;
}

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
  art = new Art(STANDARD_BOARD);
  #land = s("g");
  element = s(
    "svg",
    { class: "scene" },
    UNDER.map((name) => this.layers[name]),
    this.#land,
    OVER.map((name) => this.layers[name]),
  );

  constructor() {
    // The style sheet picks the colours by day or by night, and never spells them out.
    const [day, night] = [paletteOf("light"), paletteOf("dark")];
    for (const name of Object.keys(day).filter((each) => day[each] !== night[each])) {
      this.element.style.setProperty(`--day-${name}`, day[name]);
      this.element.style.setProperty(`--night-${name}`, night[name]);
    }
  }

  /** Lay out the water and the islands, unless they stand already. @param {import("../rules/index.js").Board} board @returns {boolean} whether they are new */
  setBoard(board) {
    if (this.islands.size > 0 && board.equals(this.art.board)) return false;
    const art = new Art(board);
    this.art = art;
    this.element.setAttribute("viewBox", `0 0 ${art.width} ${art.height}`);
    setChildren(this.layers.water, drawn(null, art.water()));
    this.islands.clear();
    for (const island of board.islands) {
      const parts = [
        s("circle", { class: "disc", r: 50 }),
        drawn({ class: "land" }, art.island(island)),
        s("circle", { class: "halo", r: 67 }),
      ];
      this.islands.set(island, s("g", { class: "island", transform: art.at(island) }, parts));
    }
    setChildren(this.#land, [...this.islands.values()]);
    return true;
  }

  /** @param {import("./bridges.js").Pieces} pieces */
  draw(pieces) {
    const bridges = [...bridgesOf(pieces)].map(([slot, bridge]) => this.#placed(slot, bridge));
    setChildren(this.layers.bridges, bridges);
    const { pawns, mover, captors } = pieces;
    const { lineup } = pieces.rules;
    // A pawn that shares its island was captured. It is to move, and lies behind its captor.
    const fallen = pawns.split(pawns[mover - 1]).length > 2 ? [mover] : captors.map(opponent);
    const figures = [mover, ...lineup.pawns.filter((pawn) => pawn !== mover)].map((pawn) => {
      const [island, side] = [pawns[pawn - 1], lineup.sideOf(pawn)];
      if (!this.islands.has(island)) return null;
      const team = lineup.pawnsOf(side).length > 1 ? side : 0;
      const figure = drawn(
        null,
        this.art.pawn(pawn, fallen.includes(pawn) ? "fallen" : "standing", team),
      );
      return s("g", { transform: this.art.at(island), "data-pawn": pawn }, figure);
    });
    setChildren(this.layers.pawns, figures);
    for (const [island, element] of this.islands)
      element.classList.toggle("occupied", pawns.includes(island));
  }

  /**
   * What a walk would leave behind: new bridges, turned ones, and the pawn at its end.
   * @param {string} walk @param {import("./bridges.js").Change[]} changes @param {number} mover
   */
  drawGhosts(walk, changes, mover) {
    const ghosts = changes.map(({ slot, bridge, built, turned }) => {
      const ghost = this.#placed(slot, bridge);
      ghost.classList.add(built ? "built" : "turned");
      const sign = [s("circle", { r: 14 }), s("path", { d: TURN_SIGN })];
      if (turned) ghost.append(s("g", { class: "turn-sign", transform: "translate(-46 0)" }, sign));
      return ghost;
    });
    const end = walk.slice(-1);
    // Passing another pawn, it stands aside.
    const aside = this.islands.get(end)?.classList.contains("occupied");
    const transform = end && this.art.at(end) + (aside ? " translate(-32 20) scale(0.7)" : "");
    const pawn = end && drawn({ class: "ghost-pawn", transform }, this.art.pawn(mover));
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
    const { art } = this;
    const place = { transform: art.along(arrow), "data-bridge": slot, "data-arrow": arrow };
    return s(
      "g",
      place,
      drawn({ class: `bridge ${material}` }, art.bridge(material, art.span(arrow))),
    );
  }
}
