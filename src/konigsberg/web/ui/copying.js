/** Handing a link to someone. */

import { copyText, h } from "../lib/dom.js";
import { button } from "./controls.js";
import { t } from "./messages.js";
import { toast } from "./toast.js";

/** @param {() => string} address @param {import("./controls.js").Look} [look] */
export function copyLinkButton(address, look) {
  const copy = async () => toast(t((await copyText(address())) ? "copy.done" : "copy.failed"));
  return button(t("copy"), copy, { icon: "link", "data-action": "copy", ...look });
}

/** The link in full, for a browser that forbids the button. @param {string} label */
export function linkField(label, value = "") {
  const field = h("input", { readonly: true, name: "link", "aria-label": label, value });
  field.addEventListener("focus", () => field.select());
  return field;
}
