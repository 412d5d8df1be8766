// The record reader's errors and warnings, in the page's language.

import { ApiError } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";
import { errorText } from "../../lib/words.js";
import { t } from "./problem-messages.js";

/** @typedef {{code: string, message: string, game?: number | null, line?: number | null}} Problem */

/**
 * The reader's own sentence is English and quotes the text at fault, so it follows a translation.
 * @param {Problem} problem
 * @param {string} [translation]
 */
export function problemText({ code, message, game, line }, translation = "") {
  const place = line && (game ? t("inGame", { game, line }) : t("inFile", { line }));
  const sentence = message
    .replace(/^(?:(?:game|line) \d+(?:, |: ))+/, "")
    .replace("--encoding", "an encoding");
  const translated = language() === "en" ? "" : t.has(code) ? t(code) : translation;
  return h(
    "span",
    {},
    place ? h("b", {}, `${place}: `) : null,
    translated && `${translated} `,
    h("span", { lang: "en", class: translated ? "muted" : null }, sentence),
  );
}

/** @param {unknown} error */
export function readingErrorText(error) {
  const text = errorText(error);
  if (!(error instanceof ApiError && ("line" in error.details || t.has(error.code)))) return text;
  const problem = { ...error.details, code: error.code, message: error.message };
  return problemText(problem, text === error.message ? "" : text);
}
