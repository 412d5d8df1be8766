/** What surrounds every screen: navigation, language, theme, credit, and word of what went wrong. */

import logo from "../icon.svg";
import { h, setChildren } from "../lib/dom.js";
import { LANGUAGES, language, setLanguage } from "../lib/i18n.js";
import { t as words } from "../lib/messages.js";
import { queryOf } from "../lib/query.js";
import { link, remount } from "../lib/router.js";
import { onStorageTrouble } from "../lib/storage.js";
import { errorText } from "../lib/words.js";
import { keepLastAddress, lastGame } from "../play/keeper.js";
import { drawBanner, setTrouble } from "./banner.js";
import { button, linkButton, select } from "./controls.js";
import { t as shared } from "./game-messages.js";
import { icon } from "./icons.js";
import { t } from "./messages.js";
import { applyPreferences, chosenLanguage, switchTheme } from "./preferences.js";
import { TAB_NAMES, TABS, tabOf } from "./sections.js";
import { guardTaps } from "./taps.js";

export const DESIGNER = "https://ejsoon.win/konigsberg/";

const header = h("header", { class: "site-header" });
const main = h("main", { tabindex: -1 });
const footer = h("footer", { class: "site-footer" });

/** The query of the game that this tab last had open. */
let playQuery = "";

export function startShell() {
  applyPreferences();
  document.body.prepend(header, main, footer);
  guardTaps(document);
  const told = new Set();
  onStorageTrouble((trouble) => {
    if (!told.has(trouble)) setTrouble("storage", () => t(`storage.${trouble}`));
    told.add(trouble);
  });
  keepLastAddress();
  playQuery = /\?.*/.exec(lastGame.read())?.[0] ?? "";
  addEventListener("resize", measureView);
  measureView();
}

/** The game to which the Play tab leads back. @param {import("../lib/query.js").Params} params */
export function rememberGame(params) {
  playQuery = queryOf(params);
  lastGame.write(`./${playQuery}`);
  for (const anchor of header.querySelectorAll("a[data-home]"))
    anchor.setAttribute("href", link("play") + playQuery);
}

/** @param {string} screen @returns {HTMLElement} where the screen goes */
export function buildShell(screen) {
  document.documentElement.lang = language();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const tabs = TAB_NAMES.map((name) => {
    const attributes = {
      ...(name === "play" ? homeLink() : { href: link(TABS[name][0]) }),
      "aria-current": name === tabOf(screen) && "page",
    };
    return h("a", attributes, icon(name), h("span", null, t(`nav.${name}`)));
  });
  const mark = h("img", { src: logo, alt: "", width: 30, height: 30 });
  setChildren(
    header,
    button(t("skip"), () => main.focus(), { class: "skip" }),
    h("a", { class: "brand", ...homeLink() }, mark, words("name")),
    h("nav", { "aria-label": t("nav") }, tabs),
    select(Object.entries(LANGUAGES), language(), switchLanguage, { "aria-label": t("language") }),
    button(t("theme"), switchTheme, { icon: "theme", iconOnly: true, kind: "quiet" }),
  );
  const designer = h("a", { href: DESIGNER, target: "_blank", rel: "noreferrer" }, "ejsoon (尹卂)");
  setChildren(footer, t("credit.before"), designer, t("credit.after"));
  drawBanner();
  const root = h("div", { "data-screen": screen });
  main.replaceChildren(root);
  return root;
}

/** @param {import("../lib/router.js").Screen} screen @param {any} error */
export function showFailure({ root }, error) {
  const code = error?.code;
  if (typeof code !== "string") console.error(error);
  const key = `failed.${code}`;
  const explanation = h("p", { role: "alert" }, t.has(key) ? t(key) : errorText(error));
  const card = h("div", { class: "card stack" }, h("h1", null, t("failed")), explanation);
  card.append(h("div", { class: "row" }, wayOnward(code)));
  setChildren(root, h("div", { class: "page" }, card));
}

/** @param {unknown} code */
function wayOnward(code) {
  const look = /** @type {const} */ ({ kind: "primary" });
  if (code === "server") return linkButton(t("nav.postal"), link("postal"), look);
  if (code === "framed")
    return linkButton(t("failed.unframe"), location.href, { ...look, target: "_blank" });
  if (code === "offline") return button(shared("again"), remount, look);
  return linkButton(t("failed.onward"), link("play"), look);
}

function homeLink() {
  return { href: link("play") + playQuery, "data-home": true };
}

/** Unlike 100vh, this leaves out a phone's bars, and stays the same while they come and go. */
function measureView() {
  const { style, clientHeight } = document.documentElement;
  style.setProperty("--view", `${clientHeight}px`);
}

/** @param {string} tag */
function switchLanguage(tag) {
  setLanguage(tag);
  chosenLanguage.write(tag);
  history.replaceState(history.state, "", location.href.replace(/([?&]lang=)[^&#]*/, `$1${tag}`));
  remount();
  header.querySelector("select")?.focus();
}
