/** What a player can do besides moving. */

import { isAbort } from "../../lib/abort.js";
import { h } from "../../lib/dom.js";
import { errorText, sideName } from "../../lib/words.js";
import { clockText, newClock } from "../../play/clock.js";
import { people } from "../../play/match.js";
import { IDLE_MOVES } from "../../play/session.js";
import { button } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { confirmResignation } from "../../ui/ending.js";
import { t as shared } from "../../ui/game-messages.js";
import { t } from "./messages.js";

/** @typedef {import("./index.js").Playing} Playing */

/** @param {Playing} playing */
export async function resign({ session }) {
  const sides = people(session.match);
  if (sides.length === 1) {
    if (await confirmResignation(sides[0])) session.resign(sides[0]);
    return;
  }
  const choices = sides.map((side) =>
    button(t("resign.side", { side: sideName(side) }), () => {
      dialog.close();
      session.resign(side);
    }),
  );
  const dialog = openDialog({
    title: shared("resign.title"),
    body: h("div", { class: "play-pair" }, choices),
  });
}

/** @param {Playing} playing */
export async function offerDraw({ session, board }) {
  const { match, game, signal } = session;
  if (people(match).length === 2) {
    const { turn } = game.position;
    const text = t("draw.text", { side: sideName(turn), other: sideName(3 - turn) });
    if (await confirmDialog(t("draw.title"), text, shared("accept"), shared("decline"), signal))
      session.agreeDraw();
    return;
  }
  board.say(t("draw.waiting"));
  try {
    const answer = await session.offerDraw();
    if (answer !== "accepted") board.say(t(`draw.${answer}`, { count: IDLE_MOVES }), "bad");
  } catch (error) {
    if (!isAbort(error)) board.say(errorText(error), "bad");
  }
}

/** The same game again, with the sides exchanged and the clocks wound. @param {import("../../play/match.js").Match} match */
export function nextSetup({ rules, start, first, second, clock }) {
  return { rules, start, first: second, second: first, clock: newClock(clockText(clock)) };
}
