/** How any text at all fits in a tag or a comment: `\uXXXX` stands for a character. */

// Controls, line separators and lone surrogates, which an editor or UTF-8 would not keep.
const UNSAFE = String.raw`\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\p{Cs}`;
const CODE = "u[0-9a-fA-F]{4}";
// Not \s, which takes in the byte-order mark here and not in Python.
const SPACE = String.raw`[\p{White_Space}\x1c-\x1f]`;
const IS_SPACE = new RegExp(SPACE, "u");
const UNSAFE_IN_TAG = new RegExp(String.raw`[${UNSAFE}\n]`, "gu");
const UNSAFE_IN_COMMENT = new RegExp(
  String.raw`[${UNSAFE}{}｛｝]|\\(?=${CODE})|^${SPACE}|${SPACE}$`,
  "gu",
);
const TAG_ESCAPE = new RegExp(String.raw`\\(${CODE}|["\\])`, "g");
const COMMENT_ESCAPE = new RegExp(String.raw`\\(${CODE})`, "g");

/** @param {string} value */
export function escapeTag(value) {
  return value.replace(/["\\]/g, "\\$&").replace(UNSAFE_IN_TAG, asCode);
}

/** @param {string} text */
export function unescapeTag(text) {
  return text.replace(TAG_ESCAPE, asCharacter);
}

/** @param {string} comment */
export function escapeComment(comment) {
  return comment.replace(UNSAFE_IN_COMMENT, asCode);
}

/** @param {string} text */
export function unescapeComment(text) {
  let [start, end] = [0, text.length];
  while (start < end && IS_SPACE.test(text[start])) start++;
  while (start < end && IS_SPACE.test(text[end - 1])) end--;
  return text.slice(start, end).replace(COMMENT_ESCAPE, asCharacter);
}

/** @param {string} character */
function asCode(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** @param {string} _ @param {string} escaped */
function asCharacter(_, escaped) {
  return escaped.length > 1 ? String.fromCharCode(Number.parseInt(escaped.slice(1), 16)) : escaped;
}
