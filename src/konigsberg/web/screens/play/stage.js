/** What stays in view with the board: the players, whose turn it is, and how the game ended. */

import { h, hasFocus, setChildren } from "../../lib/dom.js";
import { outcomeText, sideName } from "../../lib/words.js";
import { people, reseat, SIDES, seatOf } from "../../play/match.js";
import { listedSeat } from "../../play/seats.js";
import { ClockFace } from "../../ui/clock.js";
import { button, linkButton, select } from "../../ui/controls.js";
import { whyEnded } from "../../ui/ending.js";
import { reviewLink } from "../../ui/game-links.js";
import { t as shared } from "../../ui/game-messages.js";
import { icon, pawnIcon } from "../../ui/icons.js";
import { playSound } from "../../ui/sounds.js";
import { nextSetup } from "./actions.js";
import { t } from "./messages.js";
import { seatChoices } from "./new-game.js";

/** @typedef {import("./index.js").Playing} Playing */
/** @typedef {import("./index.js").Part} Part */

/** @param {Playing} playing @returns {Part} */
export function players(playing) {
  const both = SIDES.map((side) => player(playing, side));
  const elements = both.map((each) => each.element);
  return {
    element: h("div", { class: "play-players" }, elements),
    update() {
      for (const each of both) each.update();
    },
  };
}

/** @param {Playing} playing @param {1 | 2} side @returns {Part} */
function player({ session, signal }, side) {
  const onChoice = (/** @type {string} */ seat) => session.change((now) => reseat(now, side, seat));
  const label = t("seat", { side: sideName(side) });
  const seat = select(seatChoices(), "human", onChoice, { "aria-label": label });
  const clock = new ClockFace({ signal, onHurry: () => playSound("hurry") });
  const parts = [pawnIcon(side), h("b", null, sideName(side)), clock.element, seat];
  const element = h("div", { class: `play-player side-${side}` }, parts);

  function update() {
    const { present, game } = session;
    const toMove = !game.outcome && !session.browsing && game.position.turn === side;
    seat.value = listedSeat(seatOf(present, side));
    element.classList.toggle("to-move", toMove);
    element.classList.toggle("busy", toMove && session.thinking);
    clock.element.hidden = !present.clock || seat.value !== "human";
    element.classList.toggle("timed", !clock.element.hidden);
    clock.show(present.clock?.left[side - 1] ?? 0, session.running === side);
  }

  return { element, update };
}

/** @param {Playing["session"]} session */
export function statusText(session) {
  const { match, game } = session;
  const side = sideName(game.position.turn);
  if (session.browsing) return t("status.browsing");
  if (game.outcome) return whyEnded(game) || t("why.declared");
  if (session.thinking) return t("status.thinking", { side });
  if (!session.personToMove) return t("status.paused");
  const alone = people(match).length === 1;
  const turn = shared(alone ? "turn.yours" : "turn.theirs", { side });
  const duty = game.position.mustBuild ? t("status.mustBuild") : "";
  const last = game.moves.at(-1);
  const values = { turn: turn + duty, move: [...(last ?? "")].join("→") };
  if (!last) return t("status.first", { ...values, steps: shared("firstSteps") });
  return t("status.after", { ...values, side: sideName(3 - game.position.turn) });
}

/** The ways on from a game that waits, because it is paused or an earlier move is shown. @param {Playing} playing @returns {Part} */
export function waiting({ session, board }) {
  const pauser = button("", () => session.setPaused(!session.match.paused));
  const fromHere = button(t("fromHere"), () => session.playFromHere());
  const back = button(t("backToGame"), () => session.browse(session.match.moves.length), {
    kind: "primary",
  });
  const buttons = [pauser, fromHere, back];
  const element = h("div", { class: "play-pair" }, buttons);

  function update() {
    const { match, game, browsing } = session;
    const focused = buttons.find(hasFocus);
    const stopped = match.paused && seatOf(match, game.position.turn) !== "human";
    const stoppable =
      !game.outcome && Boolean(stopped || match.clock || people(match).length === 0);
    pauser.hidden = browsing || !stoppable;
    // These buttons take the place of others, so that those that step through the moves stay put.
    board.element.classList.toggle("barless", Boolean(game.outcome) || (browsing && !stoppable));
    pauser.textContent = t(match.paused ? "resume" : "pause");
    fromHere.hidden = back.hidden = !browsing;
    element.hidden = buttons.every((each) => each.hidden);
    if (focused?.hidden) board.focus();
  }

  return { element, update };
}

/** @param {Playing} playing @returns {Part} */
export function ending({ session, startGame }) {
  const element = h("div");
  let shown = "";

  /** @param {import("../../rules/index.js").Outcome} outcome */
  function card({ result, reason, winner }) {
    const { match } = session;
    const review = reviewLink({ ...match, result, reason });
    const rematch = () => startGame(nextSetup(session.match));
    return h(
      "section",
      { class: "card play-ending", "data-result": result, "data-reason": reason },
      h("h2", null, winner ? pawnIcon(winner) : icon("draw"), outcomeText(result, reason)),
      h(
        "div",
        { class: "play-pair" },
        button(shared("rematch"), rematch, { kind: "primary", icon: "again" }),
        match.moves.length > 0 && linkButton(shared("review"), review, { icon: "review" }),
      ),
    );
  }

  function update() {
    const { outcome, moves } = session.game;
    const wanted = outcome ? JSON.stringify([outcome, moves]) : "";
    element.hidden = !outcome;
    if (wanted !== shown) setChildren(element, outcome && card(outcome));
    shown = wanted;
  }

  return { element, update };
}
