/** The tabs of the navigation, and the screens that each one holds. */

import { hasServer } from "../lib/assets.js";
import { h } from "../lib/dom.js";
import { link } from "../lib/router.js";
import { t } from "./messages.js";

/** A tab leads to its first screen. Those that it lists have a row of links among them. */
export const TABS = /** @type {const} */ ({
  play: ["play"],
  learn: ["learn", "openings"],
  puzzles: ["puzzles"],
  analysis: ["analysis"],
  invite: hasServer
    ? /** @type {const} */ (["invite", "lobby", "club", "postal"])
    : /** @type {const} */ (["postal"]),
  games: ["games"],
  rules: ["rules", "lab"],
});
/** @typedef {keyof typeof TABS} Tab */

/** @type {Record<string, Tab | undefined>} */
const UNLISTED = { review: "analysis", editor: "analysis", online: "invite" };

export const TAB_NAMES = /** @type {Tab[]} */ (Object.keys(TABS));

/** @param {string} screen */
export function tabOf(screen) {
  return TAB_NAMES.find((tab) => TABS[tab].some((each) => each === screen)) ?? UNLISTED[screen];
}

/** The row of links to a screen's neighbours; null if it has none. @param {string} screen */
export function sectionTabs(screen) {
  const links = TABS[tabOf(screen) ?? "play"].map((name) => {
    const label = t(name === "learn" ? "nav.lessons" : `nav.${name}`);
    return h("a", { href: link(name), "aria-current": name === screen && "page" }, label);
  });
  return links.length > 1
    ? h("nav", { class: "sections", "aria-label": t("sections") }, links)
    : null;
}
