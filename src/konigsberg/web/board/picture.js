import { fill } from "../lib/dom.js";
import { Game } from "../rules/index.js";
import { drawMarks, drawPassage } from "./overlays.js";
import { passageTo } from "./passage.js";
import { Scene } from "./scene.js";

/**
 * A still picture, for thumbnails and explanations. A game shows its last move too.
 * @param {Game | import("./bridges.js").Pieces} subject
 * @param {object} options
 * @param {string} options.label
 * @param {string | null} [options.walk] about to be played
 * @param {string} [options.tone]
 * @param {import("./overlays.js").Marks} [options.marks]
 */
export function picture(subject, { label, walk, tone = "hint", marks = {} }) {
  const [scene, position] = [new Scene(), subject instanceof Game ? subject.position : subject];
  scene.setBoard(position.rules.board);
  scene.draw(position);
  if (subject instanceof Game) drawPassage(scene, passageTo(subject), position);
  drawMarks(scene, {
    ...marks,
    routes: [...(marks.routes ?? []), ...(walk ? [{ walk, tone }] : [])],
  });
  return fill(scene.element, { role: "img", "aria-label": label });
}
