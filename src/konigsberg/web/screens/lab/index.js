/** The lab: one rule set, or two side by side. The address has `rules`, and `with` for the change. */

import { complaint } from "../../ui/controls.js";
import "./lab.css";
import { Inquiry } from "../../lab/inquiry.js";
import { Notebook } from "../../lab/notebook.js";
import { h } from "../../lib/dom.js";
import { link, navigate, setTitle } from "../../lib/router.js";
import { errorText, rulesName } from "../../lib/words.js";
import { DEFAULT_RULES, Rules } from "../../rules/index.js";
import { sectionTabs } from "../../ui/sections.js";
import { examplesCard, verdictCard } from "./comparison.js";
import { t } from "./messages.js";
import { Display } from "./parts.js";
import { progressBar } from "./progress.js";
import { ruleSetCards } from "./rule-sets.js";
import { figuresCard, startsCard, suppliesCard } from "./tables.js";

/** @param {import("../../lib/router.js").Screen} screen */
export function mount({ root, params, signal }) {
  setTitle(t("title"));
  const { ruleSets, refusals } = readAddress(params);
  const notebook = new Notebook();
  const inquiries = ruleSets.map((rules) => new Inquiry(rules, notebook));
  const display = new Display();
  const compared = inquiries.length > 1;
  const solvable = inquiries.some(({ exact }) => exact);
  const open = (/** @type {Rules[]} */ chosen) => navigate(link("lab", addressOf(chosen)));
  root.append(
    h(
      "div",
      { class: "page lab" },
      sectionTabs("lab"),
      h("h1", { class: "visually-hidden" }, t("title")),
      !compared && h("p", { class: "muted" }, t("intro")),
      refusals.map((text) => complaint(text)),
      ruleSetCards(inquiries, display, open, signal),
      progressBar(inquiries, display, addressOf(ruleSets), signal),
      h(
        "div",
        { class: "lab-columns" },
        compared && verdictCard(inquiries, display),
        figuresCard(inquiries, display),
      ),
      compared && examplesCard(inquiries, display),
      solvable && suppliesCard(inquiries, display),
      inquiries.some(({ starts }) => starts.length > 0) && startsCard(inquiries, display),
    ),
  );
}

/** A rule set that is not allowed is left out, with the reason. @param {URLSearchParams} params */
function readAddress(params) {
  /** @type {string[]} */
  const refusals = [];
  const [first, second] = ["rules", "with"].map((name) => {
    const text = params.get(name);
    try {
      const rules = text ? Rules.parse(text) : null;
      if (!rules || rules.solvable) return rules;
      refusals.push(t("unvalued", { rules: rulesName(rules) }));
      return null;
    } catch (error) {
      refusals.push(t("refused", { reason: errorText(error) }));
      return null;
    }
  });
  return { ruleSets: [first ?? DEFAULT_RULES, ...(second ? [second] : [])], refusals };
}

/** @param {Rules[]} ruleSets */
function addressOf([first, second]) {
  return { rules: String(first), with: second && String(second) };
}
