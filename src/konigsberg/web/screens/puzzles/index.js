/** Puzzles: the choice of them, or with `id` in the address, one to solve. */

import { get, patiently } from "../../lib/api.js";
import { useStyles } from "../../lib/dom.js";
import { showOverview } from "./overview.js";
import { localDate } from "./progress.js";
import { showPuzzle } from "./solving.js";

await useStyles(import.meta.resolve("./puzzles.css"));

/** @param {import("../../lib/router.js").Screen} screen */
export async function mount(screen) {
  const { params, signal } = screen;
  /** @type {(path: string, query?: Record<string, string>) => Promise<any>} */
  const ask = (path, query) => patiently(() => get(path, query, signal), signal);
  const id = params.get("id");
  const [{ puzzles }, daily, chosen] = await Promise.all([
    ask("puzzles"),
    ask("puzzles/daily", { date: localDate() }),
    id && ask(`puzzles/${encodeURIComponent(id)}`),
  ]);
  if (chosen) await showPuzzle(screen, chosen, puzzles, chosen.id === daily.id);
  else showOverview(screen, puzzles, daily);
}
