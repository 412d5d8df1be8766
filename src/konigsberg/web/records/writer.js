/** Writes records in the one strict form, and only those that read back the same. */

import { Position } from "../rules/index.js";
import { escapeComment, escapeTag } from "./escapes.js";
import { LEADING_TAGS, LIMITS, MARKS, reasonNamed, TAG_NAME, tagName } from "./format.js";
import { fault, RecordError, tooLarge } from "./problems.js";
import { checkedEnding, endingParts } from "./record.js";
import { Trail } from "./trail.js";

/** @typedef {import("./record.js").GameRecord} GameRecord */

const WIDTH = 100;
const IS_TAG_NAME = new RegExp(`^${TAG_NAME}$`, "u");

/**
 * The text of a .kgn file. Every line of play is checked, and a fault throws a `RecordError`.
 * @param {GameRecord | GameRecord[]} records
 */
export function write(records) {
  const all = [records].flat();
  if (all.length > LIMITS.games) throw tooLarge("games");
  const texts = all.map((record, index) => {
    try {
      return gameText(record);
    } catch (error) {
      if (error instanceof RecordError) error.game = index + 1;
      throw error;
    }
  });
  const text = texts.join("\n");
  if (new TextEncoder().encode(text).length > LIMITS.bytes) throw tooLarge("bytes");
  return text;
}

/** @param {GameRecord} record */
function gameText(record) {
  const { start, plies, comment, declared } = record;
  const trail = new Trail(start);
  const words = [...(comment ? [braced(comment)] : []), ...lineWords(plies, trail)];
  trail.endLine();
  let { outcome } = trail;
  if (declared && (declared.reason !== outcome?.reason || declared.winner !== outcome.winner)) {
    if (outcome) throw fault("ended-already", null, endingParts(outcome));
    outcome = checkedEnding(declared, trail.position);
  }
  const header = tagsOf(record, outcome).map(([name, text]) => `[${name} "${escapeTag(text)}"]\n`);
  return `${header.join("")}\n${wrapped([...words, outcome?.result ?? "*"])}\n`;
}

/** @param {GameRecord} record @param {import("../rules/index.js").Outcome | null} outcome */
function tagsOf({ start, tags: given }, outcome) {
  /** @type {Map<string, string>} */
  const tags = new Map();
  for (const [spelling, value] of Object.entries(given)) {
    if (!IS_TAG_NAME.test(spelling)) throw fault("tag-name", null, { name: spelling });
    const name = tagName(spelling);
    if ((tags.get(name) ?? value) !== value) throw fault("tag-twice", null, { name });
    tags.set(name, value);
  }
  tags.set("Rules", String(start.rules)).set("Result", outcome?.result ?? "*");
  if (tags.has("Position") || !start.equals(Position.start(start.rules))) {
    tags.set("Position", String(start));
  }
  // An ending in the author's own words, such as "abandoned", is kept.
  const termination = tags.get("Termination");
  if (termination === undefined || reasonNamed(termination)) {
    if (outcome) tags.set("Termination", outcome.reason);
    else tags.delete("Termination");
  }
  const names = new Set([...LEADING_TAGS.filter((name) => tags.has(name)), ...tags.keys()]);
  return [...names].map((name) => [name, tags.get(name) ?? ""]);
}

/** @param {import("./record.js").Ply[]} plies @param {Trail} trail @returns {Generator<string>} */
function* lineWords(plies, trail) {
  let interrupted = true;
  for (const { move: text, mark = "", comment, intro, variations = [] } of plies) {
    if (mark && !MARKS.includes(mark)) throw fault("mark", null, { text: mark });
    const label = trail.label(trail.length);
    const move = trail.play(text);
    const numbered = interrupted || intro || !label.endsWith("...");
    yield `${numbered ? `${label} ` : ""}${intro ? `${braced(intro)} ` : ""}${move}${mark}`;
    if (comment) yield braced(comment);
    for (const variation of variations) {
      if (!variation.length) throw fault("empty-variation", null, { label, move });
      trail.enterVariation();
      const words = [...lineWords(variation, trail)];
      trail.leaveVariation();
      words[0] = `(${words[0]}`;
      words[words.length - 1] += ")";
      yield* words;
    }
    interrupted = Boolean(comment || variations.length);
  }
}

/** @param {string} comment */
function braced(comment) {
  return `{${escapeComment(comment)}}`;
}

/** Lines break only between words, so a comment keeps its own spacing. @param {string[]} words */
function wrapped(words) {
  let [text, width] = ["", 0];
  for (const word of words) {
    const { length } = [...word];
    const fits = width + length < WIDTH;
    text += text ? (fits ? " " : "\n") + word : word;
    width = fits && width ? width + 1 + length : length;
  }
  return text;
}
