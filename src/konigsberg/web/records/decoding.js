/** From bytes to text: a byte-order mark, else UTF-8, else the likeliest older encoding. */

import data from "../../records/data/encodings.json" with { type: "json" };
import { fault } from "./problems.js";

const OLDER = ["big5", "gb18030", "windows-1252", "shift_jis"];
const WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"];
const SAMPLE = 2 ** 16;
const SIGN = new RegExp(data.signs);
const SCRIPTS = ["Latin", "Greek", "Cyrillic", "Armenian", "Hebrew", "Arabic"];
/** @type {Map<string, Set<string>>} */
const everyday = new Map();

/** @param {Uint8Array} bytes @param {string | null | undefined} given */
export function decode(bytes, given) {
  const head = [...bytes.subarray(0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  /** @param {Record<string, string>} table */
  const named = (table) => Object.entries(table).find(([start]) => head.startsWith(start))?.[1];
  const format = named(data["other-formats"]);
  if (format) throw fault("other-format", null, { format });
  const known = given || named(data.marks);
  if (known) return { text: decodeAs(bytes, known), encoding: known, guessed: false };
  const [text, encoding] = guess(bytes);
  return { text, encoding, guessed: encoding !== "utf-8" };
}

/** With U+FFFD for what is not valid. @param {Uint8Array} bytes @param {string} encoding */
function loosely(bytes, encoding, fatal = false) {
  if (!encoding.startsWith("utf-32")) {
    const label = encoding.replace(/-([lb]e)$/, "$1").replace(/^(gbk|gb2312)$/, "gb18030");
    return new TextDecoder(label, { fatal }).decode(bytes);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const points = Array.from({ length: bytes.length >> 2 }, (_, index) =>
    view.getUint32(4 * index, encoding.endsWith("le")),
  );
  if (fatal && (bytes.length % 4 || points.some((point) => point > 0x10ffff))) throw TypeError();
  return points.map((point) => String.fromCodePoint(point > 0x10ffff ? 0xfffd : point)).join("");
}

/** @param {Uint8Array} bytes @param {string} encoding */
function decodeAs(bytes, encoding) {
  let name = encoding.toLowerCase();
  if (name === "utf-16" || name === "utf-32") {
    const mark = bytes.subarray(0, 4).join();
    if (/^(0,0,)?254,255/.test(mark)) name += "-be";
    else if (mark.startsWith("255,254")) name += "-le";
    else name = best([`${name}-le`, `${name}-be`], (order) => plainShare(bytes, order));
  }
  try {
    return loosely(bytes, name, true);
  } catch (error) {
    if (error instanceof RangeError) throw fault("unknown-encoding", null, { encoding });
    const line = loosely(bytes, name).split("\ufffd")[0].split("\n").length;
    throw fault("wrong-encoding", line, { encoding });
  }
}

/** @param {Uint8Array} bytes @param {string} encoding */
function validText(bytes, encoding) {
  try {
    return loosely(bytes, encoding, true);
  } catch {
    return null;
  }
}

/** @param {Uint8Array} bytes @returns {[text: string, encoding: string]} */
function guess(bytes) {
  const firstNull = bytes.indexOf(0);
  const fullWidth = [0, 1].some((at) => [0, 2, 4, 6].every((step) => bytes[at + step] === 0xff));
  if (fullWidth || (firstNull >= 0 && bytes.subarray(firstNull).some(Boolean))) {
    const wide = best(WIDE, (name) => plainShare(bytes, name));
    if (plainShare(bytes, wide) >= 0.25) return [decodeAs(bytes, wide), wide];
    if (plainShare(bytes, "utf-8") < 0.5) throw fault("not-text");
  }
  const text = validText(bytes, "utf-8");
  if (text !== null && !isUtf8ByAccident(text)) return [text, "utf-8"];
  // Files that were joined together may hold UTF-8 on some lines and not on others.
  const lines = [];
  for (let [start, end] = [0, 1]; end <= bytes.length; end++) {
    if (bytes[end - 1] !== 10 && bytes[end - 1] !== 13 && end < bytes.length) continue;
    const line = bytes.subarray(start, end);
    const isAscii = line.every((byte) => byte < 128);
    const isUtf8 = !isAscii && /[\u2010-\u9fff\uff01-\uff5e]/.test(validText(line, "utf-8") ?? "");
    lines.push({ line, isAscii, isUtf8 });
    start = end;
  }
  const older = lines.filter((each) => !each.isAscii && !each.isUtf8);
  const encoding = likeliest(Uint8Array.from(older.flatMap((each) => [...each.line])));
  if (!lines.some((each) => each.isUtf8)) return [decodeAs(bytes, encoding), encoding];
  const texts = lines.map(({ line, isUtf8 }) => decodeAs(line, isUtf8 ? "utf-8" : encoding));
  return [texts.join(""), `${encoding} mixed with utf-8`];
}

/** The first with the highest score. @param {string[]} names @param {(name: string) => number} score */
function best(names, score) {
  const scores = names.map(score);
  return names[scores.indexOf(Math.max(...scores))];
}

/** @param {string} text @param {RegExp} pattern */
function count(text, pattern) {
  return text.match(pattern)?.length ?? 0;
}

/** How much of the beginning reads as ASCII or its full-width forms. @param {Uint8Array} bytes @param {string} encoding */
function plainShare(bytes, encoding) {
  const text = loosely(bytes.subarray(0, SAMPLE), encoding);
  return count(text, /[\t-\r -~！-～\u3000]/g) / Math.max(text.length, 1);
}

/** A short name in GBK can be valid UTF-8: 小强 reads as a Cyrillic and a Latin letter. @param {string} text */
function isUtf8ByAccident(text) {
  if (/[\u0800-\uffff]/.test(text)) return false;
  const words = text.slice(0, SAMPLE).match(/[\x80-\u07ff]+/g) ?? [];
  /** @param {string} letter */
  const script = (letter) => SCRIPTS.find((name) => RegExp(`\\p{sc=${name}}`, "u").test(letter));
  const asChinese = loosely(new TextEncoder().encode(words.join("")), "gb18030");
  return (
    [...asChinese].every((character) => likelihood(character, "gb18030") > 0) &&
    words.some((word) => new Set([...word].map(script)).size > 1)
  );
}

/** @param {Uint8Array} bytes */
function likeliest(bytes) {
  const valid = OLDER.filter((encoding) => validText(bytes, encoding) !== null);
  if (!valid.length) throw fault("no-guess");
  return best(valid, (encoding) => score(loosely(bytes, encoding).slice(0, SAMPLE), encoding));
}

/** @param {string} text @param {string} encoding */
function score(text, encoding) {
  const runs = text.match(/\P{ASCII}+/gu) ?? [];
  if (encoding === "windows-1252") {
    // Western text has its accents and curly quotes one or two at a time.
    const others = runs.filter((run) => !/^[À-ÿ‘’“”–—…½\xa0]{1,2}$/.test(run));
    const besideLetters = count(text, /[A-Za-z][À-ÿ]|[À-ÿ][a-z]{2}/g);
    return 0.4 * (runs.length - others.length) + besideLetters - others.join("").length;
  }
  const total = [...runs.join("")].reduce((sum, each) => sum + likelihood(each, encoding), 0);
  return total - 3 * count(text, new RegExp(data["mixed-widths"], "g"));
}

/** @param {string} character @param {string} encoding @returns {number} */
function likelihood(character, encoding) {
  if (data.familiar.includes(character) || SIGN.test(character)) return 3;
  if (everydayIn(encoding).has(character)) return 1;
  // Traditional characters, saved on a mainland system.
  if (encoding === "gb18030" && everydayIn("big5").has(character)) return 0.5;
  return /[一-\u9fff]/.test(character) ? -1 : -3;
}

/** Each standard puts its everyday characters in one block. @param {string} encoding */
function everydayIn(encoding) {
  let characters = everyday.get(encoding);
  if (!characters) {
    const block = data["everyday-blocks"][/** @type {"big5"} */ (encoding)];
    const [first, last, lowest] = block.map((hex) => Number.parseInt(hex, 16));
    const pairs = [];
    for (let code = first; code <= last; code++) {
      if ((code & 255) >= lowest) pairs.push(code >> 8, code & 255, 10);
    }
    characters = new Set(loosely(Uint8Array.from(pairs), encoding).split("\n"));
    everyday.set(encoding, characters);
  }
  return characters;
}
