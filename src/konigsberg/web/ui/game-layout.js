import { h } from "../lib/dom.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/**
 * The layout of every screen with a board. The head, the board, its button, its message and the
 * offers are in view together at any size. Only the panel may need scrolling to.
 * @param {object} parts
 * @param {{element: HTMLElement}} parts.board
 * @param {Child | Child[]} [parts.head] the players and their clocks, or a task
 * @param {Child | Child[]} [parts.offers] what waits for an answer, or a verdict with its buttons
 * @param {Child | Child[]} [parts.panel]
 * @param {string} [parts.name] a class for the screen's own styles
 */
export function gameLayout({ board, head, offers, panel, name = "" }) {
  const stage = h(
    "div",
    { class: "game-stage" },
    h("div", { class: "game-head" }, head),
    board.element,
    h("div", { class: "game-offers" }, offers),
  );
  const column = h("div", { class: "game-column" }, stage, h("div", { class: "panel" }, panel));
  return h("div", { class: `game-layout ${name}` }, column);
}

/** Scroll back from the panel to the board, as when a game starts. @param {Element} layout */
export function showBoard(layout) {
  layout.querySelector(".game-column")?.scrollTo(0, 0);
  scrollTo(0, 0);
}
