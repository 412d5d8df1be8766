/** Until the first move: what was wrong with the link, a welcome, or the game that was left unfinished. */

import { passed } from "../../course/progress.js";
import { h } from "../../lib/dom.js";
import { DEFAULT_RULES, DEFAULT_START, queryOf } from "../../lib/query.js";
import { link } from "../../lib/router.js";
import { store } from "../../lib/storage.js";
import { errorText } from "../../lib/words.js";
import { toAddress } from "../../play/address.js";
import { listGames } from "../../play/games.js";
import { complaint, linkButton } from "../../ui/controls.js";
import { openLink } from "../../ui/game-links.js";
import { t } from "./messages.js";

const QUOTED_LENGTH = 20;
const welcomed = store("welcomed", 1, /** @type {boolean} */ (false));

/**
 * @param {import("./index.js").Playing} playing
 * @param {ReturnType<typeof import("../../play/address.js").fromAddress>} asked
 * @returns {import("./index.js").Part}
 */
export function greeting({ session }, { badMove, badSeats }) {
  const opened = session.match;
  const complaints = badSeats.map((seat) => t("link.seat", { seat: seat.slice(0, QUOTED_LENGTH) }));
  if (badMove) {
    const { number, move, fault } = badMove;
    const values = { number, move: move.slice(0, QUOTED_LENGTH), cause: errorText(fault) };
    complaints.unshift(t("link.move", values));
  }
  const notices = complaints.map((text) => complaint(text));
  const untouched = queryOf(toAddress(opened)) === "?first=human&second=easy";
  const newcomer = untouched && !welcomed.read() && passed.read().length === 0;
  // Whoever asked for other rules or another start came for that game.
  const usual = opened.rules === DEFAULT_RULES && opened.start === DEFAULT_START;
  const offer = newcomer ? welcome() : usual && opened.moves.length === 0 && resumption(opened.id);
  const element = h("div", { class: "stack" }, notices, offer);
  element.hidden = !element.hasChildNodes();

  function dismiss() {
    if (newcomer && !element.hidden) welcomed.write(true);
    element.hidden = true;
    element.replaceChildren();
  }

  return { element, update: () => session.match.moves === opened.moves || dismiss() };
}

function welcome() {
  const learn = linkButton(t("welcome.learn"), link("learn"), { kind: "primary" });
  return line(t("welcome.text"), learn);
}

/** @param {string} shown the id of the game on the board */
function resumption(shown) {
  const game = listGames().find(
    ({ id, result, online, moves }) => id !== shown && result === "*" && !online && moves.length,
  );
  if (!game) return null;
  const resume = linkButton(t("unfinished.resume"), openLink(game));
  return line(t("unfinished", { count: game.moves.length }), resume);
}

/** @param {string} text @param {HTMLElement} onward */
function line(text, onward) {
  return h("div", { class: "notice play-line small" }, h("p", null, text), onward);
}
