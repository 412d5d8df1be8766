/** Finds quotations and corrections: what only says a move again, or in place of the last. */

import { fault } from "../problems.js";
import { Outlook } from "./course.js";
import { LIKELY, UNLIKELY } from "./items.js";
import { sentenceBefore } from "./telling.js";
import { has, residue, trimmed, without } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./interval.js").Interval} Interval */
/** @typedef {import("./items.js").Item} Item */

/** Whether the run of quoted rows that begins here has nothing that the game does not have. @param {Item[]} items @param {number} index @param {Draft} draft */
export function isMereQuotation(items, index, draft) {
  let [hasMoves, hasHeader] = [false, false];
  for (let at = index; items[at]?.row.quote === items[index].row.quote; at++) {
    const { isMove, isHeader, letters } = items[at];
    if (isMove && !draft.played.has(letters)) return false;
    [hasMoves, hasHeader] = [hasMoves || isMove, hasHeader || isHeader];
  }
  return hasMoves || !hasHeader;
}

/** Whether the walk is given in place of the last move. @param {Item} item @param {Draft} draft @param {Interval} interval */
export function isCorrection(item, draft, { correction }) {
  if (!correction || !draft.canTakeBack || item.letters === draft.moves.at(-1)) return false;
  if (draft.pawns().fit(item) || !draft.pawns(1).fit(item)) return false;
  if (isAfterthought(item)) return false;
  const isOwn =
    item.speaker === draft.last.speaker && (item.speaker !== "" || correction.row === item.row);
  const bare = item.name === "walk" && !residue(without("may-correct", wordsRound(item)));
  return correction.isSure || (isOwn && (item.isMove || bare));
}

/** Its clause, without it. @param {Item} walk */
function wordsRound({ row: { text }, start, end }) {
  const before = sentenceBefore(text, start).split(",").pop();
  return `${before} ${text.slice(end, end + 20).split(",")[0]}`;
}

/** Whether its clause only says what might have been. @param {Item} walk */
function isAfterthought(walk) {
  return has("afterthought", without("corrects", wordsRound(walk)));
}

/** Refuse a taking-back that nothing has settled, or a correction that has found no place. @param {Item[]} items @param {Draft} draft @param {boolean} ended */
export function checkCorrections(items, draft, ended) {
  /** @type {Item | null} */
  let cue = null;
  let homeless = false;
  for (const item of draft.begun && !draft.depth ? items : []) {
    if (item.kind === "correction" && item.isSure && !has("no-correction", item.text)) {
      if (!(cue && has("takes-back", cue.text))) cue = item;
    } else if (item.kind === "walk" && item.name === "walk" && item.row === cue?.row) {
      homeless ||= !draft.played.has(item.letters) && !isAfterthought(item);
    } else if (cue && item.kind === "remark" && (item.row !== cue.row || item.start >= cue.end)) {
      if (has("dissent", item.text.trim())) cue = null;
    }
  }
  if (cue && (homeless || (ended && has("takes-back", cue.text) && !draft.isOver))) {
    draft.fail(
      fault("taken-back", cue.line, { text: trimmed(cue.text), move: draft.last.letters }),
    );
  }
}

/** Mark the walk, and any after it, if they only say again what has been played. @param {Item[]} items @param {number} index @param {Draft} draft @param {Interval} interval */
export function markRepeats(items, index, draft, interval) {
  const [item, outlook] = [items[index], new Outlook(items, index)];
  const earlier = draft.played.get(item.letters);
  if (!earlier || earlier.row === item.row || item.odds < LIKELY) return;
  if (draft.depth || draft.broken || interval.shows("tag", "mark", "position")) return;
  const [pawns, fresh] = [draft.pawns(), outlook.runFrom(interval.pawns())];
  const fits = pawns.fit(item) && !item.opens;
  if (item.letters === draft.moves[0] && !fits) {
    for (const each of retold(items, index, draft)) each.repeats = true;
    const anotherGame = item.opens || (fresh > 1 && draft.moves.length > 1);
    if (item.repeats || (anotherGame && item.isSure && !item.cited)) return;
  }
  if (fits) item.odds = item.cited ? LIKELY : item.odds;
  else if (!item.isSure && fresh < 2) [item.odds, item.opens] = [UNLIKELY, false];
  else if (item.number !== null) {
    item.repeats = item.cited || (item.number === earlier.number && !item.opens);
  } else {
    const inRun = item.follows && items.slice(index - 2, index).some((each) => each.repeats);
    const answered = item.leads && outlook.moves(1).some((move) => pawns.fit(move));
    item.repeats = item.cited || inRun || answered || item.letters === draft.moves.at(-1);
  }
}

/** The game so far, where a message gives it all again before the next move. @param {Item[]} items @param {number} index @param {Draft} draft */
function retold(items, index, draft) {
  const [item, { moves, first }] = [items[index], draft];
  const inMessage = item.speaker || item.cited || items[index - 1].speaker;
  if (!first.row.quote && (draft.isOver || !(inMessage || first.number === null))) return [];
  const again = [item];
  for (let at = index + 1; at < Math.min(index + 4 * moves.length + 8, items.length); at++) {
    const each = items[at];
    if (each.isHeader || (each.opens && again.length > 1)) break;
    if (each.kind !== "walk" || (each.name !== "walk" && each.name !== "word")) continue;
    if (again.length === moves.length) return again;
    if (each.letters !== moves[again.length]) break;
    again.push(each);
  }
  return first.row.quote && again.length === moves.length ? again : [];
}
