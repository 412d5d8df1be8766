/** The record that an element holds, as it was before a blog set it as prose. */

const LINE_BREAKS = /^(BR|P|DIV|LI)$/;
const TAG = /\[(\w+)\s+["“”„″«»「」]\s?(.*?)\s?["“”„″«»「」]\]/g;
const ONLY_TAGS = /^(\s*\[.*\])*\s*$/;
const GOES_ON = /^\s*(\[\w+\s|\{|\d+\s*[.…])/;

/** @param {Element} element */
export function recordIn(element) {
  let text = textOf(element);
  // At a blank line WordPress closes the paragraph, and with it the element, before the moves.
  let next = element.matches("p > :last-child") && element.parentElement?.nextElementSibling;
  while (text.trim() && ONLY_TAGS.test(text) && next && GOES_ON.test(textOf(next))) {
    text += `\n${textOf(next)}`;
    next = next.nextElementSibling;
  }
  return plainRecord(text);
}

/** Straightens quotes, dashes and dots where they are notation. Comments keep theirs. @param {string} text */
export function plainRecord(text) {
  /** @param {string} part */
  const plain = (part) => part.replace(/[‐-―−]/g, "-").replaceAll("…", "...");
  /** @param {string} _ @param {string} name @param {string} value */
  const tag = (_, name, value) =>
    `[${name} "${/^(Rules|Position|Result)$/.test(name) ? plain(value) : value}"]`;
  const parts = text.replaceAll("\u00a0", " ").split(/(\{[^{}]*\}|\[[^\]\n]*\])/);
  return parts
    .map((part, index) =>
      index % 2 ? part.replace(/^\[.*/, (all) => all.replace(TAG, tag)) : plain(part),
    )
    .join("")
    .trim();
}

/** @param {Node} node @returns {string} */
function textOf(node) {
  if (node instanceof Text) {
    // WordPress keeps the line's end after the <br> that stands for it.
    return node.previousSibling?.nodeName === "BR" ? node.data.replace(/^\n/, "") : node.data;
  }
  // It also turns emoji into pictures.
  if (node instanceof HTMLImageElement) return node.alt;
  const text = [...node.childNodes].map(textOf).join("");
  return LINE_BREAKS.test(node.nodeName) ? `${text}\n` : text;
}
