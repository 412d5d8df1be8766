/** What the lessons and the rules both say of the unofficial variants. */

import { t } from "../course/variant-messages.js";
import { h } from "../lib/dom.js";
import { link } from "../lib/router.js";
import { DESIGNER } from "./shell.js";

export function credit() {
  const post = h("a", { href: DESIGNER, target: "_blank", rel: "noreferrer" }, t("post"));
  return h("p", { class: "muted small" }, t("credit"), " ", post);
}

/** A game of it against the easy computer. @param {import("../course/variants.js").Variant} variant */
export function variantLink({ rules }) {
  return link("play", { rules, first: "human", second: "easy" });
}
