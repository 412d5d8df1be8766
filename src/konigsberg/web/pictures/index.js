/** Pictures of positions and games: the twin of Python's `konigsberg.diagrams`. */

export { gif, png } from "./raster.js";
export { svg } from "./scene.js";
