// The record reader's errors and warnings, in the page's language.

import { ApiError } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";
import { errorText } from "../../lib/words.js";
import { t } from "./problem-messages.js";
import { t as reader } from "./reader-messages.js";

/** @typedef {{code: string, message: string, game?: number | null, line?: number | null}} Problem */

const PATTERNS = Object.entries(reader.catalogue.en).map(([key, text]) => {
  const literal = text.replace(/[.*)]|(?<!\w)\}/g, "\\$&");
  return { key, pattern: new RegExp(literal.replace(/\{(\w+)\}/g, "(?<$1>.+?)")) };
});

/**
 * @param {Problem} problem
 * @param {string} [refusal] what the rules say of it, in the page's language
 */
export function problemText({ code, message, game, line }, refusal = "") {
  const place = line && (game ? t("inGame", { game, line }) : t("inFile", { line }));
  const sentence = message.replace(/^(?:(?:game|line) \d+(?:, |: ))+/, "");
  const text =
    language() === "en"
      ? sentence.replace("--encoding", "an encoding")
      : translate(sentence, code, refusal);
  return h("span", {}, place ? h("b", {}, place, t("colon")) : null, text);
}

/** @param {unknown} error */
export function readingErrorText(error) {
  const text = errorText(error);
  if (!(error instanceof ApiError && ("line" in error.details || t.has(error.code)))) return text;
  return problemText({ ...error.details, code: error.code, message: error.message }, text);
}

/** The reader speaks English. @param {string} sentence @param {string} code @param {string} refusal */
function translate(sentence, code, refusal) {
  const [, label, move] = /^(?:in a variation, )?move (\d+\.+) ([A-J]+)?/.exec(sentence) ?? [];
  if (label) return t("move", { label, move }) + refusal;
  // This sentence may quote a warning, which is not the fault itself.
  if (code === "empty") return t(code);
  for (const { key, pattern } of PATTERNS) {
    const found = pattern.exec(sentence);
    if (found && reader.has(key)) return reader(key, found.groups);
  }
  return t.has(code) ? t(code) : refusal || sentence;
}
