import { mountWorkbench } from "../../study/workbench/mount.js";

/** @param {import("../../lib/router.js").Screen} screen */
export function mount(screen) {
  return mountWorkbench(screen, "values");
}
