/** A round robin's players, games and table. */

import { h } from "../../lib/dom.js";
import { formatNumber } from "../../lib/i18n.js";
import { link } from "../../lib/router.js";
import { button, linkButton } from "../../ui/controls.js";
import { t } from "./messages.js";

/** @typedef {{round: number, first: number, second: number, game: string, status: string, result: string}} Pairing */
/** @typedef {Record<"member" | "rank" | (typeof FIGURES)[number], number>} Standing */
/**
 * @typedef {object} Entries
 * @property {string} title
 * @property {"waiting" | "playing" | "over"} status
 * @property {boolean} twice
 * @property {string[]} members
 * @property {Pairing[]} pairings
 * @property {Standing[]} standings
 * @property {number | null} you
 * @property {boolean} organiser
 */
/** @typedef {Entries & import("../../online/api.js").Terms} Club */

const FIGURES = /** @type {const} */ (["points", "wins", "draws", "losses", "tiebreak"]);

/** @param {Club} club @param {(name: string) => unknown} onRemove */
export function entrants({ members, you, organiser }, onRemove) {
  const rows = members.map((name, place) => {
    const label = t(place === you ? "leave" : "remove");
    const remover = button(label, () => onRemove(name), {
      kind: "quiet",
      "data-action": `remove ${name}`,
    });
    return h(
      "li",
      null,
      h("div", null, h("bdi", null, name)),
      (organiser || place === you) && remover,
    );
  });
  return card(t("players", { count: members.length }), h("ul", { class: "online-rows" }, rows));
}

/** @param {Club} club */
export function ownGames(club) {
  const own = club.pairings.filter((pairing) => isOwn(club, pairing));
  return own.length > 0 && card(t("own"), pairingList(club, own));
}

/** @param {Club} club */
export function allGames(club) {
  return pairingList(club, club.pairings);
}

/** @param {Club} club */
export function standings(club) {
  const columns = /** @type {const} */ (["rank", "name", ...FIGURES]);
  const head = h(
    "tr",
    null,
    columns.map((name) => h("th", { scope: "col" }, t(`table.${name}`))),
  );
  const rows = club.standings.map((row) =>
    h(
      "tr",
      { "aria-current": row.member === club.you },
      h("td", null, row.rank),
      h("th", { scope: "row" }, h("bdi", null, club.members[row.member])),
      FIGURES.map((name) => h("td", null, formatNumber(row[name]))),
    ),
  );
  const table = h("table", { class: "club-table" }, h("thead", null, head), h("tbody", null, rows));
  return card(t("table"), table, h("p", { class: "muted small" }, t("table.note")));
}

/** @param {string} title @param {...HTMLElement} parts */
function card(title, ...parts) {
  return h("section", { class: "card stack" }, h("h2", null, title), parts);
}

/** @param {Club} club @param {Pairing} pairing */
function isOwn({ you }, { first, second }) {
  return you === first || you === second;
}

/** @param {Club} club @param {Pairing[]} pairings */
function pairingList(club, pairings) {
  const rows = pairings.map((pairing) => {
    const { round, first, second, game, status, result } = pairing;
    const [one, other] = [first, second].map((place) => h("bdi", null, club.members[place]));
    const [going, own] = [status === "playing", isOwn(club, pairing)];
    const ending = result === "*" ? t("calledOff") : result.replace(/1\/2/g, "½");
    const label = going ? t(own ? "play" : "watch") : ending;
    const when = h("span", { class: "muted small" }, t("round", { number: round }));
    return h(
      "li",
      null,
      h("div", null, h("span", null, one, " – ", other), when),
      linkButton(label, link("online", { game }), { kind: going && own ? "primary" : undefined }),
    );
  });
  return h("ul", { class: "online-rows" }, rows);
}
