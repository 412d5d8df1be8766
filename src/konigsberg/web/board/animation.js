/** A move, played over the picture of the position after it: walk, build, then turn the wood. */

import { CENTRES } from "./geometry.js";
import { slotOf, stepsOf } from "./position.js";

const STEP_MS = 280;
const LONGEST_WALK_MS = 1500;
const TURN_MS = 520;

/**
 * Drawing the scene again ends it.
 * @param {import("./scene.js").Scene} scene
 * @param {string} move
 * @param {import("./walks.js").Change[]} changes
 * @param {number} side
 */
export function animateMove(scene, move, changes, side) {
  const slots = stepsOf(move).map(slotOf);
  const step = Math.min(STEP_MS, LONGEST_WALK_MS / slots.length);
  const lead = step / 2;
  const arrival = lead + step * slots.length;
  /** @type {Animation[]} */
  const running = [];

  /** @param {Element | null} element @param {Keyframe[]} frames @param {number} delay @param {number} duration */
  function play(element, frames, delay, duration, easing = "ease-in-out") {
    if (element)
      running.push(element.animate(frames, { delay, duration, easing, fill: "backwards" }));
  }

  play(
    scene.pawns.querySelector(`[data-pawn="${side}"] > g`),
    hops(move),
    lead,
    arrival - lead,
    "linear",
  );
  for (const { slot, built, turned } of changes) {
    const bridge = scene.bridges.querySelector(`[data-bridge="${slot}"] > g`);
    if (built)
      play(bridge, [{ scale: "0.2 1", opacity: 0, offset: 0 }], step * slots.indexOf(slot), step);
    if (turned) play(bridge, [{ rotate: "-180deg", offset: 0 }], arrival + 100, TURN_MS);
  }
  play(
    scene.pawns.querySelector(".fallen"),
    [{ transform: "none", offset: 0 }],
    arrival - lead,
    300,
  );
  play(
    scene.ending.firstChild && scene.ending,
    [{ opacity: 0, offset: 0 }],
    arrival + TURN_MS,
    250,
  );
  for (const halo of scene.element.querySelectorAll(".next .halo")) {
    play(halo, [{ opacity: 0, offset: 0 }], arrival + TURN_MS, 200);
  }
  return running;
}

/** Offsets from the last island, with a small hop on each step. @param {string} move */
function hops(move) {
  const points = [...move].map((island) => CENTRES[island]);
  const end = points[points.length - 1];
  const frame = (/** @type {number} */ x, /** @type {number} */ y) => ({
    transform: `translate(${x - end.x}px, ${y - end.y}px)`,
  });
  return points.flatMap(({ x, y }, index) => {
    const next = points[index + 1];
    return next ? [frame(x, y), frame((x + next.x) / 2, (y + next.y) / 2 - 16)] : [frame(x, y)];
  });
}
