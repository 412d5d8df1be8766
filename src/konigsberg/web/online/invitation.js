/** Before the game starts: the host's link to share, and the guest's way in. */

import { h } from "../lib/dom.js";
import { formatDate, sentences } from "../lib/i18n.js";
import { link, navigate } from "../lib/router.js";
import { pawnName } from "../lib/words.js";
import { Position } from "../rules/index.js";
import { button, linkButton } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { notifyButton } from "./alerts.js";
import { get, isRefusal, patiently, remove } from "./api.js";
import { gameSummary } from "./cards.js";
import { devicesButton } from "./devices.js";
import { cardForm, nameField } from "./forms.js";
import { t } from "./messages.js";
import { dropSeat, join } from "./seats.js";
import { sharing } from "./sharing.js";
import { picksTogether, seatsOf } from "./table.js";
import { nameOf, refusalText, termsOf } from "./words.js";

/** @typedef {import("./api.js").OnlineGame} OnlineGame */
/** @typedef {import("./seating.js").Seating} Seating */

/** For the host, and for a guest who waits for more. @param {import("./api.js").News} news @param {Seating} seating @param {string} token @param {AbortSignal} signal */
export function hostCard({ game, you }, seating, token, signal) {
  const path = `games/${game.id}`;
  const [hosting, crowd] = [you === game.host, seatsOf(game).length > 2];
  const advice = game.public && hosting ? "host.listed" : crowd ? "host.sendAll" : "host.send";
  const lead = h("p", null, t(advice));
  const complain = (/** @type {unknown} */ error) =>
    signal.aborted || toast(refusalText(error), "bad");

  async function withdraw() {
    await remove(path, { token });
    dropSeat(game.id);
    await navigate(link("invite"));
  }

  patiently((within) => get(`${path}/invitation`, { token, signal, within }), signal).then(
    (addresses) => lead.after(sharing(addresses, t("host.link"))),
    complain,
  );
  const withdrawer = button(
    t(hosting ? "host.withdraw" : "guest.leave"),
    () => withdraw().catch(complain),
    {
      icon: "close",
      "data-action": "withdraw",
    },
  );
  const tools = [notifyButton(), devicesButton(signal, { id: game.id, token }), withdrawer];
  const lapses = t("host.lapses", { date: formatDate(1000 * (game.expires ?? 0)) });
  return h(
    "div",
    { class: "card stack" },
    seating.heading,
    seating.element,
    lead,
    gameSummary(game, h("p", null, termsOf(game)), h("p", { class: "muted small" }, lapses)),
    h("div", { class: "online-actions" }, tools),
  );
}

/** @param {OnlineGame} game @param {Seating} seating @param {AbortSignal} signal */
export function guestCard(game, seating, signal) {
  const name = nameField();
  const invited = t("guest.invited", { name: nameOf(game, game.host) });
  const parts = [
    h("h1", null, t("guest.title")),
    h("p", null, sentences(invited, seatText(game))),
    seating.element,
    gameSummary(game, h("p", null, termsOf(game))),
    name.element,
  ];
  const take = () =>
    join(game.id, { name: name.read(), side: seating.chosen }, signal).catch((error) => {
      if (!isRefusal(error, "seat-taken")) throw error;
      toast(refusalText(error), "bad"); // The card may give way to the game.
    });
  const card = cardForm(parts, t("guest.join"), take, signal);
  card.append(h("a", { href: link("learn"), target: "_blank", class: "small" }, t("guest.learn")));
  return withWayHome(card, game, signal);
}

/** @param {OnlineGame} game */
function seatText(game) {
  if (seatsOf(game).length > 2) return t("guest.choose");
  const [seat] = game.free_seats;
  const first = Position.parse(game.start, game.rules).mover === seat;
  const order = picksTogether(game) ? "together" : first ? "first" : "second";
  return t(`guest.${order}`, { side: pawnName(seat) });
}

/**
 * A browser keeps each address's seats apart, so a host who follows their own link is a stranger.
 * @param {HTMLElement} card @param {OnlineGame} game @param {AbortSignal} signal
 */
function withWayHome(card, { id, home }, signal) {
  const elsewhere = home && home !== `${location.origin}/`;
  const back = (/** @type {"primary" | undefined} */ kind) =>
    linkButton(t("home.back"), `${home}online?game=${id}`, { kind, "data-action": "home" });
  const advice = h(
    "div",
    { class: "stack" },
    h("p", null, t("home.text")),
    elsewhere && back(undefined),
  );
  const aside = h("details", { class: "small" }, h("summary", null, t("home.ask")), advice);
  const whole = h("div", { class: "stack" }, card, aside);

  /** @param {{same_machine: boolean}} hosting */
  function recognise({ same_machine: recognised }) {
    if (!recognised) return;
    const text = h("p", null, t("home.here", { address: new URL(`${home}`).host }));
    const title = h("h1", null, t("home.title"));
    const asGuest = h("details", null, h("summary", null, t("home.guest")), card);
    whole.replaceChildren(h("div", { class: "card stack" }, title, text, back("primary")), asGuest);
  }

  if (elsewhere) {
    whole.hidden = true;
    const asking = get("online", { signal }).then(recognise, () => {});
    asking.then(() => whole.removeAttribute("hidden"));
  }
  return whole;
}
