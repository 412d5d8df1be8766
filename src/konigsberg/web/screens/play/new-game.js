import { childController } from "../../lib/abort.js";
import { h } from "../../lib/dom.js";
import { link } from "../../lib/router.js";
import { levelName, seatName, sideName } from "../../lib/words.js";
import { clockText, newClock } from "../../play/clock.js";
import { seatOf } from "../../play/match.js";
import { listedSeat, SEATS } from "../../play/seats.js";
import { button, field, linkButton, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { pawnIcon } from "../../ui/icons.js";
import { TABS } from "../../ui/sections.js";
import { setupFields } from "../../ui/setup-fields.js";
import { t } from "./messages.js";

const CLOCKS = ["", "60,2", "180,2", "300,3", "600,5", "1200,10"];

export function seatChoices() {
  return SEATS.map((seat) => [seat, seat === "human" ? seatName(seat) : levelName(seat)]);
}

/** @param {import("./index.js").Playing} playing */
export function openNewGame({ session: { match }, startGame, signal }) {
  const closed = childController(signal);
  const setup = setupFields({ rules: match.rules, start: match.start, signal: closed.signal });
  const [first, second] = ["first", "second"].map((name, index) =>
    select(seatChoices(), listedSeat(seatOf(match, index + 1)), undefined, { name }),
  );
  const chosenClock = clockText(match.clock);
  const clocks = [...new Set([...CLOCKS, chosenClock])].map((text) => [text, clockName(text)]);
  const clock = select(clocks, chosenClock, undefined, { name: "clock" });
  const seats = h(
    "div",
    { class: "field-pair" },
    field([pawnIcon(1), " ", t("new.first", { side: sideName(1) })], first),
    field([pawnIcon(2), " ", sideName(2)], second),
  );

  function start() {
    dialog.close();
    const players = { first: first.value, second: second.value };
    startGame({ ...setup.read(), ...players, clock: newClock(clock.value) });
  }

  const dialog = openDialog({
    title: t("new"),
    body: [seats, field(t("clock"), clock), setup.element],
    actions: [
      linkButton(t("new.invite"), link(TABS.invite[0]), { icon: "invite", kind: "quiet" }),
      button(t("new.start"), start, { kind: "primary", icon: "start", autofocus: true }),
    ],
  });
  dialog.addEventListener("close", () => closed.abort());
}

/** @param {string} text */
function clockName(text) {
  const clock = newClock(text);
  if (!clock) return t("clock.none");
  return t("clock.some", {
    minutes: Number((clock.base / 60).toFixed(2)),
    seconds: clock.increment,
  });
}
