import { fill } from "../lib/dom.js";
import { pawnOf } from "./bridges.js";
import { drawEnding, drawLastMove, drawMarks } from "./overlays.js";
import { Scene } from "./scene.js";

/**
 * A still picture, for thumbnails and explanations.
 * @param {import("./bridges.js").Pieces} position
 * @param {object} options
 * @param {string} options.label
 * @param {string | null} [options.walk] about to be played; or just played, with the tone "last"
 * @param {string} [options.tone]
 * @param {boolean} [options.trapped]
 * @param {import("./overlays.js").Marks} [options.marks]
 */
export function picture(position, { label, walk, tone = "hint", trapped = false, marks = {} }) {
  const scene = new Scene();
  scene.setBoard(position.rules.board);
  scene.draw(position);
  const routes = [...(marks.routes ?? [])];
  if (tone === "last") drawLastMove(scene, walk, 3 - position.turn);
  else if (walk) routes.push({ walk, tone });
  drawMarks(scene, { ...marks, routes });
  drawEnding(scene, { trap: trapped && pawnOf(position, position.turn) });
  return fill(scene.element, { role: "img", "aria-label": label });
}
