/** A puzzle in someone's page: one of ours, a position of theirs, or today's. */

import { mountPuzzle } from "../puzzles/view.js";

/** @param {import("./element.js").Embedding} embedding */
export function mount({ root, params, language, signal }) {
  const [id, position, rules] = ["puzzle", "position", "rules"].map(
    (name) => params.get(name) ?? undefined,
  );
  return mountPuzzle(root, { id, position, rules, language, signal });
}
