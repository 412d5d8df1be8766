/** Until the first move: what was wrong with the link, a welcome, or the game that was left unfinished. */

import { passed } from "../../course/progress.js";
import { h } from "../../lib/dom.js";
import { formatList } from "../../lib/i18n.js";
import { lineupOf, queryOf } from "../../lib/query.js";
import { link } from "../../lib/router.js";
import { store } from "../../lib/storage.js";
import { errorText } from "../../lib/words.js";
import { toAddress } from "../../play/address.js";
import { listGames } from "../../play/games.js";
import { button, linkButton } from "../../ui/controls.js";
import { showBoard } from "../../ui/game-layout.js";
import { openLink, playerNames } from "../../ui/game-links.js";
import { t } from "./messages.js";

const QUOTED_LENGTH = 20;
const welcomed = store("welcomed", 1, /** @type {boolean} */ (false));

/**
 * @param {import("./index.js").Playing} playing
 * @param {ReturnType<typeof import("../../play/address.js").fromAddress>} asked
 * @returns {import("./index.js").Part}
 */
export function greeting({ session, board }, { badMove, badSeats }) {
  const opened = session.match;
  const complaints = badSeats.map((seat) => t("link.seat", { seat: seat.slice(0, QUOTED_LENGTH) }));
  if (badMove) {
    const { number, move, fault } = badMove;
    const values = { number, move: move.slice(0, QUOTED_LENGTH), cause: errorText(fault) };
    complaints.unshift(t("link.move", values));
  }
  const notices = complaints.map((text) => h("p", { class: "notice bad", role: "alert" }, text));
  const untouched = queryOf(toAddress(opened)) === "?first=human&second=easy";
  const newcomer = untouched && !welcomed.read() && passed.read().length === 0;
  const card = newcomer ? welcomeCard(begin) : opened.moves.length === 0 && resumeLine(opened.id);
  const element = h("div", { class: "stack" }, notices, card);
  element.hidden = !element.hasChildNodes();

  function dismiss() {
    if (newcomer && !element.hidden) welcomed.write(true);
    element.hidden = true;
    element.replaceChildren();
  }

  function begin() {
    dismiss();
    showBoard(document.body);
    board.focus();
  }

  return { element, update: () => session.match.moves === opened.moves || dismiss() };
}

/** @param {() => void} begin */
function welcomeCard(begin) {
  return h(
    "section",
    { class: "card stack play-welcome" },
    h("h2", null, t("welcome.title")),
    h("p", { class: "small" }, t("welcome.text")),
    h(
      "div",
      { class: "play-pair" },
      button(t("welcome.play"), begin, { kind: "primary" }),
      linkButton(t("welcome.learn"), link("learn")),
    ),
  );
}

/** @param {string} shown the id of the game on the board */
function resumeLine(shown) {
  const game = listGames().find(
    ({ id, result, online, moves }) => id !== shown && result === "*" && !online && moves.length,
  );
  if (!game) return null;
  const [lineup, names] = [lineupOf(game.rules), playerNames(game)];
  const [first, second] = [true, false].map((own) =>
    formatList(names.filter((_, at) => (lineup.sideOf(at + 1) === 1) === own)),
  );
  const values = { first, second };
  const text = t("unfinished", { ...values, count: game.moves.length });
  const resume = linkButton(t("unfinished.resume"), openLink(game));
  return h("div", { class: "notice play-line small" }, h("p", null, text), resume);
}
