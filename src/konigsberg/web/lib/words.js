/** The game's own words, in the page's language. */

import { language } from "./i18n.js";
import { t } from "./messages.js";
import { t as refusal } from "./refusal-messages.js";

export const LEVELS = ["easy", "medium", "hard", "perfect"];
export const SEATS = ["human", ...LEVELS];
// The error's own sentence names the very thing at fault in these.
const EXACT_IN_ENGLISH = ["invalid-rules", "invalid-request", "failed"];

/** @param {string} group @param {string} name */
function named(group, name) {
  const key = `${group}.${name}`;
  return t.has(key) ? t(key) : name;
}

/** @param {number} side */
export function sideName(side) {
  return t(side === 1 ? "cube" : "cylinder");
}

/** @param {string} seat "human" or a level */
export function seatName(seat) {
  return named("seat", seat);
}

/** @param {string} value */
export function valueName(value) {
  return named("value", value);
}

/** @param {string} rules such as 2025-06,wood=9 */
export function rulesName(rules) {
  const [name, ...options] = rules.split(",");
  const described = options.map((option) => {
    const [key, count] = option.split("=");
    return key === "wood" ? t("rules.wood", { count }) : t("rules.early");
  });
  return [t("rules.name", { name }), ...described].join(" · ");
}

/** @param {string} result @returns {1 | 2 | null} */
export function winnerOf(result) {
  if (result === "1-0") return 1;
  return result === "0-1" ? 2 : null;
}

/** @param {string} result @param {string | null} [reason] */
export function outcomeText(result, reason) {
  if (result === "*") return t("end.none");
  const side = winnerOf(result);
  const players = side ? { winner: sideName(side), loser: sideName(3 - side) } : {};
  const key = `end.${reason}`;
  return t.has(key) ? t(key, players) : t(side ? "end.win" : "end.draw", players);
}

/** A refusal by the rules, the engine or the server, in words. @param {unknown} error */
export function errorText(error) {
  const { code, details = {}, message } = /** @type {any} */ (error ?? {});
  if (typeof code !== "string") return refusal("failed");
  const key = [`${code}.${details.cause}`, code].find(refusal.has);
  const exact = language() === "en" && key === code && EXACT_IN_ENGLISH.includes(code);
  if (key && !exact) return refusal(key, details);
  return message.charAt(0).toUpperCase() + message.slice(1);
}
