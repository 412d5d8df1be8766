import { mountWorkbench } from "../../study/workbench/mount.js";

/** The analysis board, opened at its review. @param {import("../../lib/router.js").Screen} screen */
export function mount(screen) {
  return mountWorkbench(screen, "review");
}
