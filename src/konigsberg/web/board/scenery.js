/** What never moves: the water and the land. */

import { s } from "../lib/dom.js";
import { shape, times } from "./art.js";

/** @param {import("./geometry.js").Geometry} geometry */
export function waterArt({ width, height }) {
  const waves = [
    [280, 36],
    [486, 42],
  ].map(([x, y]) => `M${x - 18} ${y}q6 6 12 0q6 6 12 0q6 6 12 0`);
  const boat = s(
    "g",
    { class: "boat", transform: `translate(${width - 66} ${height - 60})` },
    shape("wake", "M-34 13q8 5 16 0t16 0t16 0t16 0"),
    shape("sail", "M1-42Q20-22 22-3H1zM-3-34Q-12-16-20-3H-3z"),
    shape("hull", "M-25 0H27L18 12H-17z"),
  );
  const compass = s(
    "g",
    { class: "compass", transform: "translate(58 58)" },
    s("circle", { r: 21 }),
    s("path", { d: "M0-32L6-6L32 0L6 6L0 32L-6 6L-32 0L-6-6z" }),
  );
  return [shape("waves", waves.join("")), boat, compass];
}

/** Each island has a coast of its own. @param {number} seed */
export function islandArt(seed) {
  const [left, right] = seed % 2 ? [tree, house] : [house, tree];
  return [
    shape("shallows", coast(seed, 67)),
    s("path", { class: "cliff", d: coast(seed, 54), transform: "translate(0 6)" }),
    shape("sand", coast(seed, 54)),
    shape("grass", coast(seed + 3, 44)),
    s("g", { class: "village" }, left(-9, -35), right(10, -34)),
  ];
}

/** A smooth closed curve that wanders about a circle. @param {number} seed @param {number} radius */
function coast(seed, radius) {
  const count = 12;
  const corners = times(count, (index) => {
    const angle = (2 * Math.PI * index) / count + seed;
    const reach = radius * (1.04 + 0.055 * Math.sin(seed * 2.3 + index * index * 1.7));
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
  const text = (/** @type {number[]} */ point) => point.map((value) => value.toFixed(1)).join(" ");
  const after = (/** @type {number} */ index) =>
    corners[index].map((value, axis) => (value + corners[(index + 1) % count][axis]) / 2);
  const curves = corners.map((corner, index) => `Q${text(corner)} ${text(after(index))}`);
  return `M${text(after(count - 1))}${curves.join("")}z`;
}

/** @param {number} x @param {number} y */
function tree(x, y) {
  const parts = [shape("trunk", "M-1.5 0h3v6h-3z"), shape("leaves", "M0-20L7-8H4L9 2H-9L-4-8H-7z")];
  return s("g", { transform: `translate(${x} ${y})` }, parts);
}

/** @param {number} x @param {number} y */
function house(x, y) {
  const parts = [
    shape("wall", "M-7-5H7V6H-7z"),
    shape("roof", "M-10-4L0-15L10-4z"),
    shape("trunk", "M-2 0h4v6h-4z"),
  ];
  return s("g", { transform: `translate(${x} ${y})` }, parts);
}
