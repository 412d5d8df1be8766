/** What is drawn on a scene to say something about it. Each replaces the last of its kind. */

import { s, setChildren } from "../lib/dom.js";
import { stepsOf } from "../rules/index.js";
import { barrierArt, chargeArt, pawnArt } from "./art.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{text: string, tone?: string, label?: string}} Badge */
/** @typedef {Record<string, Iterable<string>>} Reach the islands of each side */
/**
 * A tone is hint, win, draw, loss or shown.
 * @typedef {object} Marks
 * @property {Record<string, string | undefined>} [islands] a tone for each island
 * @property {Record<string, string | undefined>} [bridges] a tone for each slot, full or empty
 * @property {{walk: string, tone?: string}[]} [routes]
 */

/** A band of light under a walk. @param {Scene} scene @param {string | null | undefined} walk @param {string} tone */
export function trail({ geometry }, walk, tone) {
  if (!walk || walk.length < 2) return null;
  const points = [...walk].map((island) => geometry.centres[island]).map(({ x, y }) => `${x} ${y}`);
  const pointers = stepsOf(walk).map((step) => {
    const { transform } = geometry.along(step);
    return s("path", { class: "pointer", d: "M-22-13L-9 0L-22 13M6-13L19 0L6 13", transform });
  });
  const ends = [walk[0], walk[walk.length - 1]].map((island) =>
    s("circle", { r: 68, transform: geometry.at(island) }),
  );
  const band = s("g", { class: "band" }, s("path", { d: `M${points.join("L")}` }), ends);
  return s("g", { class: `trail ${tone}`, "data-walk": walk }, band, pointers);
}

/**
 * The wood that a move crossed now points back, so the move has arrows of its own: a hop beside
 * each bridge in the mover's colour, from an outline of the pawn where it stood.
 * @param {Scene} scene @param {string | null | undefined} walk @param {number} side
 */
export function drawLastMove(scene, walk, side) {
  const { geometry, layers } = scene;
  setChildren(layers.lastWalk, trail(scene, walk, `last side-${side}`));
  const d = "M-46-33Q-6-60 34-40M20-61L40-37L9-32";
  const hops = stepsOf(walk ?? "").map((step) => {
    const place = { class: `hop side-${side}`, transform: geometry.along(step).transform };
    return s("g", { ...place, "data-step": step }, s("path", { d }), s("path", { d }));
  });
  const transform = walk && `${geometry.at(walk[0])} translate(0 -24) scale(0.62)`;
  const origin = walk ? s("g", { class: "faint", transform }, pawnArt(side)) : null;
  setChildren(layers.lastSteps, hops, origin);
}

/** A capture's path, or a sign on each way out of a trap. @param {Scene} scene @param {{capture?: string | null | false, trap?: string | false}} ending */
export function drawEnding({ geometry, layers }, { capture, trap }) {
  const charges = stepsOf(capture || "").map((step) =>
    s("g", { transform: geometry.along(step).transform }, chargeArt()),
  );
  const barriers = [...(trap ? geometry.board.neighbours[trap] : "")].map((neighbour) => {
    const { transform, length } = geometry.along(neighbour + trap);
    return s("g", { transform: `${transform} translate(${length / 2 - 14} 0)` }, barrierArt());
  });
  const ring = trap ? s("circle", { class: "trap", r: 62, transform: geometry.at(trap) }) : null;
  setChildren(layers.ending, charges, ring, barriers);
}

/** @param {Scene} scene @param {Marks} marks */
export function drawMarks(scene, { islands = {}, bridges = {}, routes = [] }) {
  const { geometry, layers } = scene;
  /** @param {"circle" | "rect"} tag @param {string} name @param {string | undefined} tone @param {import("../lib/dom.js").Attributes} form */
  const outline = (tag, name, tone, form) =>
    tone ? s("g", { class: `mark ${tone}`, "data-mark": name }, s(tag, form), s(tag, form)) : null;
  const rings = Object.entries(islands).map(([island, tone]) =>
    outline("circle", island, tone, { r: 61, transform: geometry.at(island) }),
  );
  const frames = Object.entries(bridges).map(([slot, tone]) => {
    const { transform, length } = geometry.along(slot);
    const form = { x: -length / 2 - 4, y: -35, width: length + 8, height: 70, rx: 18 };
    return outline("rect", slot, tone, { ...form, transform });
  });
  setChildren(layers.marks, rings, frames);
  setChildren(
    layers.routes,
    routes.map(({ walk, tone = "hint" }) => trail(scene, walk, tone)),
  );
}

/** @param {Scene} scene @param {Record<string, Badge | undefined>} badges */
export function drawBadges({ geometry, layers }, badges) {
  const marks = Object.entries(badges).map(([island, badge]) => {
    if (!badge) return null;
    const width = Math.max(42, 18 + 15 * badge.text.length);
    return s(
      "g",
      { class: `badge ${badge.tone ?? ""}`, transform: `${geometry.at(island)} translate(40 -46)` },
      s("rect", { x: -width / 2, y: -21, width, height: 42, rx: 21 }),
      s("text", null, badge.text),
    );
  });
  setChildren(layers.badges, marks);
}

/** A ring for each side that reaches an island, and its pawn in small. @param {Scene} scene @param {Reach} reach */
export function drawReach({ geometry, layers }, reach) {
  const marks = Object.entries(reach).flatMap(([side, islands]) =>
    [...islands].map((island) => {
      const transform = `translate(${side === "1" ? -48 : 48} 40) scale(0.5)`;
      return s(
        "g",
        { class: `reach side-${side}`, transform: geometry.at(island) },
        s("circle", { r: side === "1" ? 54 : 63 }),
        s("g", { transform }, pawnArt(Number(side))),
      );
    }),
  );
  setChildren(layers.reach, marks);
}
