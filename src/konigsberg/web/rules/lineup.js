/** Who plays: the pawns, their sides and the order of their turns. */

/** In a position's pawns, one that has left the board. */
export const GONE = "-";
const LABELS = ["Cube", "Cylinder", "Pyramid", "Sphere"];

/** @typedef {import("./board.js").Side} Side */

/** In teams, the angular pawns play the round ones. @param {number} pawn */
export function pawnLabel(pawn) {
  return LABELS[pawn - 1];
}

/** One value of the option `players`. A side has the number of its first pawn. */
export class Lineup {
  /** @param {string} name @param {readonly number[]} order */
  constructor(name, order) {
    this.name = name;
    this.order = order;
    this.teams = name.includes("v");
    /** @type {readonly number[]} */
    this.pawns = [...new Set(order)];
    this.sides = /** @type {readonly Side[]} */ (this.teams ? [1, 2] : this.pawns);
    Object.freeze(this);
  }

  /** @param {number} pawn */
  sideOf(pawn) {
    return this.sides[(pawn - 1) % this.sides.length];
  }

  /** @param {number} side */
  pawnsOf(side) {
    return this.pawns.filter((pawn) => this.sideOf(pawn) === side);
  }

  /** @param {number} side */
  label(side) {
    return this.pawnsOf(side).map(pawnLabel).join(" and ");
  }

  /** Where the pawns start: at the ends of rows. @param {import("./board.js").Board} board */
  start({ islands, rows, start, last }) {
    const [topRight, bottomLeft] = [islands[rows[0] - 1], islands.slice(-rows[rows.length - 1])[0]];
    const [three, four] = [`A${start[1]}${bottomLeft}`, `A${last}${bottomLeft}${topRight}`];
    return [start, three, four][this.pawns.length - 2];
  }
}

export const TWO = new Lineup("2", [1, 2]);
export const LINEUPS = Object.freeze([
  TWO,
  new Lineup("2v1", [1, 2, 3, 2]),
  new Lineup("2v2", [1, 2, 3, 4]),
  new Lineup("3", [1, 2, 3]),
]);
