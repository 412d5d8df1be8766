/** Typed text, as every notation here takes it in and quotes it back. */

export const MAX_LENGTH = 400;
const QUOTED_LENGTH = 40;
// A Chinese keyboard types its dash twice, so a run counts as one.
const DASHES = /[\u058a\u2010-\u2015\u2043\u2212\u2500\u2501\u2e3a\u2e3b\u30fc\u4e00]+/g;
const SLASHES = /[\u2044\u2215\u2571\u29f8]/g;

/** Full-width forms as ASCII, without invisible marks or outer space. @param {string} text */
export function tidy(text) {
  return text
    .normalize("NFKC")
    .replace(/、/g, ",")
    .replace(/\p{Cf}/gu, "")
    .trim();
}

/** As `tidy`, with every kind of dash and slash as ASCII too. @param {string} text */
export function plainSigns(text) {
  return tidy(text).replace(DASHES, "-").replace(SLASHES, "/");
}

/** The start of the text, short enough for a message. @param {string} text */
export function clipped(text) {
  const characters = [...text.slice(0, 2 * QUOTED_LENGTH + 1)];
  if (characters.length <= QUOTED_LENGTH) return text;
  return `${characters.slice(0, QUOTED_LENGTH).join("")}…`;
}

/** The text for a message: short, and with control characters escaped. @param {string} text */
export function quoted(text) {
  return `'${JSON.stringify(clipped(text)).slice(1, -1)}'`;
}
