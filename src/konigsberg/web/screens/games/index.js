/** What this browser has kept: its games, its studies, and a file of all of it. */

import "./games.css";
import { hasServer } from "../../lib/assets.js";
import { h, setChildren } from "../../lib/dom.js";
import { link, replaceParams, setTitle } from "../../lib/router.js";
import { onlineGames } from "../../online/in-progress.js";
import { watchGames } from "../../play/games.js";
import { linkButton, segmented } from "../../ui/controls.js";
import { backupCard } from "./backup-card.js";
import { t } from "./messages.js";
import { playedGames } from "./played.js";
import { keptStudies } from "./studies.js";

/** @param {import("../../lib/router.js").Screen} screen */
export function mount({ root, params, signal }) {
  setTitle(t("title.games"));
  const heading = h("h1", { tabindex: -1 });
  /** The list is drawn anew, which drops the focus. */
  const changed = () => {
    draw();
    heading.focus({ preventScroll: true });
  };
  const tabs = { games: playedGames(changed), studies: keptStudies(changed) };
  const online = hasServer && onlineGames(signal);
  /** @type {keyof typeof tabs} */
  let tab = params.get("tab") === "studies" ? "studies" : "games";
  const body = h("div", { class: "stack" });

  function draw() {
    if (!signal.aborted) tabs[tab].draw();
  }

  /** @param {keyof typeof tabs} chosen */
  function choose(chosen) {
    tab = chosen;
    heading.textContent = t(`title.${tab}`);
    replaceParams({ tab: tab === "studies" && tab });
    setChildren(body, tab === "games" && online, tabs[tab].element);
    draw();
  }

  const choices = /** @type {const} */ (["games", "studies"]).map((name) => [
    name,
    t(`tab.${name}`),
  ]);
  const open = linkButton(t("openRecord"), link("analysis", { open: 1 }), { icon: "upload" });
  const top = h("div", { class: "row games-top" }, heading, open);
  const switcher = h("div", { class: "games-tabs" }, segmented(t("show"), choices, tab, choose));
  root.append(h("div", { class: "page" }, top, switcher, body, backupCard(draw)));
  watchGames(draw, signal);
  addEventListener("storage", draw, { signal });
  choose(tab);
}
