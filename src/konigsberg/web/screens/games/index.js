/** "My games": online games in progress, then the games that this browser has kept. */

import { picture } from "../../board/index.js";
import { getState, isAbort, patiently } from "../../lib/api.js";
import { download, h, setChildren, useStyles } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";
import { DEFAULT_RULES } from "../../lib/query.js";
import { link, setTitle } from "../../lib/router.js";
import { errorText, outcomeText, rulesName } from "../../lib/words.js";
import { listGames, removeGame } from "../../play/games.js";
import { button, linkButton } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { exportButton, recordOf } from "../../ui/export.js";
import { openLink, playerName, reviewLink } from "../../ui/game-links.js";
import { pawnIcon } from "../../ui/icons.js";
import { toast } from "../../ui/toast.js";
import { onlineGames } from "../online/in-progress.js";
import { t } from "./messages.js";

await useStyles(import.meta.resolve("./games.css"));

/** @typedef {import("../../play/games.js").SavedGame} SavedGame */

const PAGE_SIZE = 12;

/** @param {import("../../lib/router.js").Screen} screen */
export async function mount({ root, signal }) {
  setTitle(t("title"));
  const heading = h("h1", { tabindex: -1 }, t("title"));
  const exportAll = button(t("exportAll"), downloadAll, { icon: "download" });
  const open = linkButton(t("openRecord"), link("analysis"), { icon: "upload" });
  const list = h("section", { class: "stack" });
  const online = onlineGames(signal);
  const top = h("div", { class: "row games-top" }, heading, open, exportAll);
  root.append(h("div", { class: "page" }, top, online, list));
  let limit = PAGE_SIZE;
  let drawn = "";

  function draw() {
    const games = keptGames();
    // Drawing the same list again would only lose the focus.
    if (drawn === JSON.stringify([limit, games])) return;
    drawn = JSON.stringify([limit, games]);
    exportAll.hidden = games.length === 0;
    const cards = games.slice(0, limit).map((game) => card(game, () => remove(game), signal));
    setChildren(
      list,
      games.length ? h("h2", null, t("kept", { count: games.length })) : invitation(),
      h("div", { class: "grid" }, cards),
      games.length > limit && button(t("more"), showMore),
      h("p", { class: "muted small" }, t("where")),
    );
  }

  function showMore() {
    limit += PAGE_SIZE;
    draw();
    list.querySelectorAll("article")[limit - PAGE_SIZE]?.querySelector("a")?.focus();
  }

  /** @param {SavedGame} game */
  async function remove(game) {
    if (!(await confirmDialog(t("remove"), t("remove.text"), t("remove")))) return;
    removeGame(game.id);
    draw();
    heading.focus({ preventScroll: true });
  }

  async function downloadAll() {
    try {
      download("konigsberg-games.kgn", await recordOf(keptGames(), signal));
    } catch (error) {
      if (!isAbort(error)) toast(errorText(error), "bad");
    }
  }

  online.addEventListener("change", draw);
  addEventListener("storage", draw, { signal });
  draw();
}

function keptGames() {
  return listGames().filter((game) => !(game.online && game.result === "*"));
}

function invitation() {
  const play = linkButton(t("play"), link("play"), { icon: "play", kind: "primary" });
  return h("div", { class: "card games-none" }, h("p", null, t("none")), play);
}

/** @param {SavedGame} game @param {() => void} onRemove @param {AbortSignal} signal */
function card(game, onRemove, signal) {
  const board = h("div", { class: "games-board muted small" });
  patiently(() => getState(game, signal), signal).then(
    ({ position, reason }) => {
      const look = { walk: game.moves.at(-1), tone: "last" };
      board.append(
        picture(position, { label: t("board"), trapped: reason === "trapped", ...look }),
      );
    },
    (error) => isAbort(error) || board.append(errorText(error)),
  );
  const players = /** @type {const} */ ([1, 2]).map((side) =>
    h("span", null, pawnIcon(side), " ", h("bdi", null, playerName(game, side))),
  );
  const date = new Date(game.date).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [date, t("moves", { count: game.moves.length })];
  if (game.rules !== DEFAULT_RULES) facts.push(rulesName(game.rules));
  return h(
    "article",
    { class: "card stack games-card" },
    h("div", { class: "games-summary" }, board, h("h3", null, players)),
    h(
      "div",
      null,
      h("p", null, outcomeText(game.result, game.reason)),
      h("p", { class: "muted small" }, facts.join(" · ")),
    ),
    h(
      "div",
      { class: "row" },
      linkButton(t("open"), openLink(game)),
      linkButton(t("review"), reviewLink(game)),
      exportButton(() => game, { iconOnly: true }),
      button(t("remove"), onRemove, { icon: "trash", iconOnly: true }),
    ),
  );
}
