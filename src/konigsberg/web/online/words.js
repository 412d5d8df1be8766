/** Online play in the page's language. */

import { formatList, formatNumber } from "../lib/i18n.js";
import { usualStart } from "../lib/query.js";
import { errorText, pawnName, rulesName } from "../lib/words.js";
import { ApiError } from "./api.js";
import { t } from "./messages.js";
import { t as refusal } from "./refusal-messages.js";
import { othersOf } from "./table.js";

/** @typedef {import("./api.js").Terms} Terms */
/** @typedef {import("./api.js").OnlineGame} OnlineGame */

export const DAY = 24 * 3600;

/** @param {unknown} error */
export function refusalText(error) {
  if (!(error instanceof ApiError)) return errorText(error);
  const key = [`${error.code}.${error.details.cause}`, error.code].find(refusal.has);
  return key ? refusal(key, error.details) : errorText(error);
}

/** @param {OnlineGame} game @param {...number} seats */
export function nameOf(game, ...seats) {
  return formatList(seats.map((seat) => game.players[seat]?.name || pawnName(seat)));
}

/** Whom one plays against, and with. @param {OnlineGame} game @param {number} you */
export function matchName(game, you) {
  const { partner, opponents } = othersOf(game, you);
  const name = nameOf(game, ...opponents);
  if (!partner) return t("list.against", { name });
  return t("list.with", { name, partner: nameOf(game, partner) });
}

/** A standing offer. A takeback names what it would undo. @param {OnlineGame} game @param {import("./api.js").Offer} kind @param {"offered" | "asked" | "sent"} voice */
export function offerText(game, kind, voice = "offered") {
  const maker = game.offers[kind] ?? 0;
  const moves = formatList(game.moves.slice(game.ply - (game.may_take_back[maker] ?? 0)));
  return t(`${voice}.${kind}`, { name: nameOf(game, maker), moves });
}

/** @param {OnlineGame} game one that has a free seat */
export function waitingText({ players, free_seats: { length: count } }) {
  if (count > 1) return t("host.waiting.several", { count });
  return t(Object.keys(players).length > 1 ? "host.waiting.last" : "host.waiting");
}

/** @param {number} days */
export function daysName(days) {
  return days === 1 ? t("clock.day") : t("clock.days", { days });
}

/** The rules, the start and the clock. @param {Terms} terms */
export function termsOf({ rules, start, clock, days_a_move: days }) {
  const unusual = t(start.endsWith("/1/-/-") ? "start.free" : "start.given");
  const timing = days ? daysName(days) : clockName(clock);
  return [timing, rulesName(rules), start !== usualStart(rules) && unusual]
    .filter(Boolean)
    .join(" · ");
}

/** Such as "2 d 5 h". @param {number} seconds */
export function timeLeft(seconds) {
  const minutes = Math.round(seconds / 60);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  if (days) return t("left.days", { days, hours });
  return t("left.hours", { hours, minutes: minutes % 60 });
}

/** @param {Terms["clock"]} clock */
function clockName(clock) {
  if (!clock) return t("clock.none");
  const [minutes, seconds] = [formatNumber(clock.initial / 60), formatNumber(clock.increment)];
  return t(clock.increment ? "clock.plus" : "clock.plain", { minutes, seconds });
}

/** A chat program may have taken the sentence's full stop into a link. @param {string | null} text */
export function idIn(text) {
  return /^[a-z0-9]*/i.exec(text ?? "")?.[0].toLowerCase() || "none";
}
