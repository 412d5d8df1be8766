// The value of a game, move by move. An exact value has three heights, so the graph is a staircase.

import { h, s } from "../../lib/dom.js";
import { sideName, valueName } from "../../lib/words.js";
import { t } from "./messages.js";

/**
 * @typedef {object} Point
 * @property {number} ply
 * @property {number | null} winner With best play.
 * @property {string} mark
 * @property {string} label
 */

const WIDTH = 300;
const HEIGHT = 96;
const MARGIN = 8;
const MIDDLE = HEIGHT / 2;
const RISE = 34;

/**
 * The list of mistakes and the arrow keys do for the keyboard what a click does here.
 * @param {Point[]} points Those that are solved, in the order of play.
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
    (point) =>
      point.winner &&
      s("rect", {
        class: `study-lead-${point.winner}`,
        x: x(point.ply),
        y: Math.min(MIDDLE, y(point)),
        width: point.ply === plies ? MARGIN : step,
        height: RISE,
      }),
  );
  const stairs = points.map(
    (point, index) => `${index ? "H" : "M"}${x(point.ply)} ${index ? "V" : ""}${y(point)}`,
  );
  const marks = points.map(({ ply, mark, label }, index) =>
    s(
      "g",
      { class: "study-point", "data-ply": ply, onclick: () => onSelect(ply) },
      s("title", {}, label),
      s("rect", { x: x(ply) - step / 2, y: 0, width: step, height: HEIGHT }),
      s("circle", {
        class: mark !== "" && "is-mistake",
        cx: x(ply),
        cy: y(points[index]),
        r: mark ? 6 + mark.length : Math.min(2.5, step / 3),
      }),
      mark !== "" && s("text", { x: x(ply), y: y(points[index]) + 3.5 }, mark),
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
