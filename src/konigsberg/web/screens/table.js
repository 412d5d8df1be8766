/** Every screen, by the name in its address. */

import { hasServer, isFramed } from "../lib/assets.js";

/** @type {Record<string, () => Promise<{mount: (screen: import("../lib/router.js").Screen) => unknown}>>} */
const SCREENS = {
  play: () => import("./play/index.js"),
  rules: () => import("./rules/index.js"),
  lab: () => import("./lab/index.js"),
  learn: () => import("./learn/index.js"),
  openings: () => import("./openings/index.js"),
  puzzles: () => import("./puzzles/index.js"),
  analysis: () => import("./analysis/index.js"),
  review: () => import("./review/index.js"),
  editor: () => import("./editor/index.js"),
  games: () => import("./games/index.js"),
  postal: () => import("./postal/index.js"),
  invite: () => import("./invite/index.js"),
  online: () => import("./online/index.js"),
  lobby: () => import("./lobby/index.js"),
  club: () => import("./club/index.js"),
};
const NEED_SERVER = ["invite", "online", "lobby", "club"];

/** @param {string} name */
export async function loadScreen(name) {
  if (!Object.keys(SCREENS).includes(name)) throw failure("unknown");
  if (!hasServer && name === "invite") return SCREENS.postal();
  if (!hasServer && NEED_SERVER.includes(name)) throw failure("server");
  if (isFramed && NEED_SERVER.includes(name)) throw failure("framed");
  return SCREENS[name]();
}

/** @param {"unknown" | "server" | "framed"} code */
function failure(code) {
  return Object.assign(new Error(`the screen cannot be opened: ${code}`), { code });
}
