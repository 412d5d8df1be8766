/** The game's own words, in the page's language. */

import { levelOf } from "../play/seats.js";
import { language } from "./i18n.js";
import { t } from "./messages.js";
import { t as refusal } from "./refusal-messages.js";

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
  const found = levelOf(seat);
  if (!found) return seat === "human" ? t("seat.human") : seat;
  if (seat === found.name) return t("seat.named", { name: named("level", seat) });
  return t("seat.level", { level: seat });
}

/** Such as "Level 7 · medium", for a list of levels. @param {string} seat a level's number or its name */
export function levelName(seat) {
  const { level, name } = levelOf(seat) ?? { level: seat };
  return [t("level", { level }), name && named("level", name)].filter(Boolean).join(" · ");
}

/** @param {string} value */
export function valueName(value) {
  return named("value", value);
}

/** @param {string | import("../rules/index.js").Rules} rules as it is written, such as 2025-06,wood=9 */
export function rulesName(rules) {
  const parts = String(rules).split(",");
  const described = parts.map((part) => {
    const [name, value] = part.split("=");
    const key = `rules.${name}`;
    return t.has(key) ? t(key, { value }) : part;
  });
  if (parts.some((part) => /^(board|steps|through)=/.test(part)))
    described.push(t("rules.unofficial"));
  return described.join(" · ");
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
