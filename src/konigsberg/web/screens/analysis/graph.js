// The value of a game, move by move. An exact value has three heights, so the graph is a staircase.

import { h, s } from "../../lib/dom.js";
import { sideName, valueName } from "../../lib/words.js";
import { t } from "./review-messages.js";

/**
 * @typedef {object} Point
 * @property {1 | 2 | null} winner With best play.
 * @property {boolean} mistake
 * @property {string} label
 */

const WIDTH = 300;
const HEIGHT = 96;
const MARGIN = 8;
const MIDDLE = HEIGHT / 2;
const RISE = 34;

/**
 * The list of mistakes and the arrow keys do for the keyboard what a click does here.
 * @param {Point[]} points The start, then each move that has been solved.
 * @param {number} plies How many moves the whole game has.
 * @param {number | null} current
 * @param {(ply: number) => void} onSelect
 */
export function valueGraph(points, plies, current, onSelect) {
  const step = (WIDTH - 2 * MARGIN) / plies;
  /** @param {number} ply */
  const x = (ply) => MARGIN + ply * step;
  /** @param {Point} point */
  const y = ({ winner }) => MIDDLE + (winner === 1 ? -RISE : winner === 2 ? RISE : 0);
  const areas = points.map(
    (point, ply) =>
      point.winner &&
      s("rect", {
        class: `study-lead-${point.winner}`,
        x: x(ply),
        y: Math.min(MIDDLE, y(point)),
        width: ply === plies ? MARGIN : step,
        height: RISE,
      }),
  );
  const stairs = points.map(
    (point, ply) => `${ply ? "H" : "M"}${x(ply)} ${ply ? "V" : ""}${y(point)}`,
  );
  const marks = points.map((point, ply) =>
    s(
      "g",
      { class: "study-point", "data-ply": ply, onclick: () => onSelect(ply) },
      s("title", {}, point.label),
      s("rect", { x: x(ply) - step / 2, y: 0, width: step, height: HEIGHT }),
      s("circle", {
        class: point.mistake && "is-mistake",
        cx: x(ply),
        cy: y(point),
        r: point.mistake ? 7 : Math.min(2.5, step / 3),
      }),
      point.mistake && s("text", { x: x(ply), y: y(point) + 3.5 }, "?"),
    ),
  );
  return h(
    "div",
    { class: "study-graph" },
    h(
      "div",
      { class: "study-graph-axis muted", "aria-hidden": "true" },
      ...[sideName(1), valueName("draw"), sideName(2)].map((name) => h("span", {}, name)),
    ),
    s(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("graph") },
      ...areas,
      s("path", { class: "study-graph-zero", d: `M0 ${MIDDLE}H${WIDTH}` }),
      current !== null && s("path", { class: "study-graph-now", d: `M${x(current)} 0V${HEIGHT}` }),
      s("path", { class: "study-graph-line", d: stairs.join("") }),
      ...marks,
    ),
  );
}
