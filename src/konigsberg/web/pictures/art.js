/**
 * The board's art, put together from the data that Python's diagrams read too. A part is SVG with
 * `{name}` for each value or colour. No user's text ever comes through here.
 */

import data from "../../diagrams/art.json" with { type: "json" };
import { KonigsbergError, stepsOf } from "../rules/index.js";
import { clipped, quoted } from "../rules/text.js";

/** @typedef {import("../rules/index.js").Board} Board */
/** @typedef {Record<string, string>} Colours */
/** @typedef {keyof typeof data.parts} Part */

export const LAYOUT = data.layout;

const PAWNS = /** @type {const} */ (["cube", "cylinder", "pyramid", "sphere"]);

/** The name of a pawn, and of its colour. @param {number} pawn */
export const pawnName = (pawn) => PAWNS[pawn - 1];

/** Rounded, so that both languages write the same file. @param {number} value */
export const number = (value) => String(Math.floor(value * 100 + 0.5) / 100);

/** @param {(shades: string[], name: string) => string} pick @returns {Colours} */
function eachColour(pick) {
  const entries = Object.entries(data.colours);
  return Object.fromEntries(entries.map(([name, shades]) => [name, pick(shades, name)]));
}

/** @param {string} theme `light` or `dark` */
export function paletteOf(theme) {
  if (theme !== "light" && theme !== "dark") {
    const sentence = `a theme is light or dark, not ${quoted(theme)}`;
    throw new KonigsbergError("error", sentence, { cause: "theme", text: clipped(theme) });
  }
  // A colour that is the same by night is given once.
  return eachColour(([day, night = day]) => (theme === "dark" ? night : day));
}

/** For a live board: each colour follows the CSS property `--art-NAME`, and is the day's without it. */
const CSS_COLOURS = eachColour(([day], name) => `var(--art-${name}, ${day})`);

/** Where things stand in the picture of a board. */
class Geometry {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.width = 2 * (LAYOUT.side + LAYOUT.across * (Math.max(...board.rows) - 1));
    this.height = 2 * LAYOUT.top + LAYOUT.down * (board.rows.length - 1);
    /** @type {Record<string, {x: number, y: number}>} */
    this.centres = {};
    for (const [island, { row, column }] of Object.entries(board.places)) {
      this.centres[island] = { x: this.width / 2 + LAYOUT.across * column, y: level(row) };
    }
  }

  /** The transform to an island's centre. @param {string} island */
  at(island) {
    return `translate(${this.centres[island].x} ${this.centres[island].y})`;
  }

  /** A frame in the middle of a slot, whose x axis follows the arrow. @param {string} arrow */
  along(arrow) {
    const [from, to] = [this.centres[arrow[0]], this.centres[arrow[1]]];
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${number(degrees)})`;
  }

  /** The length of a bridge in this slot. @param {string} arrow */
  span(arrow) {
    const [from, to] = [this.centres[arrow[0]], this.centres[arrow[1]]];
    return Math.hypot(to.x - from.x, to.y - from.y) - 2 * LAYOUT.shore;
  }
}

/** The pieces of one board in one set of colours, as SVG text. It expects `stroke-linejoin: round`. */
export class Art extends Geometry {
  /** @param {Board} board @param {Colours} colours */
  constructor(board, colours = CSS_COLOURS) {
    super(board);
    this.colours = colours;
  }

  /** @param {Part} name @param {Record<string, string | number>} values */
  part(name, values = {}) {
    const template = data.parts[name].join("").replace(/'/g, '"');
    return template.replace(/\{([\w-]+)\}/g, (_, key) => {
      const value = values[key] ?? this.colours[key];
      return typeof value === "string" ? value : number(value);
    });
  }

  /** @param {string} transform @param {string} content */
  group(transform, content) {
    return this.part("group", { transform, content });
  }

  /** Waves, a compass, a boat and the marks of the slots, on no background. */
  water() {
    const { rows, slots } = this.board;
    const wave = (/** @type {number} */ x, /** @type {number} */ y) => this.part("wave", { x, y });
    const waves = slots.flatMap((slot) => {
      const { x, y } = this.centres[slot[0]];
      if (y !== this.centres[slot[1]].y) return [];
      return [-66, 66].map((dy) => wave(x + LAYOUT.across, y + dy));
    });
    // A short row leaves a bay at each end.
    const shift = { 0: -50, [rows.length - 1]: 50 };
    const bays = rows.flatMap((length, row) =>
      length < Math.max(...rows) ? [level(row) + (shift[row] ?? 0)] : [],
    );
    waves.push(...bays.slice(1).map((y) => wave(48, y)));
    waves.push(...bays.slice(0, -1).map((y) => wave(this.width - 48, y)));
    const places = {
      compass: `50 ${bays[0]}`,
      boat: `${this.width - 48} ${bays[bays.length - 1]}`,
    };
    const marks = slots.map((slot) =>
      this.part("slot", { transform: this.along(slot), half: this.span(slot) / 2 - 21.5 }),
    );
    return this.part("scenery", { waves: waves.join(""), ...places }) + marks.join("");
  }

  /** About its own centre. A pawn takes the village's place, and moves the letter down. @param {string} island */
  island(island, occupied = false) {
    const index = this.board.islands.indexOf(island);
    const outline = data.letters[/** @type {keyof typeof data.letters} */ (island)];
    const coast = data.coasts[index % data.coasts.length];
    const land = this.part("land", { coast, turn: index * 77 });
    if (occupied) return land + this.part("low-letter", { outline });
    const village = this.part("village", { facing: index % 2 ? -1 : 1 });
    return land + village + this.part("letter", { outline });
  }

  /** About its own centre, pointing along x. @param {"wood" | "iron"} material @param {number} length */
  bridge(material, length) {
    return this.part(material, { stretch: length / LAYOUT.deck });
  }

  /**
   * Partners stand on like plinths, in the shape and colour of their side, `team`.
   * @param {number} pawn @param {"standing" | "fallen" | "gone"} pose
   */
  pawn(pawn, pose = "standing", team = 0) {
    let content = this.part(pawnName(pawn));
    if (team) {
      const plinth = this.part(team === 1 ? "cube-plinth" : "cylinder-plinth");
      content = this.part("on-plinth", { plinth, content });
    }
    return this.part(pose, { content });
  }

  /** A band of light under a walk. @param {string} walk @param {string} colour @param {number} opacity */
  band(walk, colour, opacity) {
    const line = [...walk].map((island) => `${this.centres[island].x} ${this.centres[island].y}`);
    const [start, end] = [this.at(walk[0]), this.at(walk[walk.length - 1])];
    return this.part("band", { line: line.join("L"), colour, opacity, start, end });
  }

  /** @param {readonly string[]} steps @param {string} content */
  onSteps(steps, content) {
    return steps.map((step) => this.group(this.along(step), content)).join("");
  }

  /**
   * A move just played. Its arrows go beside the bridges, as wood has turned against it.
   * A step that the `other` walk of a round made too goes on the far side.
   * @param {string} walk @param {number} pawn @param {string} other
   */
  strides(walk, pawn, other) {
    const colour = this.colours[pawnName(pawn)];
    const near = this.part("stride", { colour });
    const far = this.group("scale(1 -1)", near);
    const arrows = stepsOf(walk).map((step) =>
      this.onSteps([step], other.includes(step) ? far : near),
    );
    return this.group(this.at(walk[0]), this.part("origin", { colour })) + arrows.join("");
  }

  /** What closes an island or a slot after a clash. @param {string} place */
  bar(place) {
    if (place.length === 1) return this.group(this.at(place), this.part("island-bar"));
    return this.group(this.along(place), this.part("slot-bar"));
  }

  /** A ring round a trapped pawn, and a barrier on each way off its island. @param {string} island */
  trap(island) {
    const barriers = [...this.board.neighbours[island]].map((neighbour) => {
      const arrow = neighbour + island;
      const frame = `${this.along(arrow)} translate(${number(this.span(arrow) / 2 - 14)} 0)`;
      return this.group(frame, this.part("barrier"));
    });
    return this.group(this.at(island), this.part("trap")) + barriers.join("");
  }
}

/** @param {number} row */
function level(row) {
  return LAYOUT.top + LAYOUT.down * row;
}
