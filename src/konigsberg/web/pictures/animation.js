/** Frames into a GIF. One set of colours serves them all: nothing flickers, and only what changes is stored. */

import * as gifenc from "gifenc";

const UNCHANGED = 255;
const KEEP_FRAME = 1;
/** The colours are chosen from about this many pixels. */
const SAMPLED_PIXELS = 60000;

export class Animation {
  #encoder = gifenc.GIFEncoder();
  /** @type {number[][]} */
  #palette;
  /** @type {Map<number, number>} */
  #indices = new Map();
  /** @type {Uint32Array | null} */
  #shown = null;

  /** @param {ImageData[]} samples frames that between them show every colour */
  constructor(samples) {
    const frames = samples.map(pixelsOf);
    const stride = Math.ceil((frames.length * frames[0].length) / SAMPLED_PIXELS) | 1;
    const some = [];
    for (const pixels of frames) {
      for (let place = 0; place < pixels.length; place += stride) some.push(pixels[place]);
    }
    this.#palette = gifenc.quantize(new Uint8Array(Uint32Array.from(some).buffer), UNCHANGED);
  }

  /** @param {ImageData} image @param {number} delay in milliseconds */
  add(image, delay) {
    const [pixels, shown] = [pixelsOf(image), this.#shown];
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let place = 0; place < pixels.length; place++) {
      if (pixels[place] === shown?.[place]) continue;
      let index = this.#indices.get(pixels[place]);
      if (index === undefined) {
        const colour = image.data.subarray(4 * place, 4 * place + 3);
        index = Number(gifenc.nearestColorIndex(this.#palette, colour));
        this.#indices.set(pixels[place], index);
      }
      indices[place] = index;
    }
    const table = Array.from({ length: UNCHANGED + 1 }, (_, n) => this.#palette[n] ?? [0, 0, 0]);
    const look = shown ? { transparent: true, transparentIndex: UNCHANGED } : { palette: table };
    this.#encoder.writeFrame(indices, image.width, image.height, {
      delay,
      dispose: KEEP_FRAME,
      ...look,
    });
    this.#shown = pixels;
  }

  finish() {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: "image/gif" });
  }
}

/** @param {ImageData} image */
function pixelsOf(image) {
  return new Uint32Array(image.data.buffer);
}
