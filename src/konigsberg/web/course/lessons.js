/** The course in playing well: its lessons, their measured figures, and what they point out. */

import figures from "../../study/course/figures.json" with { type: "json" };
import lessons from "../../study/course/lessons.json" with { type: "json" };
import { DEFAULT_RULES, Position, slotOf } from "../rules/index.js";
import { exits, room } from "./sights.js";

/** @typedef {keyof typeof lessons} Idea */
/** @typedef {{name: "reach" | "exits" | "room" | "rooms" | "threat" | "door" | "iron", marks: import("../board/overlays.js").Marks}} Sight */

export const IDEAS = /** @type {Idea[]} */ (Object.keys(lessons));

/** @param {Idea} idea @returns {import("../puzzles/collection.js").Puzzle[]} */
export function exercisesOf(idea) {
  return lessons[idea].map(({ kind, start }, index) => ({
    id: `${idea}/${index + 1}`,
    kind: /** @type {import("../puzzles/task.js").Kind} */ (kind),
    rules: String(DEFAULT_RULES),
    start,
  }));
}

/** @param {Idea} idea */
export function figuresOf(idea) {
  return { ...figures.firstMoves.all, ...figures.principles[idea] };
}

/**
 * What to draw for a learner who plays Cube: before their move, or after it.
 * @param {Idea} idea @param {Position} position @param {string} [move] that led to it
 * @returns {Sight | null}
 */
export function sightOf(idea, position, move) {
  const { cube, cylinder } = position;
  /** @type {(names: Iterable<string>, tone: string) => Record<string, string>} */
  const toned = (names, tone) => Object.fromEntries([...names].map((name) => [name, tone]));
  const ways = (/** @type {string} */ from) => exits(position, from).map((to) => slotOf(from + to));
  const theirRoom = toned(room(position, 2), "loss");
  if (cube === cylinder) return null;
  if (idea === "exits") {
    const bridges = { ...toned(ways(cube), "win"), ...toned(ways(cylinder), "loss") };
    return { name: "exits", marks: { bridges } };
  }
  if (idea === "pen") return { name: "room", marks: { islands: theirRoom } };
  if (!move) return null;
  if (idea === "reach")
    return { name: "reach", marks: { islands: toned(position.reach(2), "loss") } };
  if (idea === "fortress") return { name: "room", marks: { islands: theirRoom } };
  if (idea === "room") {
    return {
      name: "rooms",
      marks: { islands: { ...toned(room(position, 1), "win"), ...theirRoom } },
    };
  }
  if (idea === "door")
    return { name: "door", marks: { bridges: { [slotOf(move.slice(-2))]: "win" } } };
  if (idea === "iron") {
    const entry = move[move.indexOf(cylinder) - 1] + cylinder;
    return { name: "iron", marks: { bridges: { [slotOf(entry)]: "win" } } };
  }
  if (idea === "through") {
    const [walk] = new Position({ ...position, place: 1 }, position.rules).captures();
    return { name: "threat", marks: { routes: [{ walk, tone: "win" }] } };
  }
  return null;
}
