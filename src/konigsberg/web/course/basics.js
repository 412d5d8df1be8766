/** The lessons on the rules, in order. Their words are in the screen, under each one's name. */

/**
 * @typedef {object} Lesson
 * @property {"walk" | "wood" | "arrows" | "iron" | "capture" | "building" | "through" | "trap" | "safety"} name
 * @property {string} start
 * @property {string} answer one move that passes
 * @property {(after: import("../rules/index.js").Game) => boolean} passes
 * @property {string} [goal] the island to reach
 */

/** @param {string} goal @returns {Pick<Lesson, "goal" | "passes">} */
const reach = (goal) => ({ goal, passes: ({ position }) => position.cube === goal });
/** @param {string} ending @returns {Lesson["passes"]} */
const endsIn = (ending) => (after) => after.outcome?.reason === ending;

/** @type {Lesson[]} */
export const BASICS = [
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
    passes: ({ position }) => position.iron.length > 0,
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
    passes: ({ position }) => !position.canCapture(),
  },
];
