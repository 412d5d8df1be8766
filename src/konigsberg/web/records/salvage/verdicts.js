/** Whether a walk is played, and as which moves. The moves round it decide, before the words do. */

import { fault } from "../problems.js";
import { DOUBTFUL, KEPT, LIKELY, SURE, UNLIKELY } from "./items.js";
import { leadOf } from "./telling.js";
import { has, isA, sideNamed, trimmed } from "./words.js";

/** @typedef {import("./course.js").Outlook} Outlook */
/** @typedef {import("./course.js").Pawns} Pawns */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./items.js").Item} Item */

/**
 * Throws where the text reads both ways.
 * @param {Outlook} outlook @param {Pawns} pawns
 * @param {Draft | null} draft the game that the walk would go on, or null if it would begin one
 * @param {boolean} headed whether a heading or a field stands before it
 */
export function isPlayed(outlook, pawns, draft, headed) {
  const { item } = outlook;
  const odds = oddsOf(item, draft);
  const unsure = odds < SURE || (item.name !== "walk" && item.text !== item.letters);
  if (draft && unsure && (draft.broken || draft.isOver)) return false;
  if (!pawns.fit(item)) {
    if (draft && mayGoOn(draft.last, item, pawns)) throw doubt("walk-goes-on", draft.last, item);
    return odds >= LIKELY && isSlip(outlook, pawns, draft, odds === SURE, headed);
  }
  if (odds === SURE) return true;
  const [moves] = pawns.readings(item);
  if (!moves.every((move) => pawns.isWalk(move))) return odds === LIKELY && item.name === "walk";
  const below = draft || item.number !== null ? null : outlook.gameBelow();
  // It is in a title.
  if (below && (below.opens || odds < LIKELY || !(item.speaker || headed))) return false;
  const after = pawns.after(moves);
  const evidence = outlook.favours(after, pawns);
  if (evidence !== null) return evidence;
  if (odds === DOUBTFUL) {
    const [next] = outlook.walks();
    const answered = next && after.fit(next);
    if (!draft && answered && next.follows) return true;
    if (draft || headed || answered) throw doubt("move-or-remark", item, item);
  }
  return odds === LIKELY;
}

/** The words' rating, held to who gives the walk and to how this game's moves are given. @param {Item} item @param {Draft | null} draft */
function oddsOf(item, draft) {
  let { odds } = item;
  if (!draft) {
    if (item.opens && !item.supposed) return Math.max(odds, LIKELY);
    return item.name === "word" ? Math.min(odds, LIKELY) : odds;
  }
  const [{ last, players, turn }, { speaker, start }] = [draft, item];
  const beside = last.row === item.row && start >= last.end && start < last.end + 9;
  if (item.follows && beside && !item.supposed) {
    odds = Math.max(odds, last.odds, LIKELY);
  }
  if (item.number !== null || draft.depth) return odds;
  const ownTurn = players.sideOf(speaker) === turn;
  if (item.supposed) return ownTurn && has("musing", leadOf(item)) ? DOUBTFUL : odds;
  const unnumbered = draft.first.number !== null && draft.mover === 1 && !item.follows;
  const alike = isA("word", last.text) && last.text !== last.letters;
  if (item.name === "word" && (unnumbered || !alike)) {
    return odds === SURE && (ownTurn || !speaker) ? DOUBTFUL : UNLIKELY;
  }
  if (ownTurn && !sideNamed(speaker)) {
    // The player to move names a move, and it takes some word of doubt to make that talk.
    const after = item.row.text.slice(item.end, item.end + 40);
    const wavers = has("wavering", leadOf(item) + after) || has("about", after);
    return Math.max(odds, wavers || item.name !== "walk" ? DOUBTFUL : LIKELY);
  }
  if (players.isOutOfTurn(speaker, turn) && (odds < SURE || item.row.text[item.end] === "?")) {
    return odds === LIKELY ? DOUBTFUL : UNLIKELY;
  }
  if (players.isOnlooker(speaker)) return odds === SURE ? DOUBTFUL : UNLIKELY;
  return unnumbered && odds === LIKELY ? DOUBTFUL : odds;
}

/**
 * Whether a walk that does not fit was meant as a move, so that the game is at fault.
 * @param {Outlook} outlook @param {Pawns} pawns @param {Draft | null} draft @param {boolean} sure @param {boolean} headed
 */
function isSlip(outlook, pawns, draft, sure, headed) {
  const { letters, text, name, number, speaker, leads, follows } = outlook.item;
  const [beginsWell, numbered] = [letters[0] === pawns.mover, number !== null];
  const [isWalk, everyday] = [name === "walk", isA("everyday", text)];
  if (isWalk && sure && (numbered || follows)) return true;
  const inTitle = !numbered && outlook.gameBelow() !== null;
  if (inTitle && !draft) return false;
  if (isWalk && sure && !everyday) return true;
  const [following] = outlook.moves(1);
  const nothingIsMissing = following && pawns.fit(following);
  if (nothingIsMissing || (inTitle && leads && !beginsWell)) return false;
  if (isWalk && draft) {
    const apart = draft.first.number !== null && leads && !numbered;
    return !draft.played.has(letters) && !apart;
  }
  if (isWalk && !everyday) return !following && (speaker !== "" || headed);
  const [capitals, underWay] = [text === text.toUpperCase(), draft !== null];
  if (numbered) return beginsWell || (sure && (underWay || headed || capitals));
  if (name === "letter") return sure && (beginsWell || (underWay && (speaker !== "" || !leads)));
  if (name === "word" || everyday) return false;
  if (!capitals) return beginsWell && (underWay || Boolean(following));
  const near = letters.length > 2 && pawns.isWalk(letters.slice(1));
  return beginsWell || (underWay && sure && (follows || near || sideNamed(speaker) > 0));
}

/** Whether it is a lone letter that could be one more step of the last move. @param {Item} last @param {Item} item @param {Pawns} pawns */
function mayGoOn(last, item, pawns) {
  if (item.name !== "letter" || (last.letters + pawns.mover).includes(item.letters)) return false;
  const added = has("adds-step", item.row.text.slice(Math.max(0, item.start - 9), item.start));
  const beside = last.row === item.row && (added || last.text.length > last.letters.length);
  return (beside || item.isSure) && pawns.isWalk(last.letters.slice(-1) + item.letters);
}

/** The moves that a played walk stands for. @param {Outlook} outlook @param {Draft} draft */
export function movesOf(outlook, draft) {
  const [{ item }, { last }, pawns] = [outlook, draft, draft.pawns()];
  let readings = pawns.readings(item);
  if (!readings.length || item.letters.includes(":")) return [item.letters];
  if (item.text.includes(">") && has("dangles", item.row.text.slice(item.end, item.end + 9))) {
    throw doubt("walk-goes-on", item, item);
  }
  /** @param {(moves: string[]) => boolean} test */
  const preferring = (test) => (readings.some(test) ? readings.filter(test) : readings);
  const [following] = readings.length > 1 ? outlook.moves(1) : [];
  if (following) readings = preferring((moves) => pawns.after(moves).fit(following));
  if (item.breaks.length > 1) readings = preferring((moves) => moves.length > item.breaks.length);
  if (readings.length > 1) {
    const oneEach = last.breaks.length && last.letters === draft.moves.at(-1);
    readings = readings.filter((moves) => moves.length === 1 && (item.speaker || oneEach));
  }
  if (!readings.length) throw fault("one-or-several", item.line, { text: item.text });
  if (!draft.depth && draft.players.isOutOfTurn(item.speaker, draft.turn)) {
    throw fault("wrong-side", item.line, { move: readings[0][0], name: item.speaker });
  }
  return readings[0];
}

/** @param {string} cause @param {Item} walk @param {Item} place */
function doubt(cause, walk, { row, line, start, end }) {
  const text = trimmed(row.text.slice(Math.max(0, start - 20), end + 20).replaceAll(KEPT, " "));
  return fault(cause, line, { move: walk.letters, text });
}
