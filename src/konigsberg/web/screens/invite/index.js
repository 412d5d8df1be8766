/** The form that makes an invitation, or a challenge for the lobby. */

import { h, setChildren } from "../../lib/dom.js";
import { link, navigate, readGame, setTitle } from "../../lib/router.js";
import { pawnName } from "../../lib/words.js";
import { get } from "../../online/api.js";
import { cardForm, clockFields, nameField } from "../../online/forms.js";
import { onlineGames } from "../../online/in-progress.js";
import { t } from "../../online/messages.js";
import { invite } from "../../online/seats.js";
import { unreachableNotice } from "../../online/sharing.js";
import { refusalText } from "../../online/words.js";
import { GONE, Position } from "../../rules/index.js";
import { checkbox, complaint, segmented } from "../../ui/controls.js";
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
    page.append(complaint(refusalText(error)));
  }
}

/** @param {URLSearchParams} params @param {boolean} lobby @param {AbortSignal} signal */
function form(params, lobby, signal) {
  const [name, clock] = [nameField(), clockFields()];
  const setup = setupFields({ ...readGame(params), signal });
  const side = h("div");
  /** @type {{side: number | null, public: boolean}} */
  const chosen = { side: null, public: lobby && params.has("public") };
  let offered = "";

  /** A seat for each pawn that the chosen game starts with. */
  function offerSeats() {
    const { rules, start } = setup.read();
    const position = Position.parse(start, rules);
    const pawns = position.rules.lineup.pawns.filter((pawn) => position.pawn(pawn) !== GONE);
    const first = pawns.length === 2 && !position.rules.together && position.mover;
    const seats = pawns.map((pawn) => [
      `${pawn}`,
      pawn === first ? t("side.first", { side: pawnName(pawn) }) : pawnName(pawn),
    ]);
    if (`${seats}` === offered) return;
    offered = `${seats}`;
    seats.splice(pawns.length === 2 ? 1 : 0, 0, ["", t("side.lot")]);
    if (!pawns.includes(chosen.side ?? 0)) chosen.side = null;
    const choose = (/** @type {string} */ value) => {
      chosen.side = Number(value) || null;
    };
    setChildren(side, segmented(t("side"), seats, `${chosen.side ?? ""}`, choose));
  }

  setup.element.addEventListener("change", offerSeats);
  offerSeats();
  const listing = checkbox(t("invite.public"), chosen.public, (checked) => {
    chosen.public = checked;
  });

  async function make() {
    const { rules, start: position } = setup.read();
    const terms = { name: name.read(), rules, position, clock: clock.read(), ...chosen };
    await navigate(link("online", { game: await invite(terms, signal) }));
  }

  const fields = [name.element, clock.element, setup.element, side, lobby && listing];
  return cardForm(fields, t("invite.make"), make, signal);
}
