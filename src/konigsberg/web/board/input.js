/** Clicks, drags and keys on the islands and the slots. */

import { fill, s, setChildren, targetOf } from "../lib/dom.js";
import { distance, islandNear, islandToward } from "./geometry.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./geometry.js").Point} Point */
/**
 * @typedef {object} Dragged the walk that a drag works on
 * @property {() => string} walk the pawn's island at least; nothing while no walk may be entered
 * @property {(walk: string) => void} setWalk
 * @property {(island: string) => void} choose
 */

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
 * @param {object} listeners
 * @param {(island: string, key?: string) => unknown} listeners.onIsland
 * @param {(slot: string) => unknown} [listeners.onSlot]
 * @param {Dragged} listeners.dragged
 */
export function listenToScene(scene, { onIsland, onSlot, dragged }) {
  const { element } = scene;
  const wasDrag = listenToDrags(scene, dragged);
  /** @param {Event} event @param {"island" | "slot"} kind */
  const hit = (event, kind) =>
    targetOf(event)?.closest(`[data-${kind}]`)?.getAttribute(`data-${kind}`);

  /** @param {Event} event @param {string} [key] */
  function activate(event, key) {
    const [island, slot] = [hit(event, "island"), hit(event, "slot")];
    if (island) onIsland(island, key);
    else if (slot) onSlot?.(slot);
  }

  element.addEventListener("click", (event) => (event.detail && wasDrag()) || activate(event));
  element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target === element) return;
    const island = hit(event, "island");
    if (island && event.key in DIRECTIONS) {
      const target = islandToward(scene.art.centres, island, DIRECTIONS[event.key]);
      setTabStop(scene, target);
      scene.islands.get(target)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) activate(event, event.key);
    } else return;
    event.preventDefault();
  });
  // After a click the board as a whole has the focus: Enter plays, and arrows step through moves.
  element.setAttribute("tabindex", "-1");
  element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    element.focus({ preventScroll: true });
  });
}

/** Make a button of each island, and of each slot if there is a layer for them. @param {Scene} scene @param {Element | null} slots */
export function makeButtons(scene, slots) {
  const { art } = scene;
  for (const [island, element] of scene.islands)
    fill(element, { role: "button", "data-island": island });
  setTabStop(scene, art.board.islands[0]);
  if (!slots) return;
  const buttons = art.board.slots.map((slot) => {
    const [transform, length] = [art.along(slot), art.span(slot)];
    const form = { transform, x: 14 - length / 2, y: -30, width: length - 28, height: 60, rx: 12 };
    const role = { class: "slot-button", role: "button", tabindex: 0, "data-slot": slot };
    return s("rect", { ...form, ...role });
  });
  setChildren(slots, buttons);
}

/** The islands take one place in the tab order. @param {Scene} scene @param {string} stop */
export function setTabStop(scene, stop) {
  for (const [island, element] of scene.islands)
    element.setAttribute("tabindex", island === stop ? "0" : "-1");
}

/**
 * A finger drags only from the walk's end, and only from neighbour to neighbour. Anywhere else it
 * scrolls the page, and a swipe that runs off the board is taken back.
 * @param {Scene} scene
 * @param {Dragged} dragged
 * @returns {() => boolean} whether the last press was a drag
 */
function listenToDrags(scene, { walk, setWalk, choose }) {
  const { element } = scene;
  /** @type {{id: number, island: string, point: Point, walk: string} | null} */
  let press = null;
  let moved = false;

  /** @param {PointerEvent} event */
  const pointOf = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM()?.inverse());

  /** @param {string} from @param {string} to */
  function step(from, to) {
    if (!scene.art.board.arrows.has(from + to)) return;
    if (!moved) {
      element.focus({ preventScroll: true });
      choose(from);
    }
    moved = true;
    const back = walk().endsWith(to + from);
    if (back || (walk().endsWith(from) && !walk().includes(to))) choose(to);
  }

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const point = pointOf(event);
    const island = walk() && islandNear(scene.art.centres, point, GRAB_RADIUS);
    const holds = island && (event.pointerType === "mouse" || walk().endsWith(island));
    press = holds ? { id: event.pointerId, island, point, walk: walk() } : null;
    moved = false;
  });
  element.addEventListener("touchmove", (event) => press && event.preventDefault(), {
    passive: false,
  });
  element.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || event.buttons === 0) return;
    const [from, to] = [press.point, pointOf(event)];
    // A quick hand crosses an island between two events.
    const samples = Math.ceil(distance(from, to) / SAMPLE_SPACING);
    for (let sample = 1; sample <= samples; sample++) {
      const part = sample / samples;
      const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      const island = islandNear(scene.art.centres, point, ENTER_RADIUS);
      if (!island || island === press.island) continue;
      step(press.island, island);
      press.island = island;
    }
    press.point = to;
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => {
      if (press?.id !== event.pointerId) return;
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const { clientX: x, clientY: y } = event;
      const outside = x < left || x > right || y < top || y > bottom;
      if (moved && (outside || type === "pointercancel")) setWalk(press.walk);
      press = null;
    });
  }
  return () => moved;
}
