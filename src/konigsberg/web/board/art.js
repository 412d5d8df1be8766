/** The pieces, each drawn about its own centre. Their colours are in styles/board-art.css. */

import { s } from "../lib/dom.js";

/** @param {string} name @param {string} d */
export const shape = (name, d) => s("path", { class: name, d });

/** @template T @param {number} count @param {(index: number) => T} make */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Pointing along x. @param {"wood" | "iron"} material @param {number} length */
export function bridgeArt(material, length) {
  const deck = material === "wood" ? planks(length) : girders(length);
  const arrow = shape("arrow", "M-32-7H4V-18L34 0L4 18V7H-32z");
  return s("g", { class: `bridge ${material}` }, deck, arrow);
}

/** @param {number} length */
function planks(length) {
  const [half, count] = [length / 2, Math.round(length / 13)];
  const pitch = length / count;
  const boards = times(count, (index) => {
    const reach = 20 + ((index * 7) % 3);
    const place = {
      x: index * pitch - half + 0.8,
      y: -reach,
      width: pitch - 1.6,
      height: 2 * reach,
    };
    return s("rect", { class: index % 2 ? "plank" : "plank weathered", rx: 2, ...place });
  });
  const posts = [-half + 7, half - 7].flatMap((cx) =>
    [-19, 19].map((cy) => s("circle", { class: "post", cx, cy, r: 4.5 })),
  );
  const ropes = [-1, 1].map(
    (side) => `M${7 - half} ${19 * side}Q0 ${27 * side} ${half - 7} ${19 * side}`,
  );
  return [
    s("rect", { class: "shade", x: -half, y: -25, width: length, height: 50, rx: 8 }),
    s("rect", { class: "beams", x: -half, y: -18, width: length, height: 36, rx: 2 }),
    ...boards,
    shape("rope", ropes.join("")),
    ...posts,
  ];
}

/** @param {number} length */
function girders(length) {
  const [half, bays] = [length / 2, 5];
  const pitch = length / bays / 2;
  const trusses = [-1, 1].map((side) => {
    const zigzag = times(
      2 * bays + 1,
      (index) => `${index * pitch - half} ${side * (index % 2 ? 28 : 15)}`,
    );
    return `M${zigzag.join("L")}zM${pitch - half} ${28 * side}H${half - pitch}`;
  });
  return [
    s("rect", { class: "deck", x: -half, y: -16, width: length, height: 32, rx: 2 }),
    shape("truss-edge", trusses.join("")),
    shape("truss", trusses.join("")),
  ];
}

/** Standing on the origin. @param {number} side */
export function pawnArt(side) {
  const shadow = s("ellipse", { class: "pawn-shadow", cx: 3, cy: 6, rx: 30, ry: 13 });
  if (side === 1) {
    return s(
      "g",
      { class: "pawn cube" },
      shadow,
      shape("rim", "M0-45L27-31V0L0 14L-27 0V-31z"),
      shape("top", "M0-45L27-31L0-17L-27-31z"),
      shape("lit", "M-27-31L0-17V14L-27 0z"),
      shape("unlit", "M27-31L0-17V14L27 0z"),
      shape("gleam", "M-24-29.5L0-17L24-29.5M0-17V11"),
    );
  }
  return s(
    "g",
    { class: "pawn cylinder" },
    shadow,
    shape("rim", "M-23-35a23 11 0 0 1 46 0V2a23 11 0 0 1-46 0z"),
    shape("lit", "M-23-35H23V2a23 11 0 0 1-46 0z"),
    shape("unlit", "M8-35H23V2a23 11 0 0 1-15 10.3z"),
    shape("top", "M-23-35a23 11 0 0 1 46 0a23 11 0 0 1-46 0z"),
    shape("gleam", "M-21-30.5a23 11 0 0 0 42 0M-14-21V5"),
  );
}

/** Marks wood that is about to turn round. */
export function turnArt() {
  const arcs = "M-7-2a7.5 7.5 0 0 1 13-3M7-9v5h-5M7 2a7.5 7.5 0 0 1-13 3M-7 9v-5h5";
  return s("g", { class: "turn-sign" }, s("circle", { r: 14 }), s("path", { d: arcs }));
}

/** Marks a step of the capturing walk. It covers the arrow, since wood has turned against it. */
export function chargeArt() {
  const ribbon = s("path", { d: "M-44-21H30L48 0L30 21H-44L-38 0z" });
  return s(
    "g",
    { class: "charge" },
    ribbon,
    shape("chevrons", "M-16-10L-6 0L-16 10M8-10L18 0L8 10"),
  );
}

/** Marks an exit that is shut. */
export function barrierArt() {
  return s("g", { class: "barrier" }, s("circle", { r: 16 }), s("path", { d: "M0-8V8" }));
}
