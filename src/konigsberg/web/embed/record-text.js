/** The record that an element holds, as it was before a blog set it as prose. */

const TAG = /\[(\w+)\s+["“”„″«»「」]\s?(.*?)\s?["“”„″«»「」]\]/g;
const ENDED = /((0|1|1\/[23])-(0|1|1\/[23])|\*)$/;
const OPEN_COMMENT = /\{[^}]*$/;
const MORE_MOVES = /^\s*(\{|\(?\d+\s*[.…]+\s*[A-S]{2,}\b)/;

/** @param {Element} element */
export function recordIn(element) {
  let text = textOf(element);
  // At a blank line WordPress closes the paragraph, and with it the element.
  let next = element.matches("p > :last-child") && element.parentElement?.nextElementSibling;
  while (next && goesOn(plainRecord(text), textOf(next))) {
    text += `\n${textOf(next)}`;
    next = next.nextElementSibling;
  }
  return plainRecord(text);
}

/** @param {string} record @param {string} paragraph the one after it */
function goesOn(record, paragraph) {
  if (OPEN_COMMENT.test(record)) return true;
  return record !== "" && !ENDED.test(record) && MORE_MOVES.test(paragraph);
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
  if (node.nodeName === "BR") return "\n";
  return /^(P|DIV|LI)$/.test(node.nodeName) ? `\n${text}\n` : text;
}
