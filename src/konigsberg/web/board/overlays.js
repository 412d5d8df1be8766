/** What is drawn on a scene to say something about it. Each replaces the last of its kind. */

import { s, setChildren } from "../lib/dom.js";
import { pawnName } from "../pictures/art.js";
import { GONE, stepsOf } from "../rules/index.js";
import { drawn } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{text: string, tone?: string, label?: string}} Badge */
/** @typedef {Record<string, Iterable<string>>} Reach the islands of each pawn */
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

/**
 * The last move's walks, a capture's path, a sign on each way out of a trap, and the bars.
 * @param {Scene} scene @param {import("./passage.js").Passage} passage @param {import("./bridges.js").Pieces} after
 */
export function drawPassage(scene, { walkers, falls }, { pawns, bars }) {
  const { art, layers } = scene;
  const bands = walkers.map(({ walk, pawn }) =>
    drawn(
      { class: "trail last", "data-walk": walk },
      art.band(walk, art.colours[`${pawnName(pawn)}-trail`], 0.62),
    ),
  );
  const peaceful = walkers.filter((walker) => !falls.some(({ captor }) => captor === walker));
  setChildren(layers.lastWalk, bands);
  setChildren(
    layers.lastSteps,
    peaceful.map(({ walk, pawn }, index) =>
      drawn(null, art.strides(walk, pawn, index ? peaceful[0].walk : "")),
    ),
  );
  const signs = falls.flatMap(({ pawn, island, reason, captor }) => [
    ...stepsOf(captor?.walk ?? "").map((step) =>
      drawn({ class: "charge", transform: art.along(step) }, art.part("charge")),
    ),
    reason === "trapped" && drawn({ class: "trap" }, art.trap(island)),
    pawns[pawn - 1] === GONE &&
      drawn({ class: "departed", transform: art.at(island) }, art.pawn(pawn, "fallen")),
  ]);
  setChildren(
    layers.ending,
    signs,
    bars.map((bar) => drawn({ "data-bar": bar }, art.bar(bar))),
  );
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

/** A ring for each side that reaches an island, and its pawn in small. @param {Scene} scene @param {Reach} reach @param {import("../rules/index.js").Rules} rules */
export function drawReach({ art, layers }, reach, { lineup }) {
  const marks = Object.entries(reach).flatMap(([number, islands]) => {
    const [pawn, side] = [Number(number), lineup.sideOf(Number(number))];
    const transform = `translate(${pawn % 2 ? -48 : 48} ${pawn > 2 ? -28 : 40}) scale(0.5)`;
    return [...islands].map((island) =>
      s(
        "g",
        { class: `reach side-${side}`, transform: art.at(island) },
        s("circle", { r: 45 + 9 * side }),
        drawn({ transform }, art.pawn(pawn)),
      ),
    );
  });
  setChildren(layers.reach, marks);
}

/** Where each pawn that is on the board can walk without building. @param {import("../rules/index.js").Position} position @returns {Reach} */
export function reachOf(position) {
  const standing = position.rules.lineup.pawns.filter((pawn) => position.pawn(pawn) !== GONE);
  return Object.fromEntries(standing.map((pawn) => [pawn, position.reach(pawn)]));
}
