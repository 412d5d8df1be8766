/** Quiet sounds, made on the spot. */

import { store } from "../lib/storage.js";

const VOLUME = 0.07;
/** Each is some pitches in hertz, the seconds between them, and the seconds that each takes to fade. */
const SOUNDS = /** @type {const} */ ({
  move: [[330, 247], 0.05, 0.08],
  turn: [[523, 659], 0.11, 0.25],
  hurry: [[880, 880], 0.14, 0.08],
  win: [[523, 659, 784], 0.12, 0.4],
  loss: [[392, 330, 262], 0.15, 0.4],
  draw: [[440, 440], 0.18, 0.35],
});

export const soundsOn = store("sounds", 1, /** @type {boolean} */ (true));

/** @type {AudioContext | undefined} */
let speaker;

// A browser lets a page make sound only after a tap or a key.
for (const type of ["click", "keydown"]) addEventListener(type, wake, { capture: true });

function wake() {
  if (!soundsOn.read() || typeof AudioContext === "undefined") return;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (speaker?.state !== "running" || !soundsOn.read()) return;
  const [pitches, gap, fade] = SOUNDS[name];
  for (const [index, pitch] of pitches.entries()) {
    const start = speaker.currentTime + index * gap;
    const [tone, loudness] = [speaker.createOscillator(), speaker.createGain()];
    tone.frequency.value = pitch;
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + fade);
    tone.connect(loudness).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + fade);
  }
}

/** @param {number | null} winner @param {number | null} [listener] the one side that is played here, if only one is */
export function playEnding(winner, listener) {
  if (!winner) playSound("draw");
  else playSound(listener && listener !== winner ? "loss" : "win");
}
