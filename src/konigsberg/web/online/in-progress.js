/** This browser's online games that go on, or whose rematch is in the air. */

import { h } from "../lib/dom.js";
import { link } from "../lib/router.js";
import { linkButton } from "../ui/controls.js";
import { t as shared } from "../ui/game-messages.js";
import { callPlayer, notifyButton } from "./alerts.js";
import { gameCard } from "./cards.js";
import { devicesButton } from "./devices.js";
import { awaited, holdings } from "./holdings.js";
import { allKeys } from "./keys.js";
import { t } from "./messages.js";
import { keptMove, sendKeptMoves } from "./outbox.js";
import { keepFresh, redraw } from "./polling.js";
import { isOut, picksTogether } from "./table.js";
import { matchName, nameOf, offerText, timeLeft, waitingText } from "./words.js";

/** @typedef {import("./api.js").News} News */

/** A section that keeps itself up to date, and files the games that have ended. @param {AbortSignal} signal */
export function onlineGames(signal) {
  const list = h("div", { class: "stack" });
  /** What each game last waited for. @type {Set<string> | undefined} */
  let known;
  let thorough = true;

  async function load() {
    sendKeptMoves();
    const { games, clubs } = await holdings(signal, thorough).catch((error) => {
      thorough = true; // The server may come back with other games.
      throw error;
    });
    thorough = false;
    const open = games.filter(
      ({ game }) => game.status !== "over" || game.offers.rematch || keptMove(game.id),
    );
    const entries = open.map((news) => ({ ...news, calls: calls(news), lines: linesOf(news) }));
    return { entries: entries.sort((a, b) => Number(b.calls) - Number(a.calls)), clubs };
  }

  /** @param {Awaited<ReturnType<typeof load>>} answer */
  function draw({ entries, clubs }) {
    const cards = entries.map((entry) => {
      const [state, time] = entry.lines;
      const lines = [h("p", { class: entry.calls && "yours" }, state), time && h("p", null, time)];
      return gameCard(entry.game, titleOf(entry), ...lines);
    });
    const tables = clubs.map(({ id, title }) =>
      linkButton(title || t("club"), link("club", { id }), { icon: "flag" }),
    );
    const tools = h("div", { class: "row" }, tables, devicesButton(signal), notifyButton());
    const games = [h("h2", null, t("list")), h("div", { class: "grid" }, cards)];
    // With no game in progress there may still be a link to revoke.
    redraw(list, cards.length > 0 && games, allKeys().length > 0 && tools);
    const waiting = entries.filter((entry) => entry.calls);
    const fresh = known && waiting.find((entry) => !known?.has(turnOf(entry)));
    if (fresh) callPlayer(`${titleOf(fresh)} · ${fresh.lines[0]}`, fresh.game.id);
    known = new Set(waiting.map(turnOf));
    document.title = document.title.replace(/^(● \d+ · )?/, known.size ? `● ${known.size} · ` : "");
  }

  const { trouble } = keepFresh(load, draw, signal, ({ entries, clubs }) => [
    clubs,
    entries.map((entry) => [turnOf(entry), entry.game.position, entry.lines]),
  ]);
  return h("section", { class: "stack online-list" }, trouble, list);
}

/** @param {News} news */
function calls(news) {
  const kept = keptMove(news.game.id);
  return kept ? Boolean(kept.refusal) : Boolean(awaited(news));
}

/** @param {News} news */
function turnOf(news) {
  return [news.game.id, news.game.takebacks, news.game.ply, awaited(news)].join();
}

/** @param {News} news */
function titleOf({ game, you }) {
  if (game.status === "waiting") return t(game.public ? "list.challenge" : "list.invitation");
  return matchName(game, you ?? 1);
}

/** How the game stands, and how long the next move may take. @param {News} news */
function linesOf(news) {
  const { clock, days_a_move: slow } = news.game;
  const left = slow && clock?.running && timeLeft(clock.left[clock.running]);
  return [stateOf(news), left ? t("list.left", { time: left }) : null];
}

/** @param {News} news */
function stateOf(news) {
  const [{ game }, need, kept] = [news, awaited(news), keptMove(news.game.id)];
  if (kept) return t(kept.refusal ? "move.lost" : "move.sending", { move: kept.move });
  if (game.status === "waiting") return waitingText(game);
  const offers = /** @type {import("./api.js").Offer[]} */ (Object.keys(game.offers));
  const own = offers.find((kind) => game.offers[kind] === news.you);
  const offer =
    need && need !== "move" ? offerText(game, need) : own && offerText(game, own, "sent");
  return [game.status === "playing" && turnText(news), offer].filter(Boolean).join(" · ");
}

/** @param {News} news */
function turnText({ game, you }) {
  if (!you || isOut(game, you)) return t("out");
  if (game.awaited.includes(you)) return shared(picksTogether(game) ? "turn.pick" : "turn.yours");
  return game.pick
    ? shared("turn.picked")
    : t("waitingFor", { name: nameOf(game, ...game.awaited) });
}
