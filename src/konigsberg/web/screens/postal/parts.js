/** What the overview and a game both show. */

import { h } from "../../lib/dom.js";
import { link, navigate } from "../../lib/router.js";
import { sideName } from "../../lib/words.js";
import { LONGEST_NAME, paramsIn, paramsOf, readLetter } from "../../postal/letter.js";
import { button, complaint, field } from "../../ui/controls.js";
import { t } from "./messages.js";

/** @typedef {import("../../postal/letter.js").Letter} Letter */

/** @param {Letter} letter */
export const linkTo = (letter) => link("postal", paramsOf(letter));

/** @param {Letter} letter @param {number} side */
export function nameOf(letter, side) {
  return (
    (side === 1 ? letter.first : letter.second).slice(0, LONGEST_NAME) ||
    sideName(side, letter.rules)
  );
}

/** A link opens in the chat's own browser, which is not an installed app or a file on disk. */
export function pasteForm() {
  const text = h("input", { name: "received", autocomplete: "off", required: true });
  const fault = complaint();
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const letter = readLetter(paramsIn(text.value));
    fault.textContent = letter ? "" : t("broken");
    if (letter) navigate(linkTo(letter));
  };
  const parts = [field(t("paste"), text), button(t("open"), null, { type: "submit" })];
  return h("form", { class: "stack", onsubmit }, h("div", { class: "postal-row" }, parts), fault);
}
