/** What the lessons and the rules both say of the unofficial variants. */

import fairest from "../../lab/variants/fairest.json" with { type: "json" };
import { t } from "../course/variant-messages.js";
import { h } from "../lib/dom.js";
import { gameParams, link } from "../lib/router.js";
import { DESIGNER } from "./shell.js";

export function credit() {
  const post = h("a", { href: DESIGNER, target: "_blank", rel: "noreferrer" }, t("post"));
  return h("p", { class: "muted small" }, t("credit"), " ", post);
}

/** A game of it against the easy computer. Two against one is set up as fairly as we know how. @param {import("../course/variants.js").Variant} variant */
export function variantLink({ name, rules }) {
  return link("play", {
    ...gameParams(name === "2v1" ? fairest : { rules }),
    first: "human",
    second: "easy",
  });
}
