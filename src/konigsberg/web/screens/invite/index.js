/** The form that makes an invitation, or a challenge for the lobby. */

import { h } from "../../lib/dom.js";
import { link, navigate, readGame, setTitle } from "../../lib/router.js";
import { get } from "../../online/api.js";
import { cardForm, clockFields, nameField } from "../../online/forms.js";
import { onlineGames } from "../../online/in-progress.js";
import { t } from "../../online/messages.js";
import { invite } from "../../online/seats.js";
import { unreachableNotice } from "../../online/sharing.js";
import { refusalText } from "../../online/words.js";
import { checkbox, segmented } from "../../ui/controls.js";
import { sectionTabs } from "../../ui/sections.js";
import { setupFields } from "../../ui/setup-fields.js";

/** @param {import("../../lib/router.js").Screen} screen */
export async function mount({ root, params, signal }) {
  setTitle(t("invite"));
  const page = h(
    "div",
    { class: "stack online-narrow" },
    sectionTabs("invite"),
    h("h1", null, t("invite")),
  );
  root.append(page);
  try {
    const { reach, lobby } = await get("online", { signal });
    const lead = h("p", { class: "muted" }, t("invite.lead"));
    page.append(
      lead,
      unreachableNotice(reach) ?? "",
      form(params, lobby, signal),
      onlineGames(signal),
    );
  } catch (error) {
    if (signal.aborted) throw error;
    page.append(h("p", { class: "notice bad", role: "alert" }, refusalText(error)));
  }
}

/** @param {URLSearchParams} params @param {boolean} lobby @param {AbortSignal} signal */
function form(params, lobby, signal) {
  const [name, clock] = [nameField(), clockFields()];
  const setup = setupFields({ ...readGame(params), signal });
  /** @type {{side: number | null, public: boolean}} */
  const chosen = { side: null, public: lobby && params.has("public") };
  const sides = [
    ["1", t("side.1")],
    ["", t("side.lot")],
    ["2", t("side.2")],
  ];
  const side = segmented(t("side"), sides, "", (value) => {
    chosen.side = Number(value) || null;
  });
  const listing = checkbox(t("invite.public"), chosen.public, (checked) => {
    chosen.public = checked;
  });

  async function make() {
    const { rules, start: position } = setup.read();
    const terms = { name: name.read(), rules, position, clock: clock.read(), ...chosen };
    await navigate(link("online", { game: await invite(terms, signal) }));
  }

  const fields = [name.element, side, clock.element, setup.element, lobby && listing];
  return cardForm(fields, t("invite.make"), make, signal);
}
