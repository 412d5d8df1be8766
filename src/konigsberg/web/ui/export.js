/** Taking a game away: as a .kgn record, a diagram or an animation. */

import { isAbort, request } from "../lib/api.js";
import { copyText, download, h } from "../lib/dom.js";
import { gameParams } from "../lib/router.js";
import { errorText } from "../lib/words.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { t } from "./export-messages.js";
import { playerName } from "./game-links.js";

/**
 * @typedef {object} Exported
 * @property {string} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {string} result
 * @property {string | null} reason
 * @property {string} first a seat or a name
 * @property {string} second
 * @property {string} [online] the game's id on the server
 * @property {string} [date] in ISO form; by default, now
 * @property {string} [position] for a diagram, in place of the last one
 * @property {string} [walk] a legal move to draw on the diagram
 */

// Keeps each request well within the server's limit on its size.
const GAMES_A_REQUEST = 200;

/** @param {() => Exported} current @param {import("./controls.js").Look} [look] */
export function exportButton(current, look) {
  return button(t("export"), () => openExport(current()), { icon: "download", ...look });
}

/** The text of a .kgn file. @param {Exported[]} games @param {AbortSignal} [signal] */
export async function recordOf(games, signal) {
  const texts = [];
  for (let index = 0; index < games.length; index += GAMES_A_REQUEST) {
    const some = games.slice(index, index + GAMES_A_REQUEST);
    texts.push(await writeRecords(some.map(recorded), signal));
  }
  return texts.join("\n");
}

/** The same, of games as the record routes take them. @param {object[]} games @param {AbortSignal} [signal] */
export async function writeRecords(games, signal) {
  const [headers, body] = [{ "content-type": "application/json" }, JSON.stringify({ games })];
  return (await request("records/write", { method: "POST", headers, body, signal })).text();
}

/** @param {string} name @param {string} format @param {import("../lib/query.js").Params} params @param {AbortSignal} signal */
export async function downloadDiagram(name, format, params, signal) {
  const response = await request(`diagram.${format}`, { params, signal });
  download(`${name}.${format}`, await response.blob());
}

/** @param {Exported} game */
function recorded(game) {
  const { rules, start, moves, result, reason } = game;
  const tags = { First: playerName(game, 1), Second: playerName(game, 2), Date: dayOf(game) };
  return { rules, position: start, tags, plies: moves.map((move) => ({ move })), result, reason };
}

/** Such as 2026.12.25, by the browser's clock. @param {Exported} game */
function dayOf({ date }) {
  const day = new Date(date ?? Date.now());
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}

/** @param {Exported} game */
function openExport(game) {
  const closing = new AbortController();
  const { signal } = closing;
  const status = h("p", { class: "muted small", role: "status" }, t("diagram.about"));
  const name = `konigsberg-${dayOf(game).replaceAll(".", "-")}`;

  /** @param {string} label @param {"download" | "copy" | "image"} icon @param {() => Promise<string | undefined>} work */
  const action = (label, icon, work) =>
    button(
      label,
      async () => {
        status.textContent = t("working");
        try {
          status.textContent = (await work()) ?? t("saved");
        } catch (error) {
          if (!isAbort(error)) status.textContent = errorText(error);
        }
      },
      { icon },
    );

  /** @param {string} format */
  const diagram = (format) =>
    action(format.toUpperCase(), "image", async () => {
      const shown = game.position ? { rules: game.rules, start: game.position } : game;
      const params =
        format === "gif" ? gameParams(game) : { ...gameParams(shown), walk: game.walk };
      await downloadDiagram(name, format, params, signal);
      return undefined;
    });

  const save = action(t("download"), "download", async () => {
    download(`${name}.kgn`, await recordOf([game], signal));
    return undefined;
  });
  const copy = action(t("copy"), "copy", async () =>
    t((await copyText(await recordOf([game], signal))) ? "copied" : "notCopied"),
  );
  const body = [
    h("h3", null, t("record")),
    h("div", { class: "row" }, save, copy),
    h("h3", null, t("diagram")),
    h("div", { class: "row" }, ["svg", "png", "gif"].map(diagram)),
    status,
  ];
  openDialog({ title: t("export"), body }).addEventListener("close", () => closing.abort());
}
