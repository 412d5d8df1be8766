/** The public games: challenges to take up, and games to watch. */

import { h } from "../../lib/dom.js";
import { link, setTitle } from "../../lib/router.js";
import { ApiError, get } from "../../online/api.js";
import { gameCard } from "../../online/cards.js";
import { keepFresh, redraw } from "../../online/polling.js";
import { seatIn } from "../../online/seats.js";
import { seatsOf, sidesOf } from "../../online/table.js";
import { nameOf, refusalText, waitingText } from "../../online/words.js";
import { linkButton } from "../../ui/controls.js";
import { sectionTabs } from "../../ui/sections.js";
import { t } from "./messages.js";

/** @typedef {import("../../online/api.js").OnlineGame} OnlineGame */
/** @typedef {{open: OnlineGame[], live: OnlineGame[], enabled: boolean}} Lobby */

/** @param {import("../../lib/router.js").Screen} screen */
export function mount({ root, signal }) {
  setTitle(t("title"));
  const lists = h("div", { class: "stack" });

  /** @param {Lobby} lobby */
  function draw({ open, live, enabled }) {
    if (!enabled) {
      redraw(lists, h("p", { class: "notice" }, refusalText(new ApiError({ error: "lobby-off" }))));
      return;
    }
    const make = linkButton(t("make"), link("invite", { public: 1 }), {
      icon: "plus",
      kind: "primary",
    });
    const ready = [...open].sort(
      (a, b) => Number(hostOf(b).connected) - Number(hostOf(a).connected),
    );
    // By age, so that the cards do not change places at every move.
    const steady = [...live].sort((a, b) => a.created - b.created);
    const parts = [group("open", ready.map(challenge)), group("live", steady.map(liveGame))];
    redraw(lists, h("div", { class: "row" }, make), ...parts);
  }

  const { trouble } = keepFresh(() => get("lobby", { signal }), draw, signal, gist);
  root.append(
    h("div", { class: "page" }, sectionTabs("lobby"), h("h1", null, t("title")), trouble, lists),
  );
}

/** @param {Lobby} lobby */
function gist({ open, live, enabled }) {
  return [enabled, [...open, ...live].map(({ id, version, players }) => [id, version, players])];
}

/** @param {"open" | "live"} name @param {HTMLElement[]} cards */
function group(name, cards) {
  const none = h("p", { class: "muted" }, t(`${name}.none`));
  return [h("h2", null, t(name)), cards.length ? h("div", { class: "grid" }, cards) : none];
}

/** @param {OnlineGame} game */
function hostOf({ players, host }) {
  return players[host] ?? { name: "", connected: false };
}

/** @param {OnlineGame} game */
function challenge(game) {
  const { name, connected } = hostOf(game);
  const state = seatIn(game.id).side ? "yours" : connected ? "here" : "away";
  const line = h("p", { class: state === "here" && "yours" }, t(state));
  const seats = seatsOf(game).length > 2 && h("p", null, waitingText(game));
  return gameCard(game, h("bdi", null, name || t("nameless")), line, seats);
}

/** @param {OnlineGame} game */
function liveGame(game) {
  const sides = sidesOf(game).map((seats) => h("bdi", null, nameOf(game, ...seats)));
  const names = sides.flatMap((side) => [" – ", side]).slice(1);
  return gameCard(game, names, h("p", null, t("moves", { count: game.ply })));
}
