/** What surrounds every screen: navigation, language, theme, credit, and word of the server. */

import { ApiError, connection, get, isOffline, serverBack } from "../lib/api.js";
import { h, setChildren } from "../lib/dom.js";
import { LANGUAGES, language, setLanguage } from "../lib/i18n.js";
import { t as words } from "../lib/messages.js";
import { link, remount } from "../lib/router.js";
import { store } from "../lib/storage.js";
import { errorText } from "../lib/words.js";
import { button, linkButton, select } from "./controls.js";
import { icon } from "./icons.js";
import { t } from "./messages.js";

const TABS = /** @type {const} */ ([
  "play",
  "learn",
  "puzzles",
  "analysis",
  "invite",
  "games",
  "rules",
]);
/** @type {Record<string, string>} */
const TAB_OF = { review: "analysis", editor: "analysis", online: "invite" };
const DESIGNER = "https://ejsoon.win/konigsberg/";

const theme = store("theme", 1, "");
const header = h("header", { class: "site-header" });
const banner = h("div", { class: "connection", role: "alert" });
const main = h("main", { tabindex: -1 });
const footer = h("footer", { class: "site-footer" });
document.body.prepend(header, banner, main, footer);
document.documentElement.dataset.theme = theme.read();

connection.addEventListener("lost", showOutage);
connection.addEventListener("back", () => banner.replaceChildren());

const lastGame = store("last-game", 1, "");
let playAddress = lastGame.read().startsWith("./?") ? lastGame.read() : link("play");

/** The game to which the Play tab leads back. @param {string} address */
export function rememberGame(address) {
  playAddress = address;
  lastGame.write(address);
  for (const anchor of header.querySelectorAll("a[data-home]"))
    anchor.setAttribute("href", address);
}

/** @param {string} screen @returns {HTMLElement} where the screen goes */
export function buildShell(screen) {
  document.documentElement.lang = language();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const logo = h("img", { src: "static/icon.svg", alt: "", width: 32, height: 32 });
  setChildren(
    header,
    button(t("skip"), () => main.focus(), { class: "skip" }),
    h("a", { class: "brand", href: playAddress, "data-home": true }, logo, words("name")),
    h(
      "nav",
      { "aria-label": t("nav") },
      TABS.map((name) => tab(name, TAB_OF[screen] ?? screen)),
    ),
    select(Object.entries(LANGUAGES), language(), switchLanguage, { "aria-label": t("language") }),
    button(t("theme"), switchTheme, { icon: "theme", iconOnly: true, kind: "quiet" }),
  );
  const designer = h("a", { href: DESIGNER, target: "_blank", rel: "noreferrer" }, "ejsoon (尹卂)");
  setChildren(footer, t("credit.before"), designer, t("credit.after"));
  if (banner.hasChildNodes()) showOutage();
  const root = h("div", { "data-screen": screen });
  main.replaceChildren(root);
  return root;
}

/** @param {import("../lib/router.js").Screen} screen @param {unknown} error */
export async function showFailure({ root, signal }, error) {
  const refused = error instanceof ApiError;
  const offline = refused ? isOffline(error) : await get("status").then(() => false, isOffline);
  if (!refused && !offline) reportError(error);
  const explanation = h("p", { role: "alert" }, offline ? t("offline") : errorText(error));
  const onward = !offline && linkButton(t("failed.onward"), link("play"), { kind: "primary" });
  const card = h("div", { class: "card stack" }, h("h1", null, t("failed")), explanation);
  setChildren(root, h("div", { class: "page" }, card));
  if (onward) card.append(h("div", { class: "row" }, onward));
  if (offline) {
    await serverBack(signal);
    // A browser never tries again for a module that it once failed to load.
    if (refused) remount();
    else location.reload();
  }
}

function showOutage() {
  setChildren(banner, h("p", null, icon("warning"), t("offline")));
}

/** @param {typeof TABS[number]} name @param {string} current */
function tab(name, current) {
  const home = name === "play";
  const attributes = {
    href: home ? playAddress : link(name),
    "data-home": home,
    "aria-current": name === current && "page",
  };
  return h("a", attributes, icon(name), h("span", null, t(`nav.${name}`)));
}

/** @param {string} tag */
function switchLanguage(tag) {
  setLanguage(tag);
  history.replaceState(null, "", location.href.replace(/([?&]lang=)[^&#]*/, `$1${tag}`));
  remount();
  header.querySelector("select")?.focus();
}

/** Between the system's theme and the other one. */
function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme || system) === "dark" ? "light" : "dark";
  dataset.theme = next === system ? "" : next;
  theme.write(dataset.theme);
}
