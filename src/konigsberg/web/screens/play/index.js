/** A game against the computer, or against a friend at the same screen. */

import "./play.css";
import { ApiError, getState } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { queryOf } from "../../lib/query.js";
import { store } from "../../lib/storage.js";
import { errorText, SEATS } from "../../lib/words.js";
import { gameLayout } from "../../ui/game-layout.js";
import { t as shared } from "../../ui/game-messages.js";
import { passed } from "../learn/lessons.js";
import { welcomeCard } from "./cards.js";
import { fromAddress, toAddress, withMoves } from "./match.js";
import { t } from "./messages.js";
import { panel } from "./panel.js";
import { Session } from "./session.js";

const welcomed = store("welcomed", 1, /** @type {boolean} */ (false));
/** Holds what the address does not, such as the moves to redo, across a look at another screen. @type {Session | undefined} */
let previous;

/** @param {import("../../lib/router.js").Screen} screen */
export async function mount({ root, params, signal }) {
  const asked = fromAddress(params);
  const resumed = previous && sameAddress(previous.match, asked) ? previous : undefined;
  const { match, state, complaint } = await open(resumed?.match ?? asked, signal);
  const session = new Session(match, state, signal, update);
  session.efforts = resumed?.efforts ?? {};
  previous = session;

  const side = panel(session);
  const complaints = [complaint, ...unknownSeats(params)].filter(Boolean);
  const notices = complaints.map((text) => h("p", { class: "notice bad", role: "alert" }, text));
  const newcomer = !welcomed.read() && passed.read().length === 0;
  const untouched = queryOf(toAddress(match)) === "?first=human&second=easy";
  const welcome = newcomer && untouched ? [welcomeCard(begin)] : [];
  const layout = gameLayout({ board: session.board, panel: side.element, name: "play" });
  side.element.prepend(...notices, ...welcome);

  function begin() {
    welcomed.write(true);
    for (const card of welcome.splice(0)) card.remove();
    session.board.focus();
    session.board.say(shared("firstSteps"));
  }

  function update() {
    side.update();
    // Only now, so that the board never appears before it can be played.
    if (!layout.isConnected) root.append(h("h1", { class: "visually-hidden" }, t("title")), layout);
    if (session.match.moves === match.moves) {
      if (session.personToMove && match.moves.length === 0) session.board.say(shared("firstSteps"));
      return;
    }
    if (welcome.length > 0) welcomed.write(true);
    for (const passing of [...notices.splice(0), ...welcome.splice(0)]) passing.remove();
  }

  session.set(match);
}

/**
 * The match in the server's spelling. A link with a bad move opens just before it, and says so.
 * @param {import("./match.js").Match} match
 * @param {AbortSignal} signal
 * @returns {Promise<{match: typeof match, state: import("../../lib/api.js").State, complaint: string}>}
 */
async function open(match, signal, complaint = "") {
  try {
    const state = await getState(match, signal);
    const { rules, start, moves, reason } = state;
    const declared = reason ? null : match.declared;
    return { match: { ...match, rules, start, moves, declared }, state, complaint };
  } catch (error) {
    const ply = error instanceof ApiError ? error.details.ply : undefined;
    if (ply === undefined) throw error;
    const values = {
      number: ply + 1,
      move: match.moves[ply].slice(0, 20),
      cause: errorText(error),
    };
    const shortened = { ...withMoves(match, match.moves.slice(0, ply)), paused: true };
    return open(shortened, signal, t("link.move", values));
  }
}

/** @param {URLSearchParams} params */
function unknownSeats(params) {
  const seats = ["first", "second"].map((name) => params.get(name) || "human");
  const unknown = seats.filter((seat) => !SEATS.includes(seat));
  return unknown.map((seat) =>
    t("link.seat", { seat: seat.slice(0, 20), seats: SEATS.join(", ") }),
  );
}

/** @param {import("./match.js").Match} one @param {typeof one} other */
function sameAddress(one, other) {
  return queryOf(toAddress(one)) === queryOf(toAddress(other));
}
