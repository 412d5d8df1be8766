/** The lessons on the unofficial variants. Each has a few steps of one move. */

import { Game, GONE, Position } from "../rules/index.js";

/**
 * @typedef {object} Step
 * @property {string} start
 * @property {string[]} [moves] already played
 * @property {string} [reply] Cylinder's pick, in simultaneous play
 * @property {string} answer one walk that passes
 * @property {(after: Game) => boolean} passes
 * @property {string} [goal] the island to reach
 *
 * @typedef {{name: "2v1" | "2v2" | "three" | "together", rules: string, steps: Step[]}} Variant
 */

/** @param {number} pawn @returns {Step["passes"]} */
const ousts = (pawn) => (after) => after.position.pawn(pawn) === GONE;

/** @type {Variant[]} */
export const VARIANTS = [
  {
    name: "2v1",
    rules: "2025-01,players=2v1",
    steps: [
      { start: "EGH/3/EF,FG,HE/-", answer: "HEFG", passes: ousts(2) },
      { start: "EGH/2/FE,GF/-", answer: "GFE", passes: ousts(1) },
    ],
  },
  {
    name: "2v2",
    rules: "2025-01,players=2v2",
    steps: [
      { start: "AJHC/1/AB,BC/-", answer: "ABC", passes: ousts(4) },
      { start: "BGAI/1/AB,DA,DH,EB,ED,EH,FB,FE,GF,HI,IJ,JG/CG", answer: "BCGF", passes: ousts(2) },
    ],
  },
  {
    name: "three",
    rules: "2025-01,players=3",
    steps: [
      {
        start: "EGH/1/DA,FB,FE,GF,HD/-",
        answer: "EI",
        passes: ({ position }) => ![2, 3].some((pawn) => position.reach(pawn).has(position.cube)),
      },
      { start: "AGH/1/AB,BC,CG/-", answer: "ABCG", passes: ousts(2) },
    ],
  },
  {
    name: "together",
    rules: "2025-01,turns=together",
    steps: [
      {
        start: "DG/1/-/-",
        reply: "GFE",
        answer: "DE",
        passes: ({ position }) => position.bars.length > 0,
      },
      {
        start: "DG/1/-/-",
        moves: ["DE+GFE"],
        reply: "GC",
        answer: "DEI",
        goal: "I",
        passes: ({ position }) => position.cube === "I",
      },
    ],
  },
];

/** The step's game, with the learner's walk if one is given. @param {string} rules @param {Step} step @param {string} [walk] */
export function gameAt(rules, { start, moves = [], reply }, walk) {
  const move = walk && (reply ? `${walk}+${reply}` : walk);
  return new Game(Position.parse(start, rules), move ? [...moves, move] : moves);
}
