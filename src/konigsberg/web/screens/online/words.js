/** Online play in the page's language. */

import { ApiError } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { formatNumber } from "../../lib/i18n.js";
import { DEFAULT_START } from "../../lib/query.js";
import { errorText, rulesName, sideName } from "../../lib/words.js";
import { field } from "../../ui/controls.js";
import { t } from "./messages.js";
import { t as refusal } from "./refusal-messages.js";
import { savedName } from "./seats.js";

/** @typedef {import("./feed.js").OnlineGame} OnlineGame */

const MAX_NAME_LENGTH = 40;

/** @param {unknown} error */
export function refusalText(error) {
  if (!(error instanceof ApiError)) return errorText(error);
  const key = [`${error.code}.${error.details.cause}`, error.code].find(refusal.has);
  return key ? refusal(key, error.details) : errorText(error);
}

/** @param {OnlineGame} game @param {import("../../lib/api.js").Side} side */
export function nameOf(game, side) {
  return game.players[side]?.name || sideName(side);
}

/** @param {{initial: number, increment: number} | null} clock */
export function clockName(clock) {
  if (!clock) return t("clock.none");
  const [minutes, seconds] = [formatNumber(clock.initial / 60), formatNumber(clock.increment)];
  return t(clock.increment ? "clock.plus" : "clock.plain", { minutes, seconds });
}

/** The rules, the start and the clock. @param {OnlineGame} game */
export function termsOf({ rules, start, clock }) {
  const unusual = t(start.endsWith("/1/-/-") ? "start.free" : "start.given");
  const terms = [rulesName(rules), start !== DEFAULT_START && unusual, clockName(clock)];
  return terms.filter(Boolean).join(" · ");
}

/** `read` also keeps the name for next time. */
export function nameField() {
  const input = h("input", {
    name: "name",
    value: savedName.read(),
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "nickname",
    placeholder: t("name.optional"),
  });
  function read() {
    savedName.write(input.value);
    return input.value;
  }
  return { element: field(t("name"), input), read };
}

/** @param {string} reach @returns {HTMLElement | null} what to do, if no other device can reach the server */
export function unreachableNotice(reach) {
  if (reach !== "loopback" && reach !== "no-network") return null;
  return h(
    "div",
    { class: "notice bad stack online-unreachable" },
    h("p", null, h("strong", null, t("reach.none")), " ", t(`reach.${reach}`)),
    reach === "loopback" && h("code", null, "konigsberg serve --host 0.0.0.0"),
    h("p", { class: "small" }, t("reach.proxy")),
  );
}
