/** Where things stand in the picture of a board. */

/** How far from an island's centre its bridges begin. */
const SHORE = 42;

/** @typedef {{x: number, y: number}} Point */

/** @param {Point} from @param {Point} to */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export class Geometry {
  /** @param {import("../rules/index.js").Board} board */
  constructor(board) {
    this.board = board;
    this.width = 200 * Math.max(...board.rows) - 40;
    this.height = 190 * board.rows.length + 30;
    /** @type {Record<string, Point>} */
    this.centres = {};
    for (const [island, { row, column }] of Object.entries(board.places))
      this.centres[island] = { x: this.width / 2 + 100 * column, y: 110 + 190 * row };
  }

  /** The transform to an island's centre. @param {string} island */
  at(island) {
    const { x, y } = this.centres[island];
    return `translate(${x} ${y})`;
  }

  /** A frame in the middle of a slot, whose x axis follows the arrow. @param {string} arrow */
  along(arrow) {
    const [from, to] = [this.centres[arrow[0]], this.centres[arrow[1]]];
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return {
      transform: `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${degrees})`,
      length: distance(from, to) - 2 * SHORE,
    };
  }

  /** @param {Point} point @param {number} radius */
  islandNear(point, radius) {
    return [...this.board.islands].find((each) => distance(point, this.centres[each]) <= radius);
  }

  /** The nearest island in a direction; the same one at the edge. @param {string} island @param {Point} direction */
  islandToward(island, direction) {
    const from = this.centres[island];
    const cost = (/** @type {string} */ other) => {
      const [dx, dy] = [this.centres[other].x - from.x, this.centres[other].y - from.y];
      const ahead = dx * direction.x + dy * direction.y;
      const aside = dx * direction.y - dy * direction.x;
      // Ties go to one side, so that down undoes up.
      return ahead > Math.abs(aside) ? ahead + 2 * Math.abs(aside) + Math.sign(aside) : Infinity;
    };
    const nearer = (/** @type {string} */ best, /** @type {string} */ other) =>
      cost(other) < cost(best) ? other : best;
    return [...this.board.islands].reduce(nearer, island);
  }
}
