/**
 * Addresses, and the screen that each one shows. Our server has a path for each screen. Any other
 * host, and a file on disk, has one page, so there the screen is a parameter.
 */

import { isAbort } from "./abort.js";
import { hasServer } from "./assets.js";
import { t } from "./messages.js";
import { queryOf } from "./query.js";

export { gameParams, readGame } from "./query.js";

/** @typedef {{root: HTMLElement, params: URLSearchParams, signal: AbortSignal}} Screen */
/** @typedef {import("./query.js").Params} Params */

/**
 * @typedef {object} Site
 * @property {(name: string) => Promise<{mount: (screen: Screen) => unknown}>} load
 * @property {(name: string) => HTMLElement} frame draws what surrounds a screen, and gives its place
 * @property {(screen: Screen, error: unknown) => void} fail
 */

const HOME = new URL("./", location.href);
const PAGE = fileOf(location.pathname) || "index.html";

let leaving = new AbortController();
/** @type {Site} */
let site;

/** @param {Site} parts */
export function startRouter(parts) {
  site = parts;
  addEventListener("popstate", remount);
  addEventListener("unhandledrejection", (event) => {
    if (isAbort(event.reason)) event.preventDefault();
  });
  document.addEventListener("click", followLink);
  remount();
}

/** @param {string} screen @param {Params} [params] */
export function link(screen, params = {}) {
  const name = screen === "play" ? "" : screen;
  if (hasServer) return `./${name}${queryOf(params)}`;
  return `./${PAGE}${queryOf({ screen: name, ...params })}`;
}

/** The whole address, to give to someone else. @param {string} screen @param {Params} [params] */
export function fullLink(screen, params) {
  return new URL(link(screen, params), HOME).href;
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

/** Put the screen's state in the address, so that a reload restores it. @param {Params} params @param {object} [state] what is no part of a link, for `history.state` */
export function replaceParams(params, state) {
  try {
    history.replaceState(state ?? null, "", withLanguage(link(screenName(), params)));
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
  params.delete("screen");
  const screen = { root: site.frame(name), params, signal: leaving.signal };
  setTitle("");
  try {
    const { mount } = await site.load(name);
    if (!screen.signal.aborted) await mount(screen);
  } catch (error) {
    if (!screen.signal.aborted) site.fail(screen, error);
  }
}

function screenName() {
  const inPath = hasServer && /^[a-z-]+$/.exec(fileOf(location.pathname))?.[0];
  return inPath || new URLSearchParams(location.search).get("screen") || "play";
}

/** @param {string} path */
function fileOf(path) {
  return path.slice(HOME.pathname.length);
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
  const file = fileOf(anchor.pathname);
  if (inside && (hasServer ? /^[a-z-]*$/.test(file) : file === PAGE)) {
    event.preventDefault();
    navigate(anchor.href);
  }
}
