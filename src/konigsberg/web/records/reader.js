/** Reads records: decodes, scans or salvages, parses, and builds each game apart from the others. */

import { asRules, DEFAULT_RULES } from "../rules/index.js";
import { build } from "./builder.js";
import { decode } from "./decoding.js";
import { LIMITS } from "./format.js";
import { parse } from "./parser.js";
import { asRecordError, fault, Notices, tooLarge } from "./problems.js";
import { warnOfUnused } from "./salvage/header.js";
import { salvage } from "./salvage/index.js";
import { scanStrict } from "./tokens.js";

/**
 * @typedef {object} Reading
 * @property {import("./record.js").GameRecord[]} records the good games
 * @property {import("./problems.js").Problem[]} problems one for each bad game, or one for the whole file
 * @property {import("./problems.js").Problem[]} notices what was guessed or set aside
 * @property {string | null} encoding null where text was given
 */

/**
 * Every game in a text or a file's bytes. Nothing in them makes it throw.
 * @param {string | Uint8Array | ArrayBuffer} source
 * @param {{rules?: import("../rules/index.js").Rules | string, encoding?: string | null}} [options]
 *   `rules` serves games that name none
 * @returns {Reading}
 */
export function read(source, options) {
  const steps = readInSteps(source, options);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/**
 * The same, with a pause after each game, so that a page can stay alive.
 * @param {Parameters<typeof read>[0]} source @param {Parameters<typeof read>[1]} [options]
 * @returns {Generator<void, Reading>}
 */
export function* readInSteps(source, { rules = DEFAULT_RULES, encoding = null } = {}) {
  const [assumed, notices] = [asRules(rules), new Notices()];
  /** @type {Reading} */
  const reading = { records: [], problems: [], notices: [], encoding: null };
  try {
    const given = typeof source === "string" ? source : new Uint8Array(source);
    if (given.length > LIMITS.bytes) throw tooLarge("bytes");
    const file = typeof given === "string" ? null : decode(given, encoding);
    reading.encoding = file?.encoding ?? null;
    if (file?.guessed) notices.add("guessed", null, { encoding: file.encoding });
    const text = file?.text ?? String(given);
    notices.game = 1;
    const strict = yield* scanStrict(text.replaceAll("\r\n", "\n"));
    for (const game of strict ?? salvage(text, assumed, notices)) {
      if (notices.game > LIMITS.games) throw tooLarge("games");
      try {
        const tree = parse(game);
        const record = build(tree, assumed, notices);
        reading.records.push(record);
        // What we wrote reads in silence.
        const written = tree.tags.has("Rules") && tree.tags.has("Result");
        if (!written) warnOfUnused(tree.tags.values(), record.start, notices);
      } catch (error) {
        reading.problems.push(problemOf(error, notices.game));
      }
      notices.game++;
      yield;
    }
    if (notices.game === 1) {
      const words = notices.all().find((notice) => notice.code === "text-skipped");
      throw words
        ? fault("only-words", words.line, { text: words.details.text })
        : fault("no-game");
    }
  } catch (error) {
    [reading.records, reading.problems] = [[], [problemOf(error, null)]];
  }
  return { ...reading, notices: notices.all() };
}

/** @param {unknown} error @param {number | null} game */
function problemOf(error, game) {
  const { code, message, details, line } = asRecordError(error);
  return { code, message, details, game, line };
}
