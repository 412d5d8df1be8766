/** The fields and forms that make or enter a game. */

import "./online.css";
import { h } from "../lib/dom.js";
import { button, complaint, field, select } from "../ui/controls.js";
import { t } from "./messages.js";
import { savedName } from "./seats.js";
import { DAY, daysName, refusalText } from "./words.js";

export const MAX_NAME_LENGTH = 40;
const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 180];
const DAYS = [1, 2, 3, 5, 7, 10, 14];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30, 60];

/**
 * A card whose one button cannot be pressed twice, and which says why it was refused.
 * @param {import("../lib/dom.js").Child[]} fields
 * @param {string} label
 * @param {() => Promise<unknown>} act
 * @param {AbortSignal} signal
 */
export function cardForm(fields, label, act, signal) {
  const fault = complaint();
  const submit = button(label, null, { type: "submit", kind: "primary" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    [submit.disabled, fault.textContent] = [true, ""];
    try {
      await act();
    } catch (error) {
      if (!signal.aborted) fault.textContent = refusalText(error);
    }
    submit.disabled = false;
  }

  return h("form", { class: "card stack", onsubmit }, fields, fault, submit);
}

/** `read` also keeps the name for next time. */
export function nameField(required = false) {
  const input = h("input", {
    name: "name",
    value: savedName.read(),
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "nickname",
    placeholder: !required && t("name.optional"),
    required,
  });
  function read() {
    savedName.write(input.value);
    return input.value;
  }
  return { element: field(t("name"), input), read };
}

export function clockFields() {
  const quick = MINUTES.map((minutes) => [`${minutes * 60}`, t("clock.plain", { minutes })]);
  const slow = DAYS.map((days) => [`${days * DAY}`, daysName(days)]);
  const bonuses = INCREMENTS.map((seconds) => [`${seconds}`, t("clock.seconds", { seconds })]);
  const time = select([["", t("clock.none")], ...quick, ...slow], "", refresh, { name: "clock" });
  const increment = select(bonuses, "5", undefined, { name: "increment" });
  const incrementField = field(t("clock.increment"), increment);

  function refresh() {
    incrementField.hidden = !read()?.initial;
  }

  function read() {
    const seconds = Number(time.value);
    if (seconds >= DAY) return { days: seconds / DAY };
    return seconds ? { initial: seconds, increment: Number(increment.value) } : null;
  }

  refresh();
  const element = h("div", { class: "field-pair" }, field(t("clock"), time), incrementField);
  return { element, read };
}
