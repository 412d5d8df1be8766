/** Cuts text into lines. Tags and comments are kept as typed, and the rest is folded. */

import { unescapeComment, unescapeTag } from "../escapes.js";
import { LIMITS, TAG_NAME, tagName } from "../format.js";
import { fault, tooLarge } from "../problems.js";
import { Item, KEPT, NOWHERE } from "./items.js";
import { countOf, endOf, fold, has, regex, source, strip, WORDS } from "./words.js";

const QUOTE = "(?:[\"'＂“”„‘’「」『』«»〝〞]|&quot;)";
const SPACE = String.raw`[^\S\n]{0,40}`;
const LINE_END = /\r\r?\n|[\r\v\f\x85\u2028\u2029]/g;
const TERMINAL_COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[0-9;]{0,30}[mK]`, "g");
const STRUCTURE =
  String.raw`\n|(?<comment>[{｛])|(?<stray>[}｝])|(?<semicolon>(?:^|[ \t]);)` +
  String.raw`|[\[［【]${SPACE}(?!(?:q|quote|url|colou?r|size|font|spoiler|align)=)` +
  `(?:(?<tag>${TAG_NAME})${SPACE}[:：=,]?${SPACE}(?=${QUOTE})` +
  String.raw`|(?<plain>%field%)(?:[^\S\n]|[:：=]){1,9}(?![\]］】]))`;
const STRICT_VALUE = String.raw`"([^"\\\n]*(?:\\.[^"\\\n]*)*)"[ \t]*\]`;
const LOOSE_VALUE = String.raw`${QUOTE}(.*?)(?:${QUOTE}${SPACE}(?:[\]］】]|$)|[\]］】](?=${SPACE}(?:$|\[)))`;
const PLAIN_VALUE = String.raw`([^\]］】\n]*)[\]］】]`;

/** @param {string} text */
export function linesOf(text) {
  return new Cutter(`${text.replace(TERMINAL_COLOUR, "").replace(LINE_END, "\n")}\n`).lines();
}

/** @param {string} whole @param {string} spelling */
function entity(whole, spelling) {
  const name = spelling.toLowerCase();
  if (name[0] !== "#") return WORDS.entities[/** @type {"amp"} */ (name)] ?? whole;
  const code = Number(name.replace("#", "0"));
  const isSafe = (code >= 32 && code < 0xd800) || (code > 0xff00 && code < 0xfff0);
  return isSafe ? String.fromCharCode(code) : " ";
}

/** @param {string} text */
function plain(text) {
  const spelt = text.replace(/&(#[0-9]{1,6}|#x[0-9a-f]{1,5}|[a-z0-9]{2,6});/gi, entity);
  return fold(spelt).replaceAll(KEPT, " ");
}

/** Finds the tags and comments. A comment belongs to the line on which it opens. */
class Cutter {
  #text;
  #at = 0;
  #number = 1;
  #lineEnd = 0;
  #unclosed = 0;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  *lines() {
    const text = this.#text;
    while (this.#at < text.length) {
      this.#lineEnd = text.indexOf("\n", this.#at);
      const line = { ...NOWHERE, line: this.#number, kept: /** @type {Item[]} */ ([]) };
      const whole = text.slice(this.#at, this.#lineEnd);
      if (has("comment-line", whole) && !isMarkdownHeading(whole)) {
        line.text = KEPT;
        line.kept.push(this.#restAsComment("%#/ \t"));
      }
      for (let from = this.#at; ; ) {
        const match = regex(STRUCTURE, "gm", from).exec(text);
        if (!match?.groups || match[0] === "\n") break;
        from = endOf(match);
        if (match.groups.semicolon && !this.#isCommentSign(from)) continue;
        line.text += plain(text.slice(this.#at, match.index)) + KEPT;
        this.#at = from;
        line.kept.push(this.#kept(match.groups));
        from = this.#at;
      }
      line.text += plain(text.slice(this.#at, this.#lineEnd));
      [this.#at, this.#number] = [this.#lineEnd + 1, this.#number + 1];
      yield line;
    }
  }

  /** Whether this semicolon is PGN's, and does not part cells, fields or moves. @param {number} after */
  #isCommentSign(after) {
    const rest = plain(this.#text.slice(after, Math.min(after + 200, this.#lineEnd)));
    const before = this.#text.slice(Math.max(after - 40, 0), after - 1);
    const nearby = before.slice(before.lastIndexOf("\n") + 1) + rest;
    return !(nearby.includes(";") || has("firm-key", rest) || looksPlayed(rest));
  }

  /** @param {Record<string, string | undefined>} found */
  #kept(found) {
    if (found.semicolon) return this.#restAsComment("; \t");
    if (found.stray) return this.#fault("stray-brace");
    return found.comment ? this.#comment() : this.#tag(found.tag ?? found.plain ?? "", !!found.tag);
  }

  /** @param {string} signs */
  #restAsComment(signs) {
    const text = strip(this.#text.slice(this.#at, this.#lineEnd), signs);
    this.#at = this.#lineEnd;
    const warning = looksPlayed(plain(text.slice(0, 200))) ? "commented-out" : "";
    return new Item("comment", text, this.#number, warning);
  }

  #comment() {
    const end = regex("[}｝]", "g", this.#at).exec(this.#text);
    const body = end ? this.#text.slice(this.#at, end.index) : "";
    const another = body.search(/[{｛]/);
    const swallows = another >= 0 && RegExp(source("swallowed")).test(fold(body.slice(0, another)));
    if (!end || swallows) return this.#fault("open-comment");
    const comment = new Item("comment", unescapeComment(body), this.#number);
    this.#at = endOf(end);
    if (body.includes("\n")) {
      this.#number += countOf(body, "\n");
      this.#lineEnd = this.#text.indexOf("\n", this.#at);
    }
    return comment;
  }

  /** @param {string} name @param {boolean} quoted */
  #tag(name, quoted) {
    for (const form of quoted ? [STRICT_VALUE, LOOSE_VALUE] : [PLAIN_VALUE]) {
      const match = regex(form, "my", this.#at).exec(this.#text);
      if (!match) continue;
      let value = quoted ? match[1] : match[1].trim();
      this.#at = endOf(match);
      if (form === LOOSE_VALUE && match[0].startsWith('""') && value.endsWith('"')) {
        value = value.slice(1, -1).replaceAll('""', '"'); // A spreadsheet doubles quotation marks.
      }
      return new Item("tag", unescapeTag(value), this.#number, tagName(name.replaceAll(" ", "")));
    }
    return Object.assign(this.#fault("open-tag", { name }), { kind: "tag", name: tagName(name) });
  }

  /** The rest of the line is lost with it. Each may have cost a search of the whole file. @param {string} cause */
  #fault(cause, parts = {}) {
    if (++this.#unclosed > LIMITS.unclosed) throw tooLarge("unclosed", this.#number);
    this.#at = this.#lineEnd;
    const item = new Item("fault", "", this.#number);
    item.fault = fault(cause, this.#number, parts);
    return item;
  }
}

/** @param {string} line */
function isMarkdownHeading(line) {
  const text = plain(line.slice(0, 200));
  const names = /** @type {const} */ (["heading", "firm-key", "rules-named", "versus"]);
  return line.startsWith("# ") && names.some((name) => has(name, text));
}

/** Whether it begins with something like a move, and has no other words. @param {string} text */
function looksPlayed(text) {
  const words = text.match(/[A-Za-z]+|[\u3400-\u9fff]/g) ?? [];
  return words.every((word) => /^(?:[A-Z]+|[a-j]+)$/.test(word)) && has("looks-played", text);
}
