import { gameParams, link } from "../lib/router.js";
import { namedSeats } from "../play/seats.js";
import { asRules } from "../rules/index.js";

/**
 * A link that plays on from here against the engine.
 * @param {import("../lib/query.js").Line} line
 * @param {number} side The user's.
 * @param {string} [opponent]
 */
export function playLink(line, side, opponent = "perfect") {
  const { lineup } = asRules(line.rules);
  const seats = lineup.pawns.map((pawn) => (lineup.sideOf(pawn) === side ? "human" : opponent));
  return link("play", { ...gameParams(line), ...namedSeats(seats) });
}
