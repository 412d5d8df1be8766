/** An error or a warning in the page's language, made from its cause and parts. */

import { errorText, outcomeText } from "../lib/words.js";
import { t } from "./messages.js";

/**
 * The sentence, after its game and line.
 * @param {{code: string, message: string, details: Record<string, any>, game?: number | null, line?: number | null}} problem
 *   one that `read` gave, or an error that `write` threw
 */
export function describe(problem) {
  const { game, line } = problem;
  const sentence = sentenceOf(problem);
  if (!game && !line) return sentence;
  return t(game ? (line ? "in-line-of-game" : "in-game") : "in-line", { game, line, sentence });
}

/** @param {Parameters<typeof describe>[0]} problem */
function sentenceOf(problem) {
  const { cause, label, variation, move = "", result = "*", reason } = problem.details;
  if (t.has(cause)) return t(cause, { ...problem.details, ending: outcomeText(result, reason) });
  const sentence = errorText(problem);
  return label ? t(variation ? "in-variation" : "in-move", { label, move, sentence }) : sentence;
}
