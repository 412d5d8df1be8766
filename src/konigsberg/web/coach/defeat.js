/** "Why did I lose?": the move that lost the game, explained over the play screen. */

import { picture } from "../board/picture.js";
import { sharedEngine } from "../engine/index.js";
import { childController } from "../lib/abort.js";
import { h, setChildren } from "../lib/dom.js";
import { Game } from "../rules/index.js";
import { openDialog } from "../ui/dialog.js";
import { Answer } from "./answer.js";
import { t } from "./messages.js";
import { turningPoint, upTo } from "./review.js";

/** @param {Game} game ended by a capture or a trap @param {string} title @param {AbortSignal} signal */
export function explainDefeat(game, title, signal) {
  const [figure, open] = [h("div"), childController(signal)];
  const heading = h("p", { class: "muted small" });
  let before = game;
  /** @param {import("./steps.js").Step} step */
  const draw = ({ moves, text, marks }) => {
    setChildren(figure, picture(new Game(before.position, moves), { label: text, marks }));
  };
  const answer = new Answer(draw);
  draw({ moves: [], text: title, marks: {} });
  const body = h("div", { class: "coach-defeat" }, figure, h("div", null, heading, answer.element));
  openDialog({ title, body, signal }).addEventListener("close", () => open.abort());
  answer.give(async (limit) => {
    const ply = await turningPoint(sharedEngine(), game, { signal: limit });
    before = upTo(game, ply);
    heading.textContent = t("why.move", { number: ply + 1, count: game.moves.length });
    return { game: before, move: game.moves[ply] };
  }, open.signal);
}
