/** "Why did I lose?": the move that lost the game, explained over the play screen. */

import { picture } from "../board/picture.js";
import { sharedEngine } from "../engine/index.js";
import { childController } from "../lib/abort.js";
import { h, setChildren } from "../lib/dom.js";
import { openDialog } from "../ui/dialog.js";
import { Answer } from "./answer.js";
import { t } from "./messages.js";
import { turningPoint, upTo } from "./review.js";

/** @param {import("../rules/index.js").Game} game ended by a capture or a trap @param {string} title @param {AbortSignal} signal */
export function explainDefeat(game, title, signal) {
  const [figure, open] = [h("div"), childController(signal)];
  const heading = h("p", { class: "muted small" });
  let before = game;
  /** @param {import("./steps.js").Step} step */
  const draw = ({ moves, text, marks }) => {
    const position = moves.reduce((now, move) => now.after(move), before.position);
    const trapped = position.outcome?.reason === "trapped";
    const look = { label: text, walk: moves[moves.length - 1], tone: "last", trapped, marks };
    setChildren(figure, picture(position, look));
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
