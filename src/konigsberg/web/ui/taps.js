/** Keeps the second half of a double tap from pressing what the first half brought up. */

import { targetOf } from "../lib/dom.js";

const DOUBLE_TAP_MS = 500;
const SAME_PLACE_PX = 40;
const CONTROLS = "a, button, input, select, summary, textarea, [role=button]";

/**
 * The second half counts only on the very control that took the first, still saying the same, or
 * on one that was already there beside it. So Undo can be tapped twice, and a walk entered fast.
 * A control that is drawn anew, and is meant to be tapped again, says so by `data-repeatable`.
 * @param {Document | ShadowRoot} root
 */
export function guardTaps(root) {
  /** @type {{time: number, x: number, y: number, around: Map<Element, string | null>} | null} */
  let first = null;
  /** The press under way. @type {PointerEvent | null} */
  let press = null;

  /** @param {MouseEvent} event */
  function isStray(event) {
    if (!first || !press || event.detail === 0) return false;
    // A mouse's clicks are counted for us, by the system's own setting. Not all phones count taps.
    const soon = press.timeStamp - first.time < DOUBLE_TAP_MS;
    const near = Math.hypot(event.clientX - first.x, event.clientY - first.y) < SAME_PLACE_PX;
    if (!(press.pointerType === "mouse" ? event.detail > 1 : soon && near)) return false;
    const control = controlOf(targetOf(event));
    if (!control || control.closest("[data-repeatable]")) return false;
    return first.around.get(control) !== control.textContent;
  }

  /** @param {MouseEvent} event */
  function check(event) {
    if (isStray(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (press && event.detail > 0 && event.type === "click") {
      const { clientX: x, clientY: y, timeStamp: time } = event;
      first = { time, x, y, around: controlsAround(root, event) };
    }
    // A label passes its click on to its field, which is no new tap.
    if (event.type === "click") press = null;
  }

  const listen = (/** @type {string} */ type, /** @type {(event: any) => unknown} */ listener) =>
    root.addEventListener(type, listener, { capture: true });
  listen("pointerdown", (event) => {
    press = event;
  });
  listen("mousedown", check);
  listen("click", check);
}

/** A dialog counts, since its backdrop closes it. @param {Element | null} element */
function controlOf(element) {
  return element?.closest("label") ?? element?.closest(`${CONTROLS}, dialog`);
}

/** What can be pressed at a tap and just around it, with its words. @param {Document | ShadowRoot} root @param {MouseEvent} tap */
function controlsAround(root, tap) {
  const offsets = [-1, -0.5, 0, 0.5, 1].map((part) => part * SAME_PLACE_PX);
  const hits = offsets.flatMap((dx) =>
    offsets.map((dy) => root.elementFromPoint(tap.clientX + dx, tap.clientY + dy)),
  );
  const controls = [targetOf(tap), ...hits].flatMap((hit) => controlOf(hit) ?? []);
  return new Map(controls.map((control) => [control, control.textContent]));
}
