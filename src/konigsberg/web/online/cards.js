/** An online game in a list. */

import "./online.css";
import { picture } from "../board/picture.js";
import { h } from "../lib/dom.js";
import { link } from "../lib/router.js";
import { Position } from "../rules/index.js";
import { t } from "./messages.js";
import { termsOf } from "./words.js";

/** @typedef {import("./api.js").OnlineGame} OnlineGame */
/** @typedef {import("../lib/dom.js").Child} Child */

/** A small board with words beside it. @param {OnlineGame} game @param {...Child} words */
export function gameSummary({ position, rules, moves }, ...words) {
  const look = { label: t("list.board"), walk: moves.at(-1), tone: "last" };
  const board = picture(Position.parse(position, rules), look);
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
