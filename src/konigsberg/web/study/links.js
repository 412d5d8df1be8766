import { gameParams, link } from "../lib/router.js";

/**
 * A link that plays on from here against the engine.
 * @param {import("../lib/query.js").Line} line
 * @param {number} side The user's.
 * @param {string} [opponent]
 */
export function playLink(line, side, opponent = "perfect") {
  const [first, second] = side === 1 ? ["human", opponent] : [opponent, "human"];
  return link("play", { ...gameParams(line), first, second });
}
