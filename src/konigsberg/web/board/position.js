/** The notation of positions. What is legal, the server says. */

export const ISLANDS = "ABCDEFGHIJ";
export const SLOTS = "AB AD AE BC BE BF CF CG DE DH EF EH EI FG FI FJ GJ HI IJ".split(" ");

/** @typedef {{cube: string, cylinder: string, turn: 1 | 2, wood: string[], iron: string[]}} Position */
/** @typedef {{arrow: string, material: "wood" | "iron"}} Bridge */

/** @param {string} text such as FG/2/ED,FE/- @returns {Position} */
export function parsePosition(text) {
  const [pawns, side, wood, iron] = text.split("/");
  const arrows = (list = "-") => (list === "-" ? [] : list.split(","));
  const turn = side === "2" ? 2 : 1;
  return { cube: pawns[0], cylinder: pawns[1], turn, wood: arrows(wood), iron: arrows(iron) };
}

/** @param {{cube: string, cylinder: string, turn: number, wood: string[], iron: string[]}} position */
export function formatPosition({ cube, cylinder, turn, wood, iron }) {
  const lists = [wood, iron].map((arrows) => [...arrows].sort().join(",") || "-");
  return [cube + cylinder, turn, ...lists].join("/");
}

/** @param {Position} position @param {number} side */
export function pawnOf(position, side) {
  return side === 1 ? position.cube : position.cylinder;
}

/** @param {string} arrow */
export function slotOf(arrow) {
  return [...arrow].sort().join("");
}

/** DEF gives DE and EF. @param {string} walk */
export function stepsOf(walk) {
  return [...walk.slice(1)].map((island, index) => walk[index] + island);
}

/** Each bridge, by its slot. @param {Position} position @returns {Map<string, Bridge>} */
export function bridgesOf(position) {
  const bridges = new Map();
  for (const material of /** @type {const} */ (["wood", "iron"])) {
    for (const arrow of position[material]) bridges.set(slotOf(arrow), { arrow, material });
  }
  return bridges;
}
