/** Before the game starts: the host's link to share, and the guest's way in. */

import { patiently, request } from "../../lib/api.js";
import { copyText, h, setChildren } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";
import { link, navigate, remount } from "../../lib/router.js";
import { sideName } from "../../lib/words.js";
import { button, field, select } from "../../ui/controls.js";
import { toast } from "../../ui/toast.js";
import { t } from "./messages.js";
import { dropSeat, join } from "./seats.js";
import { nameField, nameOf, refusalText, unreachableNotice } from "./words.js";

/** @typedef {import("./feed.js").OnlineGame} OnlineGame */
/** @typedef {{url: string, qr: string}} Link */

/** @param {OnlineGame} game @param {string} token @param {AbortSignal} signal */
export function hostCard(game, token, signal) {
  const options = { headers: { authorization: `Bearer ${token}` }, signal };
  const sharing = h("div", { class: "stack" });
  const complain = (/** @type {unknown} */ error) =>
    signal.aborted || toast(refusalText(error), "bad");

  async function fill() {
    const answer = await patiently(() => request(`games/${game.id}/invitation`, options), signal);
    const { reach, links } = await answer.json();
    setChildren(sharing, shareParts(reach, links));
  }

  async function withdraw() {
    await request(`games/${game.id}`, { ...options, method: "DELETE" });
    dropSeat(game.id);
    await navigate(link("invite"));
  }

  fill().catch(complain);
  const lapses = new Date((game.expires ?? 0) * 1000);
  const date = lapses.toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return h(
    "div",
    { class: "card stack" },
    sharing,
    h("p", { class: "muted small" }, t("host.lapses", { date })),
    button(t("host.withdraw"), () => withdraw().catch(complain), { kind: "quiet", icon: "close" }),
  );
}

/** @param {string} reach @param {Link[]} links */
function shareParts(reach, links) {
  const warning = unreachableNotice(reach);
  const address = h("input", { readonly: true, "aria-label": t("host.link"), name: "link" });
  address.addEventListener("focus", () => address.select());
  const code = h("img", { class: "online-qr", alt: t("host.qr"), hidden: Boolean(warning) });

  /** @param {string} index */
  function choose(index) {
    ({ url: address.value, qr: code.src } = links[Number(index)]);
  }

  async function copy() {
    if (await copyText(address.value)) toast(t("host.copied"), "good");
    else address.focus();
  }

  choose("0");
  const hosts = links.map(({ url }, index) => [`${index}`, new URL(url).host]);
  return [
    warning ?? h("p", null, t(reach === "network" ? "host.network" : "host.public")),
    code,
    h(
      "div",
      { class: "online-link" },
      address,
      button(t("host.copy"), copy, { icon: "copy", kind: "primary" }),
    ),
    links.length > 1 && field(t("host.others"), select(hosts, "0", choose)),
  ];
}

/** @param {OnlineGame} game @param {AbortSignal} signal */
export function guestCard(game, signal) {
  const [host, guest] = /** @type {[1 | 2, 1 | 2]} */ (game.players[1] ? [1, 2] : [2, 1]);
  const name = nameField();
  const submit = button(t("guest.join"), null, { type: "submit", kind: "primary" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await join(game.id, name.read(), signal);
      await remount();
    } catch (error) {
      if (!signal.aborted) toast(refusalText(error), "bad");
      submit.disabled = false;
    }
  }

  const order = t(game.turn === guest ? "guest.first" : "guest.second", { side: sideName(guest) });
  return h(
    "form",
    { class: "card stack", onsubmit },
    h("p", null, t("guest.invited", { name: nameOf(game, host) }), order),
    name.element,
    submit,
    h("a", { href: link("learn"), target: "_blank", class: "small" }, t("guest.learn")),
  );
}
