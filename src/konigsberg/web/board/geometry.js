/** Finding islands by where they are in the picture. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Record<string, Point>} Centres */

/** @param {Point} from @param {Point} to */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** @param {Centres} centres @param {Point} point @param {number} radius */
export function islandNear(centres, point, radius) {
  return Object.keys(centres).find((island) => distance(point, centres[island]) <= radius);
}

/** The nearest island in a direction; the same one at the edge. @param {Centres} centres @param {string} island @param {Point} direction */
export function islandToward(centres, island, direction) {
  const cost = (/** @type {string} */ other) => {
    const [dx, dy] = [centres[other].x - centres[island].x, centres[other].y - centres[island].y];
    const ahead = dx * direction.x + dy * direction.y;
    const aside = dx * direction.y - dy * direction.x;
    // Ties go to one side, so that down undoes up.
    return ahead > Math.abs(aside) ? ahead + 2 * Math.abs(aside) + Math.sign(aside) : Infinity;
  };
  return Object.keys(centres).reduce(
    (best, other) => (cost(other) < cost(best) ? other : best),
    island,
  );
}
