/** What stays in view with the board: the players, whose turn it is, and how the game ended. */

import { describeFall } from "../../board/descriptions.js";
import { passageTo } from "../../board/passage.js";
import { h, hasFocus, setChildren } from "../../lib/dom.js";
import { sentences } from "../../lib/i18n.js";
import { outcomeText, pawnName } from "../../lib/words.js";
import { people, reseat, seatOf } from "../../play/match.js";
import { listedSeat, SEAT_NAMES } from "../../play/seats.js";
import { GONE } from "../../rules/index.js";
import { ClockFace } from "../../ui/clock.js";
import { button, linkButton, select, setChoices } from "../../ui/controls.js";
import { whyEnded } from "../../ui/ending.js";
import { reviewLink } from "../../ui/game-links.js";
import { t as shared } from "../../ui/game-messages.js";
import { icon, pawnIcon, sideIcon } from "../../ui/icons.js";
import { playSound } from "../../ui/sounds.js";
import { turnText } from "../../ui/turn.js";
import { nextSetup } from "./actions.js";
import { t } from "./messages.js";
import { seatChoices } from "./new-game.js";

/** @typedef {import("./index.js").Playing} Playing */
/** @typedef {import("./index.js").Part} Part */

/** A card for each pawn. Partners stand one above the other. @param {Playing} playing @returns {Part} */
export function players(playing) {
  const cards = SEAT_NAMES.map((_, index) => player(playing, index + 1));
  const element = h("div", { class: "play-players" });

  function update() {
    const { players, lineup } = playing.session.game.rules;
    const shown = cards.slice(0, lineup.pawns.length);
    if (element.dataset.players !== players)
      setChildren(
        element,
        shown.map((card) => card.element),
      );
    element.dataset.players = players;
    for (const card of shown) card.update();
  }

  return { element, update };
}

/** @param {Playing} playing @param {number} pawn @returns {Part} */
function player({ session, signal }, pawn) {
  const onChoice = (/** @type {string} */ seat) => session.change((now) => reseat(now, pawn, seat));
  const label = t("seat", { side: pawnName(pawn) });
  const seat = select(seatChoices(), "human", onChoice, { "aria-label": label });
  const clock = new ClockFace({ signal, onHurry: () => playSound("hurry") });
  const element = h("div", null, pawnIcon(pawn), h("b", null, pawnName(pawn)), clock.element, seat);
  let wasNarrow = false;

  function update() {
    const { present, game } = session;
    const toMove = !game.outcome && !session.browsing && session.acting === pawn;
    const narrow = game.rules.players === "3";
    if (narrow !== wasNarrow) setChoices(seat, seatChoices(narrow), "human");
    wasNarrow = narrow;
    seat.value = listedSeat(seatOf(present, pawn));
    clock.element.hidden = !present.clock || seat.value !== "human";
    const states = [
      `play-player side-${game.rules.lineup.sideOf(pawn)}`,
      toMove && "to-move",
      toMove && session.thinking && "busy",
      !clock.element.hidden && "timed",
      game.positions[present.ply].pawn(pawn) === GONE && "gone",
    ];
    element.className = states.filter(Boolean).join(" ");
    clock.show(present.clock?.left[pawn - 1] ?? 0, session.running === pawn);
  }

  return { element, update };
}

/** @param {Playing["session"]} session */
export function statusText(session) {
  const { match, game } = session;
  const side = pawnName(session.acting);
  if (session.browsing) return t("status.browsing");
  if (game.outcome) return whyEnded(game) || t("why.declared");
  if (session.thinking) return sentences(whyWatching(session), t("status.thinking", { side }));
  if (session.handingOver)
    return t("status.handOver", { side, other: pawnName(3 - session.acting) });
  if (!session.personToMove) return sentences(whyWatching(session), t("status.paused"));
  const turn =
    turnText(match, session.acting, game.rules) +
    (game.position.mustBuild ? t("status.mustBuild") : "");
  if (!game.moves.length && !game.rules.together)
    return t("status.first", { turn, steps: shared("firstSteps") });
  // The board itself tells of a clash, or of a pawn that left.
  const { walkers, falls } = passageTo(game);
  if (walkers.length !== 1 || falls.length) return t("status.turn", { turn });
  const [{ pawn, walk }] = walkers;
  return t("status.after", { turn, side: pawnName(pawn), move: [...walk].join("→") });
}

/** How the last person went out, which stays in view while the computers play on. @param {Playing["session"]} session */
function whyWatching({ match, game }) {
  const ply = game.positions.findIndex((position) => allOut(match, position));
  // The board itself tells of the last move.
  if (people(match).length === 0 || ply < 1 || ply === game.moves.length) return "";
  return sentences(...passageTo(game, ply).falls.map(describeFall));
}

/** @param {Playing["session"]["match"]} match @param {import("../../rules/index.js").Position} position */
function allOut(match, position) {
  return people(match).every((pawn) => position.pawn(pawn) === GONE);
}

/** Between two people's secret picks. @param {Playing} playing @returns {Part} */
export function handOver({ session, board }) {
  const take = () => {
    session.setPaused(false);
    board.focus();
  };
  const taker = button("", take, { kind: "primary", "data-action": "take" });
  const element = h("div", { class: "play-pair" }, taker);

  function update() {
    const [was, is] = [!element.hidden, session.handingOver && !session.browsing];
    element.hidden = !is;
    taker.textContent = shared("handOver", { side: pawnName(session.acting) });
    // The keyboard's focus may be on the island where the pick ends.
    if (is && !was) taker.focus({ preventScroll: true });
  }

  return { element, update };
}

/** The ways on from a game that waits, because it is paused or an earlier move is shown. @param {Playing} playing @returns {Part} */
export function waiting({ session, board }) {
  const pauser = button("", () => session.setPaused(!session.match.paused));
  const fromHere = button(shared("playFromHere"), () => session.playFromHere());
  const back = button(t("backToGame"), () => session.browse(session.match.moves.length), {
    kind: "primary",
  });
  const buttons = [pauser, fromHere, back];
  const element = h("div", { class: "play-pair" }, buttons);

  function update() {
    const { match, game, browsing } = session;
    const focused = buttons.find(hasFocus);
    const stopped = match.paused && seatOf(match, session.acting) !== "human";
    const stoppable =
      !game.outcome && Boolean(stopped || match.clock || allOut(match, game.position));
    pauser.hidden = browsing || !stoppable || session.handingOver;
    // These buttons take the place of others, so that those that step through the moves stay put.
    board.element.classList.toggle(
      "barless",
      Boolean(game.outcome) || session.handingOver || (browsing && !stoppable),
    );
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
      h(
        "h2",
        null,
        winner ? sideIcon(winner, match.rules) : icon("draw"),
        outcomeText(result, reason, match.rules),
      ),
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
