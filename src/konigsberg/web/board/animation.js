/** A move, played over the picture of the position after it: walk, build, then turn the wood. */

import { slotOf, stepsOf } from "../rules/index.js";

const STEP_MS = 280;
const LONGEST_WALK_MS = 1500;
const TURN_MS = 520;

/**
 * Drawing the scene again ends it.
 * @param {import("./scene.js").Scene} scene
 * @param {import("./passage.js").Walker[]} walkers who go step beside step
 * @param {import("./bridges.js").Change[]} changes
 */
export function animateMove(scene, walkers, changes) {
  const { layers, art } = scene;
  const routes = walkers.map(({ walk }) => stepsOf(walk).map(slotOf));
  const longest = Math.max(1, ...routes.map((slots) => slots.length));
  const step = Math.min(STEP_MS, LONGEST_WALK_MS / longest);
  const lead = step / 2;
  const arrival = lead + step * longest;
  /** @type {Animation[]} */
  const running = [];

  /** @param {Element | null} element @param {Keyframe[]} frames @param {number} delay @param {number} duration */
  function play(element, frames, delay, duration, easing = "ease-in-out") {
    if (element)
      running.push(element.animate(frames, { delay, duration, easing, fill: "backwards" }));
  }

  for (const { pawn, walk } of walkers) {
    const standing = layers.pawns.querySelector(`[data-pawn="${pawn}"]`);
    // After a clash the pawn is where it was, and walks out only to fade back.
    const stays = standing?.getAttribute("transform") === art.at(walk[0]);
    const points = [...walk].map((island) => art.centres[island]);
    const frames = hops(points, points[stays ? 0 : points.length - 1]);
    const [figure, duration] = [standing?.firstElementChild ?? null, step * (walk.length - 1)];
    const far = frames[frames.length - 1];
    const back = [far, { ...far, opacity: 0 }, { opacity: 0 }, { opacity: 1 }];
    // The walk, which is added later, wins while both are in force.
    if (stays) play(figure, back, arrival, TURN_MS);
    play(figure, frames, lead, duration, "linear");
  }
  for (const { slot, built, turned } of changes) {
    const bridge = layers.bridges.querySelector(`[data-bridge="${slot}"] > g`);
    if (turned)
      play(
        bridge,
        [{ transform: "rotate(-180deg)" }, { transform: "rotate(0deg)" }],
        arrival + 100,
        TURN_MS,
      );
    // It is laid pointing the way of the walk. The later animation wins while both are in force.
    const angle = `rotate(${turned ? -180 : 0}deg)`;
    const laid = [
      { opacity: 0, transform: `${angle} scale(0.2, 1)` },
      { opacity: 1, transform: `${angle} scale(1, 1)` },
    ];
    if (built)
      play(bridge, laid, step * Math.max(...routes.map((slots) => slots.indexOf(slot))), step);
  }
  play(
    layers.ending.firstChild && layers.ending,
    [{ opacity: 0, offset: 0 }],
    arrival + TURN_MS,
    250,
  );
  play(layers.lastSteps, [{ opacity: 0, offset: 0 }], arrival, 250);
  for (const halo of scene.element.querySelectorAll(".next .halo")) {
    play(halo, [{ opacity: 0, offset: 0 }], arrival + TURN_MS, 200);
  }
  return running;
}

/**
 * Offsets from where the pawn is drawn, with a small hop on each step.
 * @param {import("./geometry.js").Point[]} points @param {import("./geometry.js").Point} end
 */
function hops(points, end) {
  const frame = (/** @type {number} */ x, /** @type {number} */ y) => ({
    transform: `translate(${x - end.x}px, ${y - end.y}px)`,
  });
  return points.flatMap(({ x, y }, index) => {
    const next = points[index + 1];
    return next ? [frame(x, y), frame((x + next.x) / 2, (y + next.y) / 2 - 16)] : [frame(x, y)];
  });
}
