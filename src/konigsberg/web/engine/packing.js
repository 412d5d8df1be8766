/** Boards, positions and moves as the kernel has them: the twin of `engine/hosts/packing.py`. */

import { KonigsbergError, opponent, STANDARD_BOARD } from "../rules/index.js";
import kernel from "./kernel.json" with { type: "json" };

/** @typedef {import("../rules/index.js").Board} Board */
/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {import("../rules/index.js").Game} Game */
/** @typedef {Record<string, number | bigint | boolean>} Fields of the kernel's workspace */
/**
 * @typedef {object} KernelSubject A position or a game, made ready to ask the kernel about.
 * @property {"standard" | "wide"} shape
 * @property {Record<string, number[]>} chart the head of the board's chart
 * @property {string[]} contexts its rules, then any positions that have stood twice
 * @property {bigint[]} history a position, a side and a count for each visit
 * @property {Fields} fields
 */

/** @param {Board} board */
function packingOf(board) {
  const limit = kernel.shapes.wide.islands;
  if (board.islands.length > limit) {
    const sentence = `the exact engine takes boards of up to ${limit} islands`;
    throw new KonigsbergError("board-too-large", sentence, { limit });
  }
  const shape = /** @type {KernelSubject["shape"]} */ (
    board.equals(STANDARD_BOARD) ? "standard" : "wide"
  );
  const { islands, slots } = kernel.shapes[shape];
  /** @param {string} a @param {string} b */
  const leftToRight = (a, b) =>
    board.places[a].column - board.places[b].column || a.charCodeAt(0) - b.charCodeAt(0);
  const rightwards = board.slots
    .map((slot) => [...slot].sort(leftToRight))
    .sort((a, b) => leftToRight(a[0], b[0]) || leftToRight(a[1], b[1]));
  /** @param {string[]} letters @param {number} length */
  const numbered = (letters, length) =>
    Array.from({ length }, (_, at) => Math.max(0, board.islands.indexOf(letters[at])));
  /** @type {Record<string, number>} */
  const bits = {};
  rightwards.forEach(([left, right], slot) => {
    [bits[left + right], bits[right + left]] = [slot, slot + slots];
  });
  const ends = [0, 1].map((end) => rightwards.map((arrow) => arrow[end]));
  const images = Array.from({ length: kernel.MIRRORS }, (_, at) =>
    [...board.islands].map((island) => board.symmetries[at % board.symmetries.length][island]),
  );
  const sources = ends.flatMap((letters) => numbered(letters, slots));
  const mirrors = images.flatMap((letters) => numbered(letters, islands));
  return { shape, slots, bits, sources, mirrors };
}

/** @type {Map<string, ReturnType<typeof packingOf>>} */
const packings = new Map();

/** @param {Position | Game} subject @returns {Position} */
export function positionOf(subject) {
  if (!subject || typeof subject !== "object") {
    throw new TypeError("the engine takes a Position or a Game: read text with Position.parse");
  }
  return "positions" in subject ? subject.position : subject;
}

/** @param {Position | Game} subject @returns {KernelSubject} */
export function prepare(subject) {
  const position = positionOf(subject);
  const { rules } = position;
  const { board } = rules;
  const packing = packings.get(String(board)) ?? packingOf(board);
  packings.set(String(board), packing);
  const { shape, slots, bits, sources, mirrors } = packing;

  /** @param {Position} each */
  function firstWord(each) {
    const island = (/** @type {number} */ side) => BigInt(board.islands.indexOf(each.pawn(side)));
    let word = island(each.turn) << BigInt(kernel.MOVER_SHIFT);
    word |= island(opponent(each.turn)) << BigInt(kernel.WAITER_SHIFT);
    for (const arrow of each.bridges) word |= 1n << BigInt(bits[arrow]);
    return word;
  }

  const visits = "positions" in subject ? recentVisits(subject) : [];
  const repeated = visits.filter(({ times }) => times > 1).map((visit) => String(visit.position));
  const sizes = [board.islands.length, board.slots.length, rules.steps ?? board.islands.length - 1];
  return {
    shape,
    chart: { sizes, sources, mirrors },
    contexts: [String(rules), ...(repeated.length ? [`${rules} ${repeated.sort()}`] : [])],
    history: visits.flatMap((v) =>
      [firstWord(v.position), v.position.turn - 1, v.times].map(BigInt),
    ),
    fields: {
      wood: rules.wood,
      compulsory: rules.compulsoryBridges,
      early_capture: rules.earlyCapture,
      through: rules.through,
      position: firstWord(position),
      iron: position.iron.reduce((word, arrow) => word | (1 << (bits[arrow] % slots)), 0),
      side: position.turn - 1,
      history_count: visits.length,
    },
  };
}

/** How often each position that could come again has stood. @param {Game} game */
function recentVisits(game) {
  const layout = game.positions.filter((p) => p.bridges.size === game.position.bridges.size);
  const distinct = new Map(layout.map((position) => [String(position), position]));
  return [...distinct.values()].map((position) => ({ position, times: game.visits(position) }));
}

/** The kernel names a walk by its letters, one to a hexadecimal digit. @param {number} name */
export function moveNamed(name) {
  return [...name.toString(16)].map((d) => String.fromCharCode(64 + parseInt(d, 16))).join("");
}
