/** Errors and warnings. Each has a cause, that cause's parts, and the game and line that it is about. */

import causes from "../../records/data/causes.json" with { type: "json" };
import { KonigsbergError } from "../rules/index.js";
import { clipped } from "../rules/text.js";
import { LIMITS } from "./format.js";

/**
 * @typedef {object} Problem An error or a warning.
 * @property {string} code
 * @property {string} message in English, without its place
 * @property {Record<string, any>} details `cause`, and its parts
 * @property {number | null} game counted from 1
 * @property {number | null} line
 */

/** Each cause's code and English sentence. */
export const CAUSES = new Map(
  Object.entries(causes).flatMap(([code, sentences]) =>
    Object.entries(sentences).map(([cause, sentence]) => [cause, { code, sentence }]),
  ),
);

/** A record that cannot be read or written. For a refused move, `code` is the refusal's. */
export class RecordError extends KonigsbergError {
  /** @type {number | null} */
  game = null;

  /** @param {string} code @param {string} message @param {Record<string, any>} details @param {number | null} line */
  constructor(code, message, details, line = null) {
    super(code, message, details);
    this.line = line;
  }
}

/** @param {string} cause @param {Record<string, any>} parts */
function explain(cause, parts) {
  const { code, sentence } = /** @type {{code: string, sentence: string}} */ (CAUSES.get(cause));
  /** @type {Record<string, any>} */
  const details = { cause };
  for (const [name, part] of Object.entries(parts)) {
    details[name] = typeof part === "string" ? clipped(part) : part;
  }
  const message = sentence.replace(/\{(\w+)\}/g, (whole, name) =>
    name in details ? details[name].toLocaleString("en") : whole,
  );
  return { code, message, details };
}

/** @param {string} cause @param {number | null} [line] @param {Record<string, any>} [parts] */
export function fault(cause, line = null, parts = {}) {
  const { code, message, details } = explain(cause, parts);
  return new RecordError(code, message, details, line);
}

/** @param {keyof typeof LIMITS} limit @param {number | null} [line] */
export function tooLarge(limit, line = null) {
  return fault(limit, line, { limit: LIMITS[limit] / (limit === "bytes" ? 2 ** 20 : 1) });
}

/** What the rules refuse, as a record's error. @param {unknown} error @param {number | null} line */
export function refusal(error, line, lead = "", parts = {}) {
  if (!(error instanceof KonigsbergError)) throw error;
  return new RecordError(error.code, lead + error.message, { ...error.details, ...parts }, line);
}

/** Anything else is thrown on. @param {unknown} error */
export function asRecordError(error) {
  if (error instanceof RecordError) return error;
  throw error;
}

/** What the rules give, or null where they refuse. @template T @param {() => T} work */
export function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof KonigsbergError) return null;
    throw error;
  }
}

/** Collects warnings, and only counts those past the limit. */
export class Notices {
  /** @type {number | null} */
  game = null;
  /** @type {Problem[]} */
  #kept = [];
  #leftOut = 0;

  /** @param {string} cause @param {number | null} [line] @param {Record<string, any>} [parts] */
  add(cause, line = null, parts = {}) {
    if (this.#kept.length >= LIMITS.warnings) this.#leftOut++;
    else this.#kept.push({ ...explain(cause, parts), game: this.game, line });
  }

  /** @returns {Problem[]} */
  all() {
    const more = { ...explain("more", { count: this.#leftOut }), game: null, line: null };
    return this.#leftOut ? [...this.#kept, more] : this.#kept;
  }
}
