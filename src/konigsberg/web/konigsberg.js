/** The library for other people's pages. docs/reference/embedding.md describes it. */

import "./site/fallbacks.js";
import { defineElement } from "./embed/element.js";

export { Engine } from "./engine/index.js";
export { read as readRecords, write as writeRecords } from "./records/index.js";
export { Game, KonigsbergError, Position, Rules } from "./rules/index.js";

// Node and workers have no elements, and use the rest.
if (typeof customElements !== "undefined") defineElement();
