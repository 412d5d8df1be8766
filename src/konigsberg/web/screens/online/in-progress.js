/** This browser's online games that are not over, as the server has them now. */

import { picture } from "../../board/index.js";
import { ApiError, get, patiently } from "../../lib/api.js";
import { h, setChildren, useStyles } from "../../lib/dom.js";
import { link } from "../../lib/router.js";
import { t as shared } from "../../ui/game-messages.js";
import { t } from "./messages.js";
import { allSeats, noteGame, noteMissing, otherSide, seatIn } from "./seats.js";
import { nameOf, refusalText, termsOf } from "./words.js";

await useStyles(import.meta.resolve("./online.css"));

/** @typedef {import("./feed.js").OnlineGame} OnlineGame */

/**
 * A section that fills itself. It files games that have ended meanwhile, and then sends "change".
 * @param {AbortSignal} signal
 */
export function onlineGames(signal) {
  const section = h("section", { class: "stack online-list", hidden: true });
  const heading = h("h2", null, t("list"));

  async function fill() {
    const open = [...allSeats()].filter(([, seat]) => seat?.token && !seat.settled);
    const found = await Promise.all(open.map(([id]) => latestOf(id, signal)));
    const games = [...new Map(found.flat().map((game) => [game.id, game])).values()];
    games.sort((a, b) => Number(isYourTurn(b)) - Number(isYourTurn(a)) || b.created - a.created);
    setChildren(section, heading, h("div", { class: "grid" }, games.map(card)));
    section.hidden = games.length === 0;
    if (open.length > 0) section.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function refresh() {
    fill().catch((error) => {
      if (signal.aborted) return;
      setChildren(section, heading, h("p", { class: "notice bad" }, refusalText(error)));
      section.hidden = false;
    });
  }

  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  refresh();
  return section;
}

/** The game if it goes on, or else its rematch. @param {string} id @param {AbortSignal} signal @returns {Promise<OnlineGame[]>} */
async function latestOf(id, signal) {
  try {
    /** @type {OnlineGame} */
    const game = await patiently(() => get(`games/${id}`, {}, signal), signal);
    noteGame(game);
    if (game.rematch) return latestOf(game.rematch, signal);
    return game.status === "over" ? [] : [game];
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "no-such-game")) throw error;
    noteMissing(id);
    return [];
  }
}

/** @param {OnlineGame} game */
function isYourTurn(game) {
  return game.status === "playing" && game.turn === seatIn(game.id).side;
}

/** @param {OnlineGame} game */
function card(game) {
  const name = nameOf(game, otherSide(seatIn(game.id).side ?? 1));
  const waiting = game.status === "waiting";
  const turn = isYourTurn(game) ? shared("turn.yours") : t("list.theirs");
  return h(
    "a",
    { class: "card online-card", href: link("online", { game: game.id }) },
    picture(game.position, { label: t("list.board"), walk: game.moves.at(-1), tone: "last" }),
    h(
      "div",
      null,
      h("h3", null, waiting ? t("list.invitation") : t("list.against", { name })),
      h("p", { class: isYourTurn(game) && "yours" }, waiting ? t("host.waiting") : turn),
      h("p", { class: "muted small" }, termsOf(game)),
    ),
  );
}
