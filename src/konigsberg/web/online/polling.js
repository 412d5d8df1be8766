/** Keeping a list up to date while its screen is open. */

import { setChildren, setText } from "../lib/dom.js";
import { complaint } from "../ui/controls.js";
import { refusalText } from "./words.js";

const SHOWN_MS = 5000;
const HIDDEN_MS = 60_000;

/**
 * `draw` runs only when the answer has changed, so that the focus and the scroll stay put.
 * `trouble` says why the list may be out of date.
 * @template T
 * @param {() => Promise<T>} load
 * @param {(answer: T) => unknown} draw
 * @param {AbortSignal} signal
 * @param {(answer: T) => unknown} [gist] the part whose change matters
 */
export function keepFresh(load, draw, signal, gist = (answer) => answer) {
  const trouble = complaint();
  let [timer, latest, drawn] = [0, 0, ""];

  async function refresh() {
    clearTimeout(timer);
    const round = ++latest;
    const wanted = () => round === latest && !signal.aborted;
    try {
      const answer = await load();
      if (!wanted()) return;
      setText(trouble, "");
      if (drawn !== JSON.stringify(gist(answer))) draw(answer);
      drawn = JSON.stringify(gist(answer));
    } catch (error) {
      if (!wanted()) return;
      setText(trouble, refusalText(error));
    }
    timer = setTimeout(refresh, document.hidden ? HIDDEN_MS : SHOWN_MS);
  }

  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  refresh();
  return { trouble, refresh };
}

/**
 * Replace the children. If the focus was among them, it goes to the same link or action.
 * @param {HTMLElement} element
 * @param {...(import("../lib/dom.js").Child | import("../lib/dom.js").Child[])} children
 * @returns {boolean} false if the focus has nowhere to go
 */
export function redraw(element, ...children) {
  const focused = document.activeElement;
  const within = focused instanceof HTMLElement && element.contains(focused);
  setChildren(element, ...children);
  if (!within) return true;
  const key = (/** @type {Element} */ each) =>
    each.getAttribute("data-action") ?? each.getAttribute("href") ?? each.getAttribute("name");
  const controls = element.querySelectorAll("a, button:enabled, input");
  const again = [...controls].find((each) => key(each) === key(focused));
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  return Boolean(again);
}
