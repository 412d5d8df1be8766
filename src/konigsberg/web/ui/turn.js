import { pawnName } from "../lib/words.js";
import { people } from "../play/match.js";
import { t } from "./game-messages.js";

/**
 * What to tell the person whose pawn is to move or pick.
 * @param {import("../play/seats.js").Seats} seats @param {number} pawn @param {import("../rules/index.js").Rules} rules
 */
export function turnText(seats, pawn, { together }) {
  const [alone, side] = [people(seats).length === 1, pawnName(pawn)];
  if (together) return t(alone ? "turn.pick" : "turn.picks", { side });
  return t(alone ? "turn.yours" : "turn.theirs", { side });
}
