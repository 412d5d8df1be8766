/** The games played in this browser: those to resume, then those that are over. */

import { hasServer } from "../../lib/assets.js";
import { download, h } from "../../lib/dom.js";
import { link } from "../../lib/router.js";
import { errorText, outcomeText } from "../../lib/words.js";
import { listGames, removeGame, saveGame } from "../../play/games.js";
import { write } from "../../records/index.js";
import { button, linkButton } from "../../ui/controls.js";
import { exportButton } from "../../ui/export.js";
import { openLink, playerNames, reviewLink } from "../../ui/game-links.js";
import { t as shared } from "../../ui/game-messages.js";
import { pawnIcon } from "../../ui/icons.js";
import { playedRecord } from "../../ui/played-record.js";
import { toast, undoToast } from "../../ui/toast.js";
import { CardList, card, invitation } from "./cards.js";
import { t } from "./messages.js";

/** @typedef {import("../../play/games.js").SavedGame} SavedGame */

/** @param {() => void} changed */
export function playedGames(changed) {
  /** @param {SavedGame} game */
  function cardOf(game) {
    const remove = () => {
      removeGame(game.id);
      changed();
      undoToast(t("removed.game"), () => saveGame(game));
    };
    const players = playerNames(game).map((name, at) =>
      h("span", null, pawnIcon(at + 1), " ", h("bdi", null, name)),
    );
    const over = game.result !== "*";
    const open = linkButton(t(over ? "open" : "resume"), openLink(game), {
      kind: over ? undefined : "primary",
    });
    const actions = [
      (hasServer || !game.online) && open,
      over && linkButton(shared("review"), reviewLink(game)),
      exportButton(() => game, { iconOnly: true }),
      button(t("remove"), remove, { icon: "trash", iconOnly: true }),
    ];
    return card(game, {
      title: players,
      summary: outcomeText(game.result, game.reason, game.rules),
      actions,
    });
  }

  const exportAll = button(t("exportAll"), downloadAll, { icon: "download" });
  const unfinished = new CardList((count) => t("unfinished", { count }), cardOf);
  const finished = new CardList((count) => t("finished", { count }), cardOf, exportAll);
  const play = linkButton(t("play"), link("play"), { icon: "play", kind: "primary" });
  const none = invitation(t("none.games"), play);

  function draw() {
    const games = keptGames();
    unfinished.show(games.filter(({ result }) => result === "*"));
    finished.show(games.filter(({ result }) => result !== "*"));
    none.hidden = games.length > 0;
  }

  return {
    element: h("div", { class: "stack" }, unfinished.element, finished.element, none),
    draw,
  };
}

/** An online game that goes on is listed by its own section. */
function keptGames() {
  const games = listGames().filter((game) => !(game.online && game.result === "*"));
  return games.sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
}

function downloadAll() {
  try {
    download("konigsberg-games.kgn", write(keptGames().map(playedRecord)));
  } catch (error) {
    toast(errorText(error), "bad");
  }
}
