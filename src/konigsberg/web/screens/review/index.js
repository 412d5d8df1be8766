import { mount as mountAnalysis } from "../analysis/index.js";

/**
 * The analysis board, opened at its review.
 * @param {import("../../lib/router.js").Screen} screen
 */
export function mount(screen) {
  return mountAnalysis(screen, "review");
}
