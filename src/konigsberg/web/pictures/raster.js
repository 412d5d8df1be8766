/** PNG and animated GIF, which the browser renders from the SVG. */

import { pause, throwIfAborted } from "../lib/abort.js";
import { KonigsbergError } from "../rules/index.js";
import { Animation } from "./animation.js";
import { paletteOf } from "./art.js";
import { checkRange, draw, MIN_WIDTH, svg } from "./scene.js";

const MAX_GIF_MOVES = 200;
const MAX_GIF_WIDTH = 800;
const [MIN_SECONDS, MAX_SECONDS] = [0.1, 60];
const FRAMES_A_MOVE = 2;
const FINAL_PAUSE_MS = 2000;

/** The picture that `svg` gives, as a PNG. @param {import("../rules/index.js").Position} position @param {import("./scene.js").StillOptions & {signal?: AbortSignal}} options @returns {Promise<Blob>} */
export async function png(position, options = {}) {
  const { canvas } = await render(svg(position, options), document.createElement("canvas"));
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  throwIfAborted(options.signal);
  if (!blob) throw tooLarge();
  return blob;
}

/**
 * The game in a loop: each move shows its walk and then what it left. `seconds` is a move's.
 * @param {import("../rules/index.js").Game} game
 * @param {{theme?: string, width?: number, seconds?: number, signal?: AbortSignal, onProgress?: (share: number) => void}} options
 */
export async function gif(game, options = {}) {
  const { theme = "light", width = 480, seconds = 1.6, signal, onProgress } = options;
  const { moves, positions } = game;
  checkRange("gif-moves", moves.length, 0, MAX_GIF_MOVES, "a GIF shows at most {1} moves");
  checkRange("width", width, MIN_WIDTH, MAX_GIF_WIDTH, "a GIF is {0} to {1} pixels wide");
  checkRange("seconds", seconds, MIN_SECONDS, MAX_SECONDS, "a move takes {0} to {1} seconds");
  const colours = paletteOf(theme);
  colours.water = colours["deep-water"]; // A gradient would show as bands.
  const canvas = document.createElement("canvas");
  const count = FRAMES_A_MOVE * moves.length + 1;

  /** Each frame is a task of its own, so that the page stays alive. @param {number} index */
  async function frame(index) {
    await pause(0, signal);
    const ply = Math.floor(index / FRAMES_A_MOVE);
    const played = { lastMove: moves[ply - 1], before: positions[ply - 1] };
    const marks = index % FRAMES_A_MOVE ? { walk: moves[ply] } : played;
    const context = await render(draw(positions[ply], colours, width, marks), canvas);
    return context.getImageData(0, 0, canvas.width, canvas.height);
  }

  const samples = [];
  for (let index = 0; index < count; index++) {
    if (index < 3 || index >= count - 3) samples.push(await frame(index));
  }
  const animation = new Animation(samples);
  for (let index = 0; index < count; index++) {
    const rest = index === count - 1 ? FINAL_PAUSE_MS : 0;
    animation.add(await frame(index), (seconds * 1000) / FRAMES_A_MOVE + rest);
    onProgress?.((index + 1) / count);
  }
  return animation.finish();
}

/** @param {string} scene @param {HTMLCanvasElement} canvas */
async function render(scene, canvas) {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new KonigsbergError("failed", "the picture could not be drawn"));
    image.src = `data:image/svg+xml,${encodeURIComponent(scene)}`;
  });
  [canvas.width, canvas.height] = [image.width, image.height];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw tooLarge();
  context.drawImage(image, 0, 0);
  return context;
}

function tooLarge() {
  return new KonigsbergError("failed", "this browser cannot draw so large a picture");
}
