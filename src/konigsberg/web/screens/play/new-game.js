import { childController } from "../../lib/abort.js";
import { h, setChildren } from "../../lib/dom.js";
import { link } from "../../lib/router.js";
import { levelName, pawnName, seatName } from "../../lib/words.js";
import { clockText, newClock } from "../../play/clock.js";
import { seatOf } from "../../play/match.js";
import { listedSeat, namedSeats, SEAT_NAMES, SEATS } from "../../play/seats.js";
import { Rules } from "../../rules/index.js";
import { button, field, linkButton, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { pawnIcon } from "../../ui/icons.js";
import { TABS } from "../../ui/sections.js";
import { setupFields } from "../../ui/setup-fields.js";
import { t } from "./messages.js";

const CLOCKS = ["", "60,2", "180,2", "300,3", "600,5", "1200,10"];

/** @param {boolean} [brief] */
export function seatChoices(brief) {
  return SEATS.map((seat) => [seat, seat === "human" ? seatName(seat) : levelName(seat, brief)]);
}

/** @param {import("./index.js").Playing} playing */
export function openNewGame({ session: { match }, startGame, signal }) {
  const closed = childController(signal);
  const choices = SEAT_NAMES.map((name, index) => {
    const seat = seatOf(match, index + 1) || seatOf(match, index - 1);
    return select(seatChoices(), listedSeat(seat), undefined, { name });
  });
  const seats = h("div", { class: "field-pair" });
  const setup = setupFields({ ...match, signal: closed.signal, onChange: showSeats });
  const chosenClock = clockText(match.clock);
  const clocks = [...new Set([...CLOCKS, chosenClock])].map((text) => [text, clockName(text)]);
  const clock = select(clocks, chosenClock, undefined, { name: "clock" });
  showSeats(match.rules);

  /** @param {string} rules */
  function showSeats(rules) {
    const { lineup, together } = Rules.parse(rules);
    const fields = lineup.pawns.map((pawn) => {
      const side = pawnName(pawn);
      const label = pawn === 1 && !together ? t("new.first", { side }) : side;
      return field([pawnIcon(pawn), " ", label], choices[pawn - 1]);
    });
    setChildren(seats, fields);
  }

  function start() {
    dialog.close();
    const players = namedSeats(choices.map((choice) => choice.value));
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
