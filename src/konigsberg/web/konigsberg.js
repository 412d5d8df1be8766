/** The library for other people's pages. docs/reference/embedding.md describes it. */

export { Game, KonigsbergError, Position, Rules } from "./rules/index.js";
