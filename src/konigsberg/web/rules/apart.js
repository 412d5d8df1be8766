/**
 * Pawns that can never meet again. Each then plays alone, and only a trap can end the game. On a large
 * board there are too many ways to turn the wood to try them all, so this works out directly whether
 * a trap is possible.
 */

import { reversed } from "./board.js";
import { GONE } from "./lineup.js";
import { stepsOf } from "./move.js";

/** @typedef {import("./position.js").Position} Position */

/** Whether the position is dead, or null where only a search can tell. @param {Position} position */
export function deadWhenApart(position) {
  if (position.mustBuild) return null;
  const pawns = [...position.pawns].filter((pawn) => pawn !== GONE);
  const regions = pawns.map((pawn) => region(position, pawn));
  if (new Set(regions.flat()).size < regions.flat().length) return null;
  if (position.woodLeft) {
    // Crossed wood always points the way back, so only iron can shut a free pawn in.
    const slots = position.rules.board.slots.filter((slot) => regions.flat().includes(slot[0]));
    const empty = slots.filter((slot) => isEmpty(position, slot)).length;
    const free = regions.every((islands) => islands.length > 1);
    return free && empty <= position.woodLeft ? true : null;
  }
  return !pawns.some((pawn, side) =>
    regions[side].some((end) => canBeTrapped(position, pawn, end)),
  );
}

/** @param {Position} position @param {string} slot */
function isEmpty({ bridges }, slot) {
  return !bridges.has(slot) && !bridges.has(reversed(slot));
}

/** Where a pawn can get to, building as it goes. Its own moves never add to this. @param {Position} position @param {string} start */
export function region({ bridges, rules }, start) {
  const found = new Set(start);
  for (const island of found) {
    for (const target of rules.board.neighbours[island]) {
      if (!bridges.has(target + island)) found.add(target);
    }
  }
  return [...found];
}

/**
 * Whether a lone pawn can end on the island with every bridge there pointing in. It must leave by each
 * wooden bridge that points out, and come in each time by iron, filling every empty slot on the way.
 * Wood carries one of those trips and iron any number: a flow.
 * @param {Position} position @param {string} pawn @param {string} island
 */
function canBeTrapped(position, pawn, island) {
  const { wood, iron } = position;
  const around = [...position.rules.board.neighbours[island]];
  if (around.some((target) => iron.includes(island + target))) return false;
  const starts = around.filter((target) => wood.includes(island + target));
  if (pawn !== island) starts.push(pawn);
  const empty = around.filter((target) => isEmpty(position, island + target));
  const entrances = [...empty, ...around.filter((target) => iron.includes(target + island))];
  const goals = [...empty, ...starts.slice(empty.length).map(() => entrances.join(""))];
  /** @type {Record<string, number>} */
  const trips = {};
  for (const goal of goals) {
    const path = openPath(position, island, starts, goal, trips);
    if (!path) return false;
    starts.splice(starts.indexOf(path[0]), 1);
    for (const step of stepsOf(path)) {
      trips[step] = (trips[step] ?? 0) + 1;
      trips[reversed(step)] = -trips[step];
    }
  }
  return true;
}

/**
 * A path with room for one more trip. It may reroute earlier trips by undoing their steps.
 * @param {Position} position @param {string} avoided @param {string[]} starts @param {string} goal @param {Record<string, number>} trips
 */
function openPath({ bridges, wood, rules }, avoided, starts, goal, trips) {
  const [paths, seen] = [[...starts], new Set([avoided, ...starts])];
  for (const path of paths) {
    const end = path[path.length - 1];
    if (goal.includes(end)) return path;
    for (const target of rules.board.neighbours[end]) {
      const room = bridges.has(target + end) ? 0 : wood.includes(end + target) ? 1 : Infinity;
      if (!seen.has(target) && (trips[end + target] ?? 0) < room) {
        seen.add(target);
        paths.push(path + target);
      }
    }
  }
  return null;
}
