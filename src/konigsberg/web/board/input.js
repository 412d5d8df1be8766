/** Clicks, drags and keys on the islands, all reported as "this island". */

import { s } from "../lib/dom.js";
import { along, distance, islandNear, islandToward } from "./geometry.js";
import { SLOTS } from "./position.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./geometry.js").Point} Point */

const GRAB_RADIUS = 66;
const ENTER_RADIUS = 48;
const SAMPLE_SPACING = 20;
/** @type {Record<string, Point>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @param {Scene} scene
 * @param {(island: string, key?: string) => void} choose
 * @param {boolean} draggable
 */
export function listenToIslands(scene, choose, draggable) {
  const wasDragged = draggable ? listenToDrags(scene, choose) : () => false;
  for (const [island, element] of scene.islands) {
    element.dataset.island = island;
    element.setAttribute("role", "button");
    element.addEventListener("click", (event) => {
      if (event.detail === 0 || !wasDragged()) choose(island);
    });
    element.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key in DIRECTIONS) {
        const target = islandToward(island, DIRECTIONS[event.key]);
        setTabStop(scene, target);
        scene.islands.get(target)?.focus();
      } else if (activates(event)) {
        if (!event.repeat) choose(island, event.key);
      } else return;
      event.preventDefault();
    });
  }
  setTabStop(scene, "A");
  // After a click the board as a whole has the focus: Enter plays, and arrows step through moves.
  scene.element.setAttribute("tabindex", "-1");
  scene.element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    scene.element.focus({ preventScroll: true });
  });
}

/** The islands take one place in the tab order. @param {Scene} scene @param {string} stop */
export function setTabStop(scene, stop) {
  for (const [island, element] of scene.islands) {
    element.setAttribute("tabindex", island === stop ? "0" : "-1");
  }
}

/** A button over each slot, for an editor. @param {(slot: string) => unknown} choose */
export function slotButtons(choose) {
  const buttons = SLOTS.map((slot) => {
    const { transform, length } = along(slot);
    const button = s("rect", {
      class: "slot-button",
      ...{ transform, x: 14 - length / 2, y: -30, width: length - 28, height: 60, rx: 12 },
      ...{ role: "button", tabindex: 0, "data-slot": slot },
      onclick: () => choose(slot),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (!activates(event)) return;
        event.preventDefault();
        choose(slot);
      },
    });
    return /** @type {const} */ ([slot, button]);
  });
  return new Map(buttons);
}

/** @param {KeyboardEvent} event */
function activates(event) {
  return event.key === "Enter" || event.key === " ";
}

/**
 * A press becomes a drag when it reaches another island. Only the first finger counts.
 * @param {Scene} scene
 * @param {(island: string) => void} choose
 * @returns {() => boolean} whether the last press was a drag
 */
function listenToDrags({ element }, choose) {
  /** @type {{id: number, island: string, point: Point} | null} */
  let press = null;
  let dragged = false;

  /** @param {PointerEvent} event */
  const pointOf = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM()?.inverse());

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const point = pointOf(event);
    const island = islandNear(point, GRAB_RADIUS);
    press = island ? { id: event.pointerId, island, point } : null;
    dragged = false;
  });
  element.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || event.buttons === 0) return;
    const [from, to] = [press.point, pointOf(event)];
    // A quick hand crosses an island between two events.
    const samples = Math.ceil(distance(from, to) / SAMPLE_SPACING);
    for (let sample = 1; sample <= samples; sample++) {
      const part = sample / samples;
      const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      const island = islandNear(point, ENTER_RADIUS);
      if (!island || island === press.island) continue;
      if (!dragged) {
        element.focus({ preventScroll: true });
        choose(press.island);
      }
      dragged = true;
      press.island = island;
      choose(island);
    }
    press.point = to;
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => {
      if (press?.id === event.pointerId) press = null;
    });
  }
  return () => dragged;
}
