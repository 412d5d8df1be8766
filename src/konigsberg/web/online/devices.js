/** Private links: making and revoking them here, and taking one up on the other device. */

import { h, setChildren } from "../lib/dom.js";
import { formatDate, language } from "../lib/i18n.js";
import { link, remount } from "../lib/router.js";
import { findGame } from "../play/games.js";
import { button, complaint, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { get, isRefusal, patiently, post, remove } from "./api.js";
import { t } from "./device-messages.js";
import { cardForm } from "./forms.js";
import { holdings } from "./holdings.js";
import { addKey, allKeys, asPlayer, isLink, ownKey, removeKey } from "./keys.js";
import { sharing } from "./sharing.js";
import { refusalText } from "./words.js";

/** @typedef {"game" | "player" | "feed"} Scope */
/** @typedef {{id: string, scope: Scope, game: string | null, created: number}} PrivateLink */
/** @typedef {{id: string, token: string}} HeldSeat */

/** @param {AbortSignal} signal @param {HeldSeat} [seat] the game on the screen */
export function devicesButton(signal, seat) {
  const look = /** @type {const} */ ({ icon: "link", "data-action": "devices" });
  return button(t("devices"), () => openDevices(signal, seat), look);
}

/** @param {AbortSignal} signal @param {HeldSeat} [seat] */
function openDevices(signal, seat) {
  const fault = complaint();
  const [made, list] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  let busy = false;

  /** One thing at a time, so that a double tap makes one link. @param {() => Promise<unknown>} act */
  async function attempt(act) {
    if (busy) return;
    [busy, fault.textContent] = [true, ""];
    try {
      await act();
      busy = false;
      await drawList();
    } catch (error) {
      if (!signal.aborted) fault.textContent = refusalText(error);
      busy = false;
    }
  }

  /** @param {Scope} scope */
  async function make(scope) {
    await holdings(signal, true); // It gives older seats to this browser's key.
    const ask = (/** @type {string} */ token) =>
      post("links", { scope, game: scope === "game" ? seat?.id : null }, { token, signal });
    const given = await (seat && scope === "game" ? ask(seat.token) : asPlayer(ask));
    if (scope === "feed") for (const each of given.links) each.url += `&lang=${language()}`;
    const advice = h("p", { tabindex: -1 }, t(scope === "feed" ? "made.feed" : "made.secret"));
    setChildren(made, advice, sharing(given, t(`scope.${scope}`)));
    made.dataset.link = given.id;
    advice.focus();
  }

  /** @param {PrivateLink} entry @param {string} token */
  async function revoke({ id, scope }, token) {
    await remove(`links/${id}`, { token, signal });
    // This device has ended its own link.
    if (isLink(token) && scope === "player") removeKey(token);
    if (made.dataset.link === id) setChildren(made);
  }

  async function drawList() {
    /** @type {Map<string, HTMLElement>} */
    const rows = new Map();
    for (const token of new Set([...allKeys(), seat?.token ?? ownKey()])) {
      /** @type {PrivateLink[]} */
      const links = await get("links", { token, signal }).catch((error) => {
        if (isRefusal(error, "no-such-link")) return [];
        throw error;
      });
      for (const each of links)
        rows.set(
          each.id,
          linkRow(each, () => attempt(() => revoke(each, token))),
        );
    }
    const items = h("ul", { class: "online-rows" }, [...rows.values()]);
    setChildren(list, rows.size > 0 && [h("h3", null, t("list")), items]);
  }

  /** @type {Scope[]} */
  const scopes = seat ? ["game", "player", "feed"] : ["player", "feed"];
  const makers = scopes.map((scope) =>
    button(t(`scope.${scope}`), () => attempt(() => make(scope)), {
      "data-action": `link-${scope}`,
    }),
  );
  const choices = h("div", { class: "online-actions" }, makers);
  const body = [h("p", { class: "muted" }, t("lead")), choices, fault, made, list];
  openDialog({ title: t("devices"), body, signal });
  attempt(async () => {});
}

/** @param {PrivateLink} entry @param {() => unknown} onRevoke */
function linkRow({ scope, game, created }, onRevoke) {
  const saved = findGame(game);
  const names = [saved?.first, saved?.second].filter(Boolean).join(" – ");
  const when = h("span", { class: "muted small" }, formatDate(1000 * created));
  const title = h("bdi", null, scope === "game" ? names || t("row.game") : t(`scope.${scope}`));
  const revoker = button(t("revoke"), onRevoke, { kind: "danger", "data-action": "revoke" });
  return h("li", null, h("div", null, title, when), revoker);
}

/** The token after `#` in a private link. @param {"seat" | "player"} name */
export function tokenInAddress(name) {
  return new RegExp(`^#${name}=(link-[0-9a-f]+)`).exec(location.hash)?.[1];
}

/** It asks first, since someone else's link would make this browser's new games theirs. @param {string} token @param {AbortSignal} signal */
export function linkingCard(token, signal) {
  async function accept() {
    await patiently((within) => get("me", { token, signal, within }), signal);
    addKey(token);
    history.replaceState(null, "", link("games"));
    await remount();
  }

  const parts = [h("h1", null, t("take.title")), h("p", null, t("take.text"))];
  const card = cardForm(parts, t("take"), accept, signal);
  card.append(linkButton(t("take.not"), link("invite"), { kind: "quiet" }));
  return card;
}
