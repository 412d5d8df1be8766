/** What is drawn on a scene to say something about it. Each replaces the last of its kind. */

import { s, setChildren } from "../lib/dom.js";
import { pawnName } from "../pictures/art.js";
import { stepsOf } from "../rules/index.js";
import { drawn } from "./scene.js";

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
export function trail({ art }, walk, tone) {
  if (!walk || walk.length < 2) return null;
  const pointers = art.onSteps(stepsOf(walk), art.part("pointer"));
  const band = art.band(walk, `var(--band, ${art.colours.walk})`, 0.88);
  return drawn({ class: `trail ${tone}`, "data-walk": walk }, band + pointers);
}

/** @param {Scene} scene @param {string | null | undefined} walk @param {number} side */
export function drawLastMove({ art, layers }, walk, side) {
  const band = walk ? art.band(walk, art.colours[`${pawnName(side)}-trail`], 0.62) : "";
  setChildren(layers.lastWalk, walk && drawn({ class: "trail last", "data-walk": walk }, band));
  setChildren(layers.lastSteps, walk && drawn(null, art.strides(walk, side)));
}

/** A capture's path, or a sign on each way out of a trap. @param {Scene} scene @param {{capture?: string | null | false, trap?: string | false}} ending */
export function drawEnding({ art, layers }, { capture, trap }) {
  const charges = stepsOf(capture || "").map((step) =>
    drawn({ class: "charge", transform: art.along(step) }, art.part("charge")),
  );
  setChildren(layers.ending, charges, trap && drawn({ class: "trap" }, art.trap(trap)));
}

/** @param {Scene} scene @param {Marks} marks */
export function drawMarks(scene, { islands = {}, bridges = {}, routes = [] }) {
  const { art, layers } = scene;
  /** @param {"circle" | "rect"} tag @param {string} name @param {string | undefined} tone @param {import("../lib/dom.js").Attributes} form */
  const outline = (tag, name, tone, form) =>
    tone ? s("g", { class: `mark ${tone}`, "data-mark": name }, s(tag, form), s(tag, form)) : null;
  const rings = Object.entries(islands).map(([island, tone]) =>
    outline("circle", island, tone, { r: 61, transform: art.at(island) }),
  );
  const frames = Object.entries(bridges).map(([slot, tone]) => {
    const [transform, length] = [art.along(slot), art.span(slot)];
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
export function drawBadges({ art, layers }, badges) {
  const marks = Object.entries(badges).map(([island, badge]) => {
    if (!badge) return null;
    const width = Math.max(42, 18 + 15 * badge.text.length);
    return s(
      "g",
      { class: `badge ${badge.tone ?? ""}`, transform: `${art.at(island)} translate(40 -46)` },
      s("rect", { x: -width / 2, y: -21, width, height: 42, rx: 21 }),
      s("text", null, badge.text),
    );
  });
  setChildren(layers.badges, marks);
}

/** A ring for each side that reaches an island, and its pawn in small. @param {Scene} scene @param {Reach} reach */
export function drawReach({ art, layers }, reach) {
  const marks = Object.entries(reach).flatMap(([side, islands]) =>
    [...islands].map((island) => {
      const transform = `translate(${side === "1" ? -48 : 48} 40) scale(0.5)`;
      return s(
        "g",
        { class: `reach side-${side}`, transform: art.at(island) },
        s("circle", { r: side === "1" ? 54 : 63 }),
        drawn({ transform }, art.pawn(Number(side))),
      );
    }),
  );
  setChildren(layers.reach, marks);
}
