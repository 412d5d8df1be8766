/** The parser's input, and the scanner that makes it from text in the strict form. */

import { unescapeComment, unescapeTag } from "./escapes.js";
import { RESULTS, TAG_NAME, THREE_RESULTS, tagName } from "./format.js";

/**
 * @typedef {object} Token
 * @property {"tag" | "number" | "move" | "mark" | "comment" | "open" | "close" | "result"} kind
 * @property {string} text
 * @property {number} line
 * @property {string} [name] a tag's name, the reason that a result gives, or a + before a move
 *
 * @typedef {object} GameText One game's tokens, as far as the fault that ended them.
 * @property {Token[]} tokens
 * @property {import("./problems.js").RecordError} [fault]
 */

const STRICT = new RegExp(
  String.raw`(?<space>[ \n]+)|(?<move>[A-Z]{2,}(?:\+[A-Z]{2,})?|(?:resign|time):[123])(?=[ \n!?)])` +
    String.raw`|(?<number>\d{1,5})(?:\.\.\.|\.)|(?<mark>[!?]{1,2})(?=[ \n)])` +
    String.raw`|(?<result>${[...RESULTS, ...THREE_RESULTS].join("|").replaceAll("*", "\\*")})(?=\n|$)` +
    String.raw`|(?<open>\()|(?<close>\))|\{(?<comment>[^{}｛｝\r]*)\}` +
    String.raw`|\[(?<name>${TAG_NAME}) "(?<tag>[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*)"\]`,
  "uy",
);

/**
 * The games of a text that is wholly in the strict form, or else null.
 * A game is its tags, with Rules and Result among them, its moves from a number on, and a result.
 * It pauses after each game.
 * @param {string} text
 */
export function* scanStrict(text) {
  /** @type {GameText[]} */
  const games = [];
  /** @type {Token[]} */
  let tokens = [];
  let line = 1;
  for (const strict = new RegExp(STRICT); strict.lastIndex < text.length; ) {
    const match = strict.exec(text);
    if (!match?.groups) return null;
    const { name, ...groups } = match.groups;
    const kind = /** @type {Token["kind"] | "space"} */ (
      Object.keys(groups).find((each) => groups[each] !== undefined)
    );
    const value = groups[kind];
    if (kind === "tag") tokens.push({ kind, text: unescapeTag(value), line, name: tagName(name) });
    else if (kind === "comment") tokens.push({ kind, text: unescapeComment(value), line });
    else if (kind !== "space") tokens.push({ kind, text: value, line });
    if (kind === "result") {
      if (!isWhole(tokens)) return null;
      games.push({ tokens });
      tokens = [];
      yield;
    }
    line += value.split("\n").length - 1;
  }
  return tokens.length || !games.length ? null : games;
}

/** @param {Token[]} tokens */
function isWhole(tokens) {
  const count = tokens.findIndex((token) => token.kind !== "tag");
  const tags = new Map(tokens.slice(0, count).map((token) => [token.name, token.text]));
  const body = tokens.slice(count).filter((token) => token.kind !== "comment");
  return (
    tags.has("Rules") &&
    tags.get("Result") === body[body.length - 1].text &&
    ["number", "result"].includes(body[0].kind) &&
    body.every((token) => token.kind !== "tag")
  );
}
