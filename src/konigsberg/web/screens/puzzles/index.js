/** Puzzles: the choice of them, or one to solve, by its `id` or `position` or as the next of a series. */

import "./puzzles.css";
import { dailyPuzzle } from "../../puzzles/collection.js";
import { inSeries, nextPuzzle, offered } from "../../puzzles/practice.js";
import { readProgress } from "../../puzzles/progress.js";
import { choosePuzzle } from "../../puzzles/view.js";
import { showOverview } from "./overview.js";
import { showPuzzle } from "./solving.js";

const SERIES = ["kind", "grade", "idea", "mine"];

/** @param {import("../../lib/router.js").Screen} screen */
export async function mount(screen) {
  const { params, signal } = screen;
  const [id, position, rules] = ["id", "position", "rules"].map((name) => params.get(name));
  const [daily, puzzles] = [await dailyPuzzle(), await offered()];
  const series = Object.fromEntries(SERIES.map((name) => [name, params.get(name)]));
  const chosen =
    id || position
      ? await choosePuzzle(screen.root, { id, position, rules, signal })
      : SERIES.some((name) => series[name]) &&
        nextPuzzle(inSeries(puzzles, series), readProgress());
  if (signal.aborted) return;
  if (chosen) await showPuzzle(screen, chosen, { puzzles, series, isDaily: chosen === daily });
  else await showOverview(screen, puzzles, daily);
}
