/** The language, the theme and the board's style: remembered, and the same in every tab. */

import { setLanguage } from "../lib/i18n.js";
import { store } from "../lib/storage.js";

const DARK = matchMedia("(prefers-color-scheme: dark)");
const { dataset } = document.documentElement;

export const chosenLanguage = store("language", 1, "");
/** Empty while it follows the system's. */
const theme = store("theme", 1, "");
export const plainBoard = store("plain-board", 1, /** @type {boolean} */ (false));

export function applyPreferences() {
  setLanguage(chosenLanguage.read());
  setLanguage(new URLSearchParams(location.search).get("lang"));
  theme.watch(applyLooks);
  plainBoard.watch(applyLooks);
  DARK.addEventListener("change", applyLooks);
  applyLooks();
}

/** Between the system's theme and the other one. */
export function switchTheme() {
  const next = dataset.theme === "dark" ? "light" : "dark";
  theme.write(next === systemTheme() ? "" : next);
}

function applyLooks() {
  dataset.theme = theme.read() || systemTheme();
  dataset.boardStyle = plainBoard.read() ? "plain" : "";
}

function systemTheme() {
  return DARK.matches ? "dark" : "light";
}
