/** Whether a walk would begin another game, or go on with this one. */

import { fault } from "../problems.js";
import { LIKELY } from "./items.js";

/**
 * What stands before the walk decides, and then which reading more of the next moves fit.
 * @param {import("./course.js").Outlook} outlook
 * @param {import("./draft.js").Draft} draft
 * @param {import("./interval.js").Interval} interval
 */
export function beginsGame(outlook, draft, interval) {
  const { item } = outlook;
  if (interval.shows("tag")) return true;
  if (draft.depth && !(item.leads && interval.shows("closed", "heading"))) return false;
  if (interval.correction?.isSure && interval.correction.row === item.row) return false;
  if (!(item.opens || item.leads || interval.shows("position", "mark", "closed"))) return false;
  const [start, pawns] = [interval.pawns(), draft.pawns()];
  const [fresh, goesOn] = [outlook.runFrom(start), outlook.runFrom(pawns)];
  if (item.opens && item.odds >= LIKELY && (item.name === "walk" || item.leads)) {
    // Cylinder's first move may be numbered 1, and so may Cube's second in a count from 0.
    const isDue = draft.moves.length === (draft.first.number === 0 ? 2 : 1);
    return !(isDue && goesOn) || interval.shows("heading", "position");
  }
  const position = interval.header.names.get("Position");
  if (position) {
    const diagram = draft.hasShown(position);
    if (!(goesOn && (diagram || goesOn > fresh))) return fresh > 0 || !diagram;
  }
  if (item.number !== null || !fresh) return interval.shows("heading") && !goesOn;
  if (interval.shows("closed") || draft.isOver) return interval.shows("closed") || item.leads;
  if (interval.shows("mark") && fresh >= goesOn) return true;
  if (!item.leads || fresh < Math.max(2, goesOn) || draft.moves.length < 2) return false;
  const gap = (item.gap || interval.shows("gap")) && !draft.spaced;
  if (fresh > goesOn) {
    return gap || interval.shows("words") || pawns.waiting !== start.waiting || draft.turn === 2;
  }
  const titled = draft.titled && interval.shows("words") && !draft.remarked;
  if ((gap || titled) && draft.first.number === null && !item.speaker) {
    throw fault("same-or-new-game", item.line, { move: item.letters });
  }
  return false;
}
