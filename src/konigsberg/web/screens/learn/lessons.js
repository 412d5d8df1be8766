/** The lessons, in order. Their words are in messages.js, under each one's name. */

import { parsePosition } from "../../board/position.js";
import { store } from "../../lib/storage.js";

/**
 * @typedef {object} Lesson
 * @property {"walk" | "wood" | "arrows" | "iron" | "capture" | "building" | "through" | "trap" | "safety"} name
 * @property {string} start
 * @property {string} answer one move that passes
 * @property {(after: import("../../lib/api.js").State) => boolean} passes
 * @property {string} [goal] the island to reach
 */

/** @param {string} goal @returns {Pick<Lesson, "goal" | "passes">} */
const reach = (goal) => ({ goal, passes: ({ position }) => parsePosition(position).cube === goal });
/** @param {string} ending @returns {Lesson["passes"]} */
const endsIn = (ending) => (after) => after.reason === ending;

/** @type {Lesson[]} */
export const LESSONS = [
  { name: "walk", start: "DG/1/-/-", answer: "DEB", ...reach("B") },
  {
    name: "wood",
    start: "DG/1/DE,EF/-",
    answer: "DEF",
    goal: "F",
    passes: ({ moves }) => moves[0] === "DEF",
  },
  { name: "arrows", start: "DG/1/DA,EA,ED,HE/-", answer: "DHE", ...reach("E") },
  {
    name: "iron",
    start: "DG/1/BC,BE,CF,CG,FB,FE,FI,GF,JF,JG,JI/-",
    answer: "DHI",
    passes: ({ position }) => parsePosition(position).iron.length > 0,
  },
  {
    name: "capture",
    start: "DG/1/AB,BC,BF,DA,ED,EF,FG,GC/-",
    answer: "DABFG",
    passes: endsIn("capture"),
  },
  {
    name: "building",
    start: "DG/1/DE,DH,FG,HI,IJ,JG/-",
    answer: "DHIJG",
    passes: endsIn("capture"),
  },
  { name: "through", start: "DE/1/AD,HD/-", answer: "DEF", ...reach("F") },
  {
    name: "trap",
    start: "BG/1/AB,DA,DH,EB,ED,EH,FB,FE,GF,HI,JG,JI/CG",
    answer: "BCGF",
    passes: endsIn("trapped"),
  },
  {
    name: "safety",
    start: "DG/1/EA,ED,EH,FE,GF/-",
    answer: "DAB",
    passes: ({ captures }) => captures.length === 0,
  },
];

/** The names of the lessons that were passed. */
export const passed = store("lessons", 1, /** @type {string[]} */ ([]));
