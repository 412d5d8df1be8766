/** A club's round robin: opening one, entering it, and following it. */

import "./club.css";
import { h } from "../../lib/dom.js";
import { link, navigate, readGame, setTitle } from "../../lib/router.js";
import { apiUrl, get, isRefusal, patiently, post } from "../../online/api.js";
import { cardForm, clockFields, MAX_NAME_LENGTH, nameField } from "../../online/forms.js";
import { onlineGames } from "../../online/in-progress.js";
import { allKeys, asPlayer } from "../../online/keys.js";
import { keepFresh, redraw } from "../../online/polling.js";
import { sharing } from "../../online/sharing.js";
import { idIn, refusalText, termsOf } from "../../online/words.js";
import { asRules } from "../../rules/index.js";
import { button, checkbox, field, linkButton } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { sectionTabs } from "../../ui/sections.js";
import { setupFields } from "../../ui/setup-fields.js";
import { toast } from "../../ui/toast.js";
import { allGames, entrants, ownGames, standings } from "./lists.js";
import { t } from "./messages.js";

/** @typedef {import("./lists.js").Club} Club */

/** @param {import("../../lib/router.js").Screen} screen */
export function mount({ root, params, signal }) {
  setTitle(t("title"));
  const parts = params.has("id") ? follow(idIn(params.get("id")), signal) : opening(params, signal);
  root.append(h("div", { class: "stack online-narrow" }, sectionTabs("club"), ...parts));
}

/** @param {URLSearchParams} params @param {AbortSignal} signal */
function opening(params, signal) {
  const title = h("input", { name: "title", maxlength: MAX_NAME_LENGTH, required: true });
  const given = readGame(params);
  const forTwo = asRules(given.rules).lineup.pawns.length === 2;
  const setup = setupFields({ ...(forTwo && given), signal, lineups: ["2", "together"] });
  const clock = clockFields();
  let twice = false;
  const doubling = checkbox(t("twice"), twice, (checked) => {
    twice = checked;
  });

  async function make() {
    const { rules, start: position } = setup.read();
    const terms = { title: title.value, rules, position, clock: clock.read(), twice };
    const { id } = await asPlayer((player) => post("clubs", { ...terms, player }, { signal }));
    await navigate(link("club", { id }));
  }

  const fields = [field(t("name"), title), clock.element, setup.element, doubling];
  const lead = h("p", { class: "muted" }, t("lead"));
  return [
    h("h1", null, t("title")),
    lead,
    cardForm(fields, t("make"), make, signal),
    onlineGames(signal),
  ];
}

/** @param {string} id @param {AbortSignal} signal */
function follow(id, signal) {
  const path = `clubs/${id}`;
  const body = h("div", { class: "stack" });
  // These are made once, so that a new entry disturbs neither typing nor an open list.
  const name = nameField(true);
  const entry = cardForm([name.element], t("enter"), enter, signal);
  const invitation = h("div", { class: "card stack" }, h("p", null, t("send")));
  const rounds = h("details", { class: "card" });
  let linkAsked = false;
  /** @type {string | undefined} */
  let token;

  /** As the first of this browser's keys that has a part in it. @returns {Promise<Club>} */
  async function load() {
    for (const key of allKeys()) {
      const club = await get(path, { token: key, signal }).catch((error) => {
        if (!isRefusal(error, "no-such-link")) throw error;
      });
      if (club?.organiser || club?.you != null) {
        token = key;
        return club;
      }
    }
    return get(path, { signal });
  }

  async function enter() {
    await asPlayer((player) => post(`${path}/join`, { name: name.read(), player }, { signal }));
    await refresh();
  }

  /** @param {string} route @param {object} [fields] */
  async function send(route, fields = {}) {
    await post(`${path}/${route}`, fields, { token }).catch((error) =>
      toast(refusalText(error), "bad"),
    );
    await refresh();
  }

  /** @param {"start" | "close"} step @param {number} count */
  function organiserButton(step, count) {
    async function ask() {
      const [title, text] = [t(`${step}.title`, { count }), t(`${step}.text`)];
      if (await confirmDialog(title, text, t(step), undefined, signal)) await send(step);
    }
    const kind = step === "start" ? "primary" : "danger";
    return button(t(step), ask, { kind, "data-action": step, disabled: count < 2 });
  }

  /** @param {Club} club */
  function beforeStart(club) {
    if (club.organiser && !linkAsked) {
      linkAsked = true;
      patiently((within) => get(`${path}/invitation`, { signal, within }), signal).then(
        (addresses) => invitation.append(sharing(addresses, t("link"))),
      );
    }
    return [
      club.organiser && invitation,
      club.you === null ? entry : h("p", { class: "notice" }, t("entered")),
      entrants(club, (member) => send("leave", { name: member })),
      club.organiser && organiserButton("start", club.members.length),
    ];
  }

  /** @param {Club} club */
  function afterStart(club) {
    redraw(rounds, h("summary", null, t("all")), allGames(club));
    const file = linkButton(t("download"), apiUrl(`${path}/games.kgn`), {
      icon: "download",
      download: true,
    });
    const closer =
      club.organiser && club.status === "playing" && organiserButton("close", club.members.length);
    return [
      ownGames(club),
      standings(club),
      rounds,
      h("div", { class: "online-actions" }, file, closer),
    ];
  }

  /** @param {Club} club */
  function draw(club) {
    const title = club.title || t("title");
    const terms = [
      club.status === "over" && t("over"),
      termsOf(club),
      club.twice && t("twice.short"),
    ];
    setTitle(title);
    redraw(
      body,
      h("h1", null, title),
      h("p", { class: "muted" }, terms.filter(Boolean).join(" · ")),
      club.status === "waiting" ? beforeStart(club) : afterStart(club),
    );
  }

  const { trouble, refresh } = keepFresh(load, draw, signal);
  return [trouble, body];
}
