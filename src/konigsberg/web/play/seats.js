/** Who can play a side: a person, or the computer at a level. */

/** @param {string | null} seat */
export function isSeat(seat) {
  return /^(human|easy|medium|hard|perfect|[1-9]|1[0-2])$/.test(seat ?? "");
}
