/** The form that makes an invitation. */

import { get, isOffline, post } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { link, navigate, readGame, setTitle } from "../../lib/router.js";
import { button, field, segmented, select } from "../../ui/controls.js";
import { setupFields } from "../../ui/setup-fields.js";
import { onlineGames } from "../online/in-progress.js";
import { t } from "../online/messages.js";
import { keepSeat } from "../online/seats.js";
import { nameField, refusalText, unreachableNotice } from "../online/words.js";

const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 180];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30, 60];

/** @param {import("../../lib/router.js").Screen} screen */
export async function mount({ root, params, signal }) {
  setTitle(t("invite"));
  const page = h("div", { class: "stack online-narrow" }, h("h1", null, t("invite")));
  try {
    const { reach } = await get("online", {}, signal);
    const lead = h("p", { class: "muted" }, t("invite.lead"));
    page.append(lead, unreachableNotice(reach) ?? "", form(params, signal), onlineGames(signal));
  } catch (error) {
    if (signal.aborted || isOffline(error)) throw error;
    page.append(h("p", { class: "notice bad", role: "alert" }, refusalText(error)));
  }
  setChildren(root, page);
}

/** @param {URLSearchParams} params @param {AbortSignal} signal */
function form(params, signal) {
  const name = nameField();
  const setup = setupFields({ ...readGame(params), signal });
  const clock = clockFields();
  let chosen = "";
  const sides = [
    ["1", t("side.1")],
    ["", t("side.lot")],
    ["2", t("side.2")],
  ];
  const sideField = segmented(t("side"), sides, chosen, (value) => {
    chosen = value;
  });
  const fault = h("p", { class: "notice bad", role: "alert", hidden: true });
  const submit = button(t("invite.make"), null, { type: "submit", kind: "primary", icon: "link" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    const { rules, start: position } = setup.read();
    const terms = { rules, position, side: Number(chosen) || null, clock: clock.read() };
    try {
      const { id, token, side } = await post("games", { name: name.read(), ...terms }, { signal });
      keepSeat(id, { token, side });
      await navigate(link("online", { game: id }));
    } catch (error) {
      Object.assign(fault, { textContent: refusalText(error), hidden: false });
      submit.disabled = false;
    }
  }

  const fields = [name.element, sideField, clock.element, setup.element];
  return h("form", { class: "card stack", onsubmit }, fields, fault, submit);
}

function clockFields() {
  const times = MINUTES.map((minutes) => [`${minutes * 60}`, t("clock.plain", { minutes })]);
  const bonuses = INCREMENTS.map((seconds) => [`${seconds}`, t("clock.seconds", { seconds })]);
  const initial = select([["", t("clock.none")], ...times], "", refresh, { name: "clock" });
  const increment = select(bonuses, "5", undefined, { name: "increment" });
  const incrementField = field(t("clock.increment"), increment);

  function refresh() {
    incrementField.hidden = !initial.value;
  }

  function read() {
    if (!initial.value) return null;
    return { initial: Number(initial.value), increment: Number(increment.value) };
  }

  refresh();
  const element = h("div", { class: "field-pair" }, field(t("clock"), initial), incrementField);
  return { element, read };
}
