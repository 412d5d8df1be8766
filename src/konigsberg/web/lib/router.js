/** Addresses, and the screen that each one shows. A screen is a folder in screens/. */

import { isAbort } from "./api.js";
import { t } from "./messages.js";
import { queryOf } from "./query.js";

export { gameParams, readGame } from "./query.js";

/** @typedef {{root: HTMLElement, params: URLSearchParams, signal: AbortSignal}} Screen */
/** @typedef {import("./query.js").Params} Params */

const HOME = new URL("./", location.href);

let leaving = new AbortController();
/** @type {(screen: string) => HTMLElement} */
let frame;
/** @type {(screen: Screen, error: unknown) => void} */
let fail;

/**
 * @param {typeof frame} buildFrame draws what surrounds a screen, and returns the screen's place
 * @param {typeof fail} showFailure
 */
export function startRouter(buildFrame, showFailure) {
  [frame, fail] = [buildFrame, showFailure];
  addEventListener("popstate", remount);
  addEventListener("unhandledrejection", (event) => {
    if (isAbort(event.reason)) event.preventDefault();
  });
  document.addEventListener("click", followLink);
  remount();
}

/** @param {string} screen @param {Params} [params] */
export function link(screen, params = {}) {
  return `./${screen === "play" ? "" : screen}${queryOf(params)}`;
}

/** @param {string} href */
export async function navigate(href) {
  history.pushState(null, "", withLanguage(href));
  scrollTo(0, 0);
  await remount();
  if (document.activeElement === document.body) {
    document.querySelector("main")?.focus({ preventScroll: true });
  }
}

/** Put the screen's state in the address, so that a reload restores it. @param {Params} params */
export function replaceParams(params) {
  try {
    history.replaceState(null, "", withLanguage(link(screenName(), params)));
  } catch {
    // Safari refuses very frequent changes. The next one catches up.
  }
}

/** @param {string} text */
export function setTitle(text) {
  document.title = text ? `${text} · ${t("name")}` : t("name");
}

/** Build the screen that the address names, from nothing. */
export async function remount() {
  leaving.abort();
  leaving = new AbortController();
  const name = screenName();
  const params = new URLSearchParams(location.search);
  const screen = { root: frame(name), params, signal: leaving.signal };
  setTitle("");
  try {
    const { mount } = await import(`../screens/${name}/index.js`);
    if (!screen.signal.aborted) await mount(screen);
  } catch (error) {
    if (!screen.signal.aborted) fail(screen, error);
  }
}

function screenName() {
  return location.pathname.slice(HOME.pathname.length) || "play";
}

/** A language that the address names stays in it. @param {string} href */
function withLanguage(href) {
  const url = new URL(href, HOME);
  const lang = new URLSearchParams(location.search).get("lang");
  if (lang && !url.searchParams.has("lang")) {
    url.search += `${url.search ? "&" : ""}lang=${encodeURIComponent(lang)}`;
  }
  return url;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const anchor = event.target instanceof Element ? event.target.closest("a") : null;
  const chord = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!anchor || chord || event.defaultPrevented || anchor.target || anchor.hash) return;
  const inside = anchor.href.startsWith(HOME.href) && !anchor.hasAttribute("download");
  if (inside && /^[a-z-]*$/.test(anchor.pathname.slice(HOME.pathname.length))) {
    event.preventDefault();
    navigate(anchor.href);
  }
}
