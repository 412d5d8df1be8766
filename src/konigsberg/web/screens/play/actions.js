/** What a player can do besides moving. */

import { bridgesOf, parsePosition } from "../../board/position.js";
import { get, isAbort } from "../../lib/api.js";
import { gameParams } from "../../lib/query.js";
import { errorText, sideName } from "../../lib/words.js";
import { confirmDialog } from "../../ui/dialog.js";
import { confirmResignation } from "../../ui/ending.js";
import { t as shared } from "../../ui/game-messages.js";
import { newMatch, people } from "./match.js";
import { t } from "./messages.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../../lib/api.js").Value} Value */

/** A game is going nowhere after so many moves in a row that build nothing. */
const IDLE_MOVES = 4;

/** Enter the perfect player's move, ready to be played. @param {Session} session */
export async function hint(session) {
  /** @type {{move: string, value: Value} | null} */
  const choice = await ask(session, "choose", t("hint.waiting"));
  if (!choice) return;
  session.board.setWalk(choice.move);
  session.board.focus();
  session.board.say(t(`hint.${choice.value}`, { move: choice.move }), "good");
}

/** @param {Session} session */
export async function resign(session) {
  const present = people(session.match);
  const side = present.length === 1 ? present[0] : session.state.turn;
  if (await confirmResignation(side)) {
    declare(session, side === 1 ? "0-1" : "1-0", "resignation");
  }
}

/** @param {Session} session */
export async function offerDraw(session) {
  const accepts = people(session.match).length === 2 ? friendAccepts : computerAccepts;
  if (await accepts(session)) declare(session, "1/2-1/2", "agreement");
}

/** @param {Session} session @param {Parameters<typeof newMatch>[0]} setup */
export function startGame(session, setup) {
  session.efforts = {};
  session.set(newMatch(setup));
}

/** The same game again, with the sides exchanged. @param {Session} session */
export function rematch(session) {
  const { rules, start, first, second } = session.match;
  startGame(session, { rules, start, first: second, second: first });
}

/** @param {Session} session */
function friendAccepts({ state: { turn } }) {
  const text = t("draw.text", { side: sideName(turn), other: sideName(3 - turn) });
  return confirmDialog(t("draw.title"), text, shared("accept"), shared("decline"));
}

/** The computer accepts when the game is going nowhere and it has no win. @param {Session} session */
async function computerAccepts(session) {
  const { state, board } = session;
  const bridges = (/** @type {string} */ position) => bridgesOf(parsePosition(position)).size;
  const earlier = state.positions.at(-1 - IDLE_MOVES);
  if (!earlier || bridges(earlier) < bridges(state.position)) {
    board.say(t("draw.early", { count: IDLE_MOVES }), "bad");
    return false;
  }
  const answer = await ask(session, "value", t("draw.waiting"));
  // The value is for the person, who is to move.
  if (answer?.value === "loss") board.say(t("draw.declined"), "bad");
  return answer !== null && answer.value !== "loss";
}

/** @param {Session} session @param {string} result @param {string} reason */
function declare(session, result, reason) {
  const { match } = session;
  if (session.ending) return;
  session.advance({ ...match, ply: match.moves.length, declared: { result, reason } });
}

/** The engine's answer about the game; null if it failed, or the game has moved on. @param {Session} session @param {string} route @param {string} waiting */
async function ask({ board, match, signal }, route, waiting) {
  board.say(waiting);
  try {
    return await get(route, { ...gameParams(match), seed: match.moves.length }, signal);
  } catch (error) {
    if (!isAbort(error)) board.say(errorText(error), "bad");
    return null;
  }
}
