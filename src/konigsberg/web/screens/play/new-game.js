import { h } from "../../lib/dom.js";
import { link } from "../../lib/router.js";
import { SEATS, seatName, sideName } from "../../lib/words.js";
import { button, field, linkButton, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { pawnIcon } from "../../ui/icons.js";
import { setupFields } from "../../ui/setup-fields.js";
import { startGame } from "./actions.js";
import { seatOf } from "./match.js";
import { t } from "./messages.js";

export function seatChoices() {
  return SEATS.map((seat) => [seat, seatName(seat)]);
}

/** @param {import("./session.js").Session} session */
export function openNewGame(session) {
  const { match } = session;
  const closed = new AbortController();
  const setup = setupFields({ rules: match.rules, start: match.start, signal: closed.signal });
  const [first, second] = ["first", "second"].map((name, index) =>
    select(seatChoices(), seatOf(match, index + 1), undefined, { name }),
  );
  const seats = h(
    "div",
    { class: "field-pair play-seats" },
    field([pawnIcon(1), " ", t("new.first", { side: sideName(1) })], first),
    field([pawnIcon(2), " ", sideName(2)], second),
  );

  function start() {
    dialog.close();
    startGame(session, { ...setup.read(), first: first.value, second: second.value });
  }

  const dialog = openDialog({
    title: t("new"),
    body: [seats, setup.element],
    actions: [
      linkButton(t("new.invite"), link("invite"), { icon: "invite", kind: "quiet" }),
      button(t("new.start"), start, { kind: "primary", icon: "start", autofocus: true }),
    ],
  });
  dialog.addEventListener("close", () => closed.abort());
}
