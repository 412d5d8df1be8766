/** An online game in a list. */

import "./online.css";
import { picture } from "../board/picture.js";
import { h } from "../lib/dom.js";
import { openGame } from "../lib/query.js";
import { link } from "../lib/router.js";
import { t } from "./messages.js";
import { termsOf } from "./words.js";

/** @typedef {import("./api.js").OnlineGame} OnlineGame */
/** @typedef {import("../lib/dom.js").Child} Child */

/** A small board with words beside it. @param {OnlineGame} game @param {...Child} words */
export function gameSummary(game, ...words) {
  const board = picture(openGame(game).game, { label: t("list.board") });
  return h("div", { class: "online-summary" }, board, h("div", null, words));
}

/** @param {OnlineGame} game @param {Child | Child[]} title @param {...Child} lines */
export function gameCard(game, title, ...lines) {
  const terms = h("p", { class: "muted small" }, termsOf(game));
  return h(
    "a",
    { class: "card online-card", href: link("online", { game: game.id }) },
    gameSummary(game, h("h3", null, title), ...lines, terms),
  );
}
