/** A game in someone's page. It keeps nothing, so the host's storage and address stay its own. */

import { BoardView } from "../board/view.js";
import { sharedEngine } from "../engine/index.js";
import { h, setChildren } from "../lib/dom.js";
import { inLanguage } from "../lib/i18n.js";
import { errorText, pawnName, seatName } from "../lib/words.js";
import { fromAddress } from "../play/address.js";
import { people, undo } from "../play/match.js";
import { listSeats } from "../play/seats.js";
import { Session } from "../play/session.js";
import { button, complaint } from "../ui/controls.js";
import { t as gameWords } from "../ui/game-messages.js";
import { turnText } from "../ui/turn.js";
import { t } from "./messages.js";
import { announcement, players, rulesNote } from "./parts.js";

/** @param {import("./element.js").Embedding} embedding */
export function mount({ root, params, language, signal }) {
  const { match, badMove, badSeats } = fromAddress(params);
  if (badMove) throw badMove.fault;
  if (badSeats.length > 0) {
    return setChildren(root, complaint(t("seat", { seat: badSeats[0] })));
  }
  const onChange = () => inLanguage(language, draw);
  const session = new Session({ match, engine: sharedEngine, signal, onChange });
  const board = new BoardView({ signal, language, onMove });
  const back = button(gameWords("undo"), takeBack, { icon: "undo", "data-action": "undo" });
  const again = button(t("again"), restart, { icon: "again", "data-action": "again" });
  const resume = button(t("resume"), () => session.setPaused(false), { "data-action": "take" });
  const verdict = h("div", { role: "status" });
  /** What "Start again" put away. Undo brings it back. @type {typeof match | null} */
  let putAway = null;

  function restart() {
    if (undo(session.match)) putAway = session.match;
    session.set(match);
  }

  function takeBack() {
    const earlier = putAway;
    putAway = null;
    session.change((present) => earlier ?? undo(present));
  }

  /** @param {string} move */
  function onMove(move) {
    putAway = null;
    session.play(move);
  }

  function draw() {
    const { game, error, thinking, acting, handingOver } = session;
    const still = board.show(game, { playable: session.personToMove, side: acting });
    const status = thinking ? t("thinking") : turnText(match, acting, game.rules);
    board.setStatus(game.outcome || session.match.paused ? "" : status);
    if (error) board.say(errorText(error), "bad");
    setChildren(verdict, announcement(game.outcome, game.rules));
    back.setAttribute("aria-disabled", `${!putAway && !undo(session.match)}`);
    resume.hidden = !session.match.paused;
    resume.textContent = handingOver
      ? gameWords("handOver", { side: pawnName(acting) })
      : t("resume");
    // The keyboard's focus may be on the island where the pick ends.
    if (handingOver) resume.focus({ preventScroll: true });
    return still;
  }

  const seats = listSeats(match);
  const names = people(match).length < seats.length ? seats.map(seatName) : [];
  const tools = h("div", { class: "embed-tools" }, back, resume, again);
  setChildren(
    root,
    players(names, session.game.rules),
    rulesNote(match.rules),
    board.element,
    verdict,
    tools,
  );
  session.start();
}
