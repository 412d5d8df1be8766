/** Boards, positions and moves as the kernel has them: the twin of `engine/hosts/packing.py`. */

import { KonigsbergError, STANDARD_BOARD } from "../rules/index.js";
import kernel from "./kernel.json" with { type: "json" };

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {import("../rules/index.js").Game} Game */
/** @typedef {Record<string, number | bigint | boolean>} Fields of the kernel's workspace */
/**
 * @typedef {object} KernelSubject A position or a game, made ready to ask the kernel about.
 * @property {keyof typeof kernel.shapes} shape
 * @property {Record<string, number[]>} chart the head of the board's chart
 * @property {string[]} contexts its rules, then any positions that have stood twice
 * @property {bigint[]} history a position, a side and a count for each visit
 * @property {Fields} fields
 */

/** @param {import("../rules/index.js").Rules} rules */
function packingOf({ board, lineup }) {
  const limit = kernel.shapes.wide.islands;
  if (board.islands.length > limit) {
    const sentence = `the exact engine takes boards of up to ${limit} islands`;
    throw new KonigsbergError("board-too-large", sentence, { limit });
  }
  const shape = /** @type {KernelSubject["shape"]} */ (
    lineup.teams ? "teams" : board.equals(STANDARD_BOARD) ? "standard" : "wide"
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
  const { board, lineup } = rules;
  rules.requireSolvable();
  const packing = packings.get(`${board} ${lineup.teams}`) ?? packingOf(rules);
  packings.set(`${board} ${lineup.teams}`, packing);
  const { shape, slots, bits, sources, mirrors } = packing;

  /** The workspace's `position` and `side`. @param {Position} each */
  function wordsOf(each) {
    let side = each.place - 1;
    let [mover, partner] = pairAt(each, side);
    const [waiter, waitersPartner] = pairAt(each, side + 1);
    if (lineup.teams) {
      side |= (partner << kernel.PARTNER_SHIFT) | (waitersPartner << kernel.WAITERS_PARTNER_SHIFT);
      if (each.outcome) mover = waiter; // As after a capture between two.
    }
    let word = BigInt(mover) << BigInt(kernel.MOVER_SHIFT);
    word |= BigInt(waiter) << BigInt(kernel.WAITER_SHIFT);
    for (const arrow of each.bridges) word |= 1n << BigInt(bits[arrow]);
    return { position: word, side };
  }

  const visits = "positions" in subject ? recentVisits(subject) : [];
  const repeated = visits.filter(({ times }) => times > 1).map((visit) => String(visit.position));
  const sizes = [board.islands.length, board.slots.length, rules.steps ?? board.islands.length - 1];
  return {
    shape,
    chart: { sizes, sources, mirrors },
    contexts: [String(rules), ...(repeated.length ? [`${rules} ${repeated.sort()}`] : [])],
    history: visits.flatMap((v) => [...Object.values(wordsOf(v.position)), v.times].map(BigInt)),
    fields: {
      wood: rules.wood,
      compulsory: rules.compulsoryBridges,
      early_capture: rules.earlyCapture,
      through: rules.through,
      sudden_death: rules.suddenDeath,
      ...wordsOf(position),
      iron: position.iron.reduce((word, arrow) => word | (1 << (bits[arrow] % slots)), 0),
      history_count: visits.length,
    },
  };
}

/** The pawn that moves at this place in the order, and its partner. @param {Position} position @param {number} place */
function pairAt({ pawns, rules }, place) {
  const [first, second] = [0, 2].map((at) => rules.board.islands.indexOf(pawns[at + (place & 1)]));
  if (first < 0 || second < 0) return [Math.max(first, second), kernel.GONE + Number(second < 0)];
  return place & 2 ? [second, first] : [first, second];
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
