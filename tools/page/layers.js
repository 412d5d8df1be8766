/** Fails where a screen imports another, or a shared part imports a screen. */

import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { compile, ROOT, WEB } from "./compile.js";

const screenOf = (path) => /^screens\/([^/]+)\//.exec(path)?.[1];

/** @param {{from: string, to: string, lazy: boolean}} edge paths are within web/ */
export function isForbidden({ from, to, lazy }) {
  if (!screenOf(to) || screenOf(to) === screenOf(from)) return false;
  // Only the table of screens leads into one, and only when it is shown.
  return !(lazy && from === "screens/table.js");
}

async function check() {
  const inWeb = (path) => relative(WEB, `${ROOT}/${path}`).replaceAll("\\", "/");
  const { inputs } = await compile("main.js", { format: "esm" });
  for (const [from, { imports }] of Object.entries(inputs)) {
    for (const { path, kind } of imports) {
      const edge = { from: inWeb(from), to: inWeb(path), lazy: kind === "dynamic-import" };
      if (!isForbidden(edge)) continue;
      console.error(`${edge.from} imports ${edge.to}: move what they share out of screens/`);
      process.exitCode = 1;
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await check();
