/** Openings: the explorer, or with `drill` in the address, the drill for that side. */

import "./openings.css";
import { showDrill } from "./drill.js";
import { showExplorer } from "./explorer.js";

/** @param {import("../../lib/router.js").Screen} screen */
export function mount(screen) {
  const side = Number(screen.params.get("drill"));
  return side === 1 || side === 2 ? showDrill(screen, side) : showExplorer(screen);
}
