/** Clocks for a game on one device, as a plain value. */

/**
 * @typedef {object} Clock in seconds
 * @property {number} base
 * @property {number} increment added after each move
 * @property {number[]} left for each seat, from Cube's
 */

/** @param {string | null | undefined} text the base and the increment, such as 300,3 @returns {Clock | null} */
export function newClock(text) {
  const parts = /^([1-9]\d{0,4})(?:,(\d{1,3}))?$/.exec(text ?? "");
  if (!parts) return null;
  const [base, increment] = [Number(parts[1]), Number(parts[2] ?? 0)];
  return { base, increment, left: [base, base] };
}

/** @param {Clock | null} clock */
export function clockText(clock) {
  return clock ? `${clock.base},${clock.increment}` : "";
}

/** @param {Clock} clock @param {number} pawn @param {number} seconds to take, if negative @returns {Clock} */
export function addTime(clock, pawn, seconds) {
  const changed = (/** @type {number} */ left) => Math.max(0, left + seconds);
  return { ...clock, left: clock.left.map((left, at) => (at === pawn - 1 ? changed(left) : left)) };
}
