/** What a player can do besides moving. */

import { isAbort } from "../../lib/abort.js";
import { h } from "../../lib/dom.js";
import { errorText, sideName } from "../../lib/words.js";
import { clockText, newClock } from "../../play/clock.js";
import { peopledSides } from "../../play/match.js";
import { listSeats, namedSeats } from "../../play/seats.js";
import { IDLE_MOVES } from "../../play/session.js";
import { button } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { confirmResignation } from "../../ui/ending.js";
import { t as shared } from "../../ui/game-messages.js";
import { t } from "./messages.js";

/** @typedef {import("./index.js").Playing} Playing */

/** @param {Playing} playing */
export async function resign({ session }) {
  const { position, rules } = session.game;
  const sides = peopledSides(session.match, position);
  /** The game may have gone on behind the dialog. @param {number} side */
  const giveUp = (side) => session.game.position.sidesIn.includes(side) && session.resign(side);
  if (sides.length === 1) {
    if (await confirmResignation(sides[0], position)) giveUp(sides[0]);
    return;
  }
  const choices = sides.map((side) =>
    button(t("resign.side", { side: sideName(side, rules) }), () => {
      dialog.close();
      giveUp(side);
    }),
  );
  const dialog = openDialog({
    title: shared("resign.title"),
    body: h("div", { class: "play-pair" }, choices),
  });
}

/** Every other side that is still in must agree. @param {Playing} playing */
export async function offerDraw({ session, board }) {
  const {
    match,
    game: { position, rules },
    signal,
  } = session;
  const [own, peopled] = [rules.lineup.sideOf(session.acting), peopledSides(match, position)];
  try {
    if (peopled.length < position.sidesIn.length) {
      board.say(t("draw.waiting"));
      const answer = await session.askForDraw();
      if (answer !== "accepted")
        return board.say(t(`draw.${answer}`, { count: IDLE_MOVES }), "bad");
      board.say("");
    }
    for (const other of peopled.filter((side) => side !== own)) {
      const text = t("draw.text", { side: sideName(own, rules), other: sideName(other, rules) });
      if (
        !(await confirmDialog(t("draw.title"), text, shared("accept"), shared("decline"), signal))
      )
        return;
    }
    session.agreeDraw();
  } catch (error) {
    if (!isAbort(error)) board.say(errorText(error), "bad");
  }
}

/** The same game again, with the clocks wound. @param {import("../../play/match.js").Match} match */
export function sameSetup(match) {
  const { rules, start, clock } = match;
  return { rules, start, ...namedSeats(listSeats(match)), clock: newClock(clockText(clock)) };
}

/** The same, with each player one seat earlier. @param {import("../../play/match.js").Match} match */
export function nextSetup(match) {
  const [first, ...others] = listSeats(match);
  return { ...sameSetup(match), ...namedSeats([...others, first]) };
}
