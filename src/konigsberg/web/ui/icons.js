/** Line icons on a grid of 24, each one path. */

import { h, s } from "../lib/dom.js";
import { Art } from "../pictures/art.js";
import { asRules, STANDARD_BOARD } from "../rules/index.js";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z";
const PATHS = {
  play: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5l8-4.5M12 12v9",
  learn: "M2 9l10-5l10 5l-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
  puzzles: `${RING}M12 7.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9zM12 12h.01`,
  analysis: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21",
  invite: "M9 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM2 21c0-8 14-8 14 0M19 7v6M16 10h6",
  games: "M3 6h6l2 2.5h10V19H3z",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1c3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  review: "M3 4v16h18M7 15l4-5l3 3l6-7",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  check: "M4 12.5l5 5L20 6.5",
  close: "M6 6l12 12M18 6L6 18",
  promote: "M12 20V5M6 11l6-6l6 6",
  plus: "M12 5v14M5 12h14",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
  redo: "M16 5l5 5l-5 5M21 10H9a5 5 0 0 0 0 10h4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  swap: "M7 4L3 8l4 4M3 8h16M17 12l4 4l-4 4M21 16H5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  draw: "M5 9h14M5 15h14",
  first: "M6 5v14M18 6l-7 6l7 6",
  previous: "M15 6l-7 6l7 6",
  next: "M9 6l7 6l-7 6",
  last: "M18 5v14M6 6l7 6l-7 6",
  start: "M7 4l13 8l-13 8z",
  pause: "M8 5v14M16 5v14",
  link: "M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 3v12M7 10l5 5l5-5M4 20h16",
  upload: "M12 16V4M7 9l5-5l5 5M4 20h16",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  image: "M3 5h18v14H3zM3 16l5-5l5 5l3-3l5 5M16 9h.01",
  eye: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z",
  clock: `${RING}M12 7v5l3 2`,
  warning: "M12 3l10 18H2zM12 10v5M12 18h.01",
  share: "M12 15V3M8 7l4-4l4 4M8 11H5v10h14V11h-3",
  more: "M5 11a1 1 0 1 0 0 2a1 1 0 0 0 0-2zM12 11a1 1 0 1 0 0 2a1 1 0 0 0 0-2zM19 11a1 1 0 1 0 0 2a1 1 0 0 0 0-2z",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4a2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4a2 2 0 0 0 0-4z",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4A7 7 0 0 0 20 14.5z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return s("svg", attributes, s("path", { d: PATHS[name] }));
}

/** @param {number} pawn @param {"standing" | "gone"} [pose] */
export function pawnIcon(pawn, pose) {
  const attributes = { class: "pawn-icon", viewBox: "-34 -50 68 72", "aria-hidden": true };
  const figure = s("svg", attributes);
  figure.innerHTML = new Art(STANDARD_BOARD).pawn(pawn, pose);
  return figure;
}

/** Its pawn, or a team's two. @param {number} side @param {import("../rules/index.js").Rules | string} rules */
export function sideIcon(side, rules) {
  const icons = asRules(rules)
    .lineup.pawnsOf(side)
    .map((pawn) => pawnIcon(pawn));
  return h("span", { class: "side-icon" }, icons);
}
