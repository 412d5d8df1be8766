/** The board's picture: layers that are drawn from a position, with no input and no rules. */

import { s, setChildren } from "../lib/dom.js";
import { barrierArt, bridgeArt, chargeArt, pawnArt, shape, turnArt } from "./art.js";
import { along, at, CENTRES, HEIGHT, WIDTH } from "./geometry.js";
import { bridgesOf, ISLANDS, parsePosition, pawnOf, SLOTS, stepsOf } from "./position.js";
import { islandArt, waterArt } from "./scenery.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./position.js").Bridge} Bridge */
/** @typedef {{text: string, tone?: string, label?: string}} Badge */

const layer = (name = "") => s("g", { class: `layer ${name}`, "aria-hidden": true });

export class Scene {
  lastWalk = layer();
  walk = layer();
  preview = layer();
  reach = layer();
  bridges = layer();
  ghosts = layer("ghosts");
  pawns = layer();
  ending = layer();
  badges = layer();
  islands = new Map([...ISLANDS].map((island) => [island, islandElement(island)]));

  constructor() {
    const water = layer();
    setChildren(water, waterArt(), SLOTS.map(slotMark));
    this.element = s(
      "svg",
      { class: "scene", viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
      [water, this.lastWalk, this.walk, this.preview, ...this.islands.values(), this.reach],
      [this.bridges, this.pawns, this.ghosts, this.ending, this.badges],
    );
  }

  /** @param {Position} position */
  draw(position) {
    const bridges = [...bridgesOf(position)].filter(([slot]) => SLOTS.includes(slot));
    setChildren(
      this.bridges,
      bridges.map(([slot, bridge]) => placedBridge(slot, bridge)),
    );
    // The side to move is the one that was captured, and lies behind its captor.
    const captured = position.cube === position.cylinder;
    const sides = [position.turn, 3 - position.turn].filter(
      (side) => CENTRES[pawnOf(position, side)],
    );
    const pawns = sides.map((side) => {
      const figure = s(
        "g",
        { class: captured && side === position.turn && "fallen" },
        pawnArt(side),
      );
      return s(
        "g",
        { transform: at(pawnOf(position, side)), "data-pawn": side },
        s("g", null, figure),
      );
    });
    setChildren(this.pawns, pawns);
    for (const [island, element] of this.islands) {
      element.classList.toggle(
        "occupied",
        island === position.cube || island === position.cylinder,
      );
    }
  }

  /**
   * What a walk would leave behind: new bridges, turned ones, and the pawn at its end.
   * @param {string} walk @param {import("./walks.js").Change[]} changes @param {number} side
   */
  drawGhosts(walk, changes, side) {
    const ghosts = changes.map(({ slot, bridge, built, turned }) => {
      const ghost = placedBridge(slot, bridge);
      ghost.classList.add(built ? "built" : "turned");
      if (turned) ghost.append(s("g", { transform: "translate(-46 0)" }, turnArt()));
      return ghost;
    });
    const end = walk.length > 1 ? walk[walk.length - 1] : "";
    // Passing the opponent, it stands aside.
    const aside = this.islands.get(end)?.classList.contains("occupied");
    const transform = end && at(end) + (aside ? " translate(-32 20) scale(0.7)" : "");
    setChildren(this.ghosts, ghosts, end && s("g", { transform }, pawnArt(side)));
    for (const standing of this.bridges.querySelectorAll("g[data-bridge]")) {
      const slot = standing.getAttribute("data-bridge");
      standing.classList.toggle(
        "replaced",
        changes.some((change) => change.slot === slot),
      );
    }
  }

  /** @param {string} walk */
  drawCapture(walk) {
    const steps = stepsOf(walk).map((step) =>
      s("g", { transform: along(step).transform }, chargeArt()),
    );
    setChildren(this.ending, steps);
  }

  /** Mark every way off the island as shut. @param {string} island */
  drawBarriers(island) {
    const barriers = SLOTS.filter((slot) => slot.includes(island)).map((slot) => {
      const { transform, length } = along(slot.replace(island, "") + island);
      return s("g", { transform: `${transform} translate(${length / 2 - 14} 0)` }, barrierArt());
    });
    const ring = s("circle", { class: "trap", r: 62, transform: at(island) });
    setChildren(this.ending, ring, barriers);
  }

  /** @param {Record<string, Badge | undefined>} badges */
  drawBadges(badges) {
    const marks = Object.entries(badges).map(([island, badge]) => {
      if (!badge) return null;
      const width = Math.max(42, 18 + 15 * badge.text.length);
      return s(
        "g",
        { class: `badge ${badge.tone ?? ""}`, transform: `${at(island)} translate(40 -46)` },
        s("rect", { x: -width / 2, y: -21, width, height: 42, rx: 21 }),
        s("text", null, badge.text),
      );
    });
    setChildren(this.badges, marks);
  }

  /** A ring for each side that reaches an island, and its pawn in small. @param {Record<string, string>} reach */
  drawReach(reach) {
    const marks = Object.entries(reach).flatMap(([side, islands]) =>
      [...islands].map((island) => {
        const transform = `translate(${side === "1" ? -48 : 48} 40) scale(0.5)`;
        return s(
          "g",
          { class: `reach side-${side}`, transform: at(island) },
          s("circle", { r: side === "1" ? 54 : 63 }),
          s("g", { transform }, pawnArt(Number(side))),
        );
      }),
    );
    setChildren(this.reach, marks);
  }
}

/** A band of light under a walk. @param {string | null | undefined} walk @param {string} tone */
export function trail(walk, tone) {
  if (!walk || walk.length < 2) return null;
  const points = [...walk].map((island) => `${CENTRES[island].x} ${CENTRES[island].y}`);
  const pointers = stepsOf(walk).map((step) =>
    s("path", {
      class: "pointer",
      d: "M-22-13L-9 0L-22 13M6-13L19 0L6 13",
      transform: along(step).transform,
    }),
  );
  const ends = [walk[0], walk[walk.length - 1]].map((island) =>
    s("circle", { r: 68, transform: at(island) }),
  );
  const band = s("g", { class: "band" }, s("path", { d: `M${points.join("L")}` }), ends);
  return s("g", { class: `trail ${tone}`, "data-walk": walk }, band, pointers);
}

/**
 * A still picture, for thumbnails and explanations.
 * @param {string} position
 * @param {{label: string, walk?: string | null, tone?: string, trapped?: boolean}} options
 */
export function picture(position, { label, walk, tone = "hint", trapped = false }) {
  const [scene, parsed] = [new Scene(), parsePosition(position)];
  scene.draw(parsed);
  if (trapped) scene.drawBarriers(pawnOf(parsed, parsed.turn));
  setChildren(scene.preview, trail(walk, tone));
  scene.element.setAttribute("role", "img");
  scene.element.setAttribute("aria-label", label);
  return scene.element;
}

/** @param {string} island */
function islandElement(island) {
  return s(
    "g",
    { class: "island", transform: at(island) },
    islandArt(island),
    s("circle", { class: "halo", r: 67 }),
    s("text", { class: "letter", "aria-hidden": true }, island),
  );
}

/** @param {string} slot */
function slotMark(slot) {
  const { transform, length } = along(slot);
  return s("g", { transform }, shape("slot", `M${22 - length / 2} 0H${length / 2 - 21}`));
}

/** @param {string} slot @param {Bridge} bridge */
function placedBridge(slot, { arrow, material }) {
  const { transform, length } = along(arrow);
  return s(
    "g",
    { transform, "data-bridge": slot, "data-arrow": arrow },
    bridgeArt(material, length),
  );
}
