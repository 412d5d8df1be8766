/** Where things stand in the board's picture. */

import { ISLANDS } from "./position.js";

export const WIDTH = 760;
export const HEIGHT = 600;
/** How far from an island's centre its bridges begin. */
const SHORE = 42;

/** @typedef {{x: number, y: number}} Point */

/** @type {Record<string, Point>} */
export const CENTRES = {
  A: { x: 180, y: 110 },
  B: { x: 380, y: 110 },
  C: { x: 580, y: 110 },
  D: { x: 80, y: 300 },
  E: { x: 280, y: 300 },
  F: { x: 480, y: 300 },
  G: { x: 680, y: 300 },
  H: { x: 180, y: 490 },
  I: { x: 380, y: 490 },
  J: { x: 580, y: 490 },
};

/** @param {Point} from @param {Point} to */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The transform to an island's centre. @param {string} island */
export function at(island) {
  return `translate(${CENTRES[island].x} ${CENTRES[island].y})`;
}

/** A frame in the middle of a slot, whose x axis follows the arrow. @param {string} arrow */
export function along(arrow) {
  const [from, to] = [CENTRES[arrow[0]], CENTRES[arrow[1]]];
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return {
    transform: `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${degrees})`,
    length: distance(from, to) - 2 * SHORE,
  };
}

/** @param {Point} point @param {number} radius */
export function islandNear(point, radius) {
  return [...ISLANDS].find((island) => distance(point, CENTRES[island]) <= radius);
}

/** The nearest island in a direction; the same one at the edge. @param {string} island @param {Point} direction */
export function islandToward(island, direction) {
  const from = CENTRES[island];
  const cost = (/** @type {string} */ other) => {
    const [dx, dy] = [CENTRES[other].x - from.x, CENTRES[other].y - from.y];
    const [ahead, aside] = [
      dx * direction.x + dy * direction.y,
      dx * direction.y - dy * direction.x,
    ];
    // Ties go to one side, so that down undoes up.
    return ahead > Math.abs(aside) ? ahead + 2 * Math.abs(aside) + Math.sign(aside) : Infinity;
  };
  return [...ISLANDS].reduce((best, other) => (cost(other) < cost(best) ? other : best), island);
}
