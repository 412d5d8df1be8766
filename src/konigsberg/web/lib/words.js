/** The game's own words, in the page's language. */

import { levelOf } from "../play/seats.js";
import { withdrawalOf } from "../rules/index.js";
import { language } from "./i18n.js";
import { t } from "./messages.js";
import { lineupOf } from "./query.js";
import { t as refusal } from "./refusal-messages.js";

/** @typedef {import("../rules/index.js").Rules | string} RulesLike */

// The error's own sentence names the very thing at fault in these.
const EXACT_IN_ENGLISH = ["invalid-rules", "invalid-request", "failed"];

/** @param {string} group @param {string} name */
function named(group, name) {
  const key = `${group}.${name}`;
  return t.has(key) ? t(key) : name;
}

/** @param {number} pawn */
export function pawnName(pawn) {
  return named("pawn", `${pawn}`);
}

/** A team goes by its first pawn. @param {number} side @param {RulesLike} [rules] */
export function sideName(side, rules) {
  const alone = lineupOf(rules).pawnsOf(side).length < 2;
  return alone ? pawnName(side) : t("team", { pawn: pawnName(side) });
}

/** A walk as it is written, and a withdrawal in words. @param {string} move */
export function moveText(move) {
  const withdrawal = withdrawalOf(move);
  return withdrawal ? t(`left.${withdrawal.reason}`, { pawn: pawnName(withdrawal.side) }) : move;
}

/** @param {string} seat "human" or a level */
export function seatName(seat) {
  const found = levelOf(seat);
  if (!found) return seat === "human" ? t("seat.human") : seat;
  if (seat === found.name) return t("seat.named", { name: named("level", seat) });
  return t("seat.level", { level: seat });
}

/** Such as "Level 7 · medium", or briefly "Level 7". @param {string} seat a level's number or its name */
export function levelName(seat, brief = false) {
  const { level, name } = levelOf(seat) ?? { level: seat };
  return [t("level", { level }), !brief && name && named("level", name)]
    .filter(Boolean)
    .join(" · ");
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
    const key = [`rules.${name}.${value}`, `rules.${name}`].find(t.has);
    return key ? t(key, { value }) : part;
  });
  if (parts.some((part) => /^(board|steps|through|players|turns)=/.test(part)))
    described.push(t("rules.unofficial"));
  return described.join(" · ");
}

/** @param {string} result such as 1-0 or 0-1-0 @returns {number | null} */
export function winnerOf(result) {
  return result.split("-").indexOf("1") + 1 || null;
}

/** @param {string} result @param {string | null} [reason] @param {RulesLike} [rules] */
export function outcomeText(result, reason, rules) {
  if (result === "*") return t("end.none");
  const [side, scores] = [winnerOf(result), result.split("-")];
  const winner = side && sideName(side, rules);
  const key = `end.${reason}`;
  // The result does not tell which of two losers went last.
  if (scores.length > 2 && side) return t("end.last", { winner });
  if (!side) {
    const text = t([`end.both.${reason}`, key].find(t.has) ?? "end.draw");
    const out = scores.indexOf("0") + 1;
    return out ? t("end.without", { text, loser: pawnName(out) }) : text;
  }
  return t(t.has(key) ? key : "end.win", { winner, loser: sideName(3 - side, rules) });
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
