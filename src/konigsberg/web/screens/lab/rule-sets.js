/** The rule sets being tried: their boards, and ways to change and play them. */

import { picture } from "../../board/picture.js";
import { h, setChildren } from "../../lib/dom.js";
import { gameParams, link } from "../../lib/router.js";
import { errorText, rulesName } from "../../lib/words.js";
import { Board, Position, Rules } from "../../rules/index.js";
import { button, complaint, field, linkButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { rulesFields } from "../../ui/setup-fields.js";
import { t } from "./messages.js";
import { roleName, signLabel } from "./parts.js";

/**
 * @param {import("../../lab/inquiry.js").Inquiry[]} inquiries @param {import("./parts.js").Display} display
 * @param {(ruleSets: Rules[]) => unknown} open @param {AbortSignal} signal
 */
export function ruleSetCards(inquiries, display, open, signal) {
  const ruleSets = inquiries.map(({ rules }) => rules);
  const compared = ruleSets.length > 1;

  /** @param {number} index */
  function change(index) {
    const choose = (/** @type {Rules} */ rules) =>
      open(Object.assign([...ruleSets], { [index]: rules }));
    editRules(ruleSets[index] ?? ruleSets[0], choose, signal);
  }

  const cards = inquiries.map((inquiry, index) => {
    const { rules, exact } = inquiry;
    const look = /** @type {const} */ ({ icon: "close", iconOnly: true, kind: "quiet" });
    const remover = button(t("remove"), () => open([ruleSets[1 - index]]), look);
    const result = exact
      ? display.live(
          h("span"),
          () => inquiry.sign(),
          (sign) => signLabel(sign, rules),
        )
      : t("unsolvable");
    return h(
      "section",
      { class: "card lab-rules" },
      compared && h("header", null, h("h2", null, roleName(index)), remover),
      boardOf(rules),
      h(
        "div",
        { class: "stack" },
        nameOf(rules, ruleSets[1 - index]),
        h("p", { class: "lab-result" }, h("span", { class: "muted small" }, t("best")), result),
        h(
          "div",
          { class: "row" },
          button(t("change"), () => change(index), { "data-action": "change" }),
          linkButton(t("play"), link("play", gameParams({ rules: `${rules}` })), {
            kind: "primary",
          }),
        ),
      ),
    );
  });
  const ideas = ideasFor(ruleSets[0]).map(([label, rules]) =>
    button(label, () => open([ruleSets[0], rules])),
  );
  const invitation = h(
    "section",
    { class: "card stack lab-ideas" },
    h("h2", null, t("compare")),
    h("div", { class: "row" }, ideas),
    button(t("compare.own"), () => change(1), { icon: "edit", "data-action": "compare" }),
  );
  return h("div", { class: compared ? "lab-pair" : "lab-columns" }, cards, !compared && invitation);
}

/** Its parts, with those marked that the other lacks. @param {Rules} rules @param {Rules} [other] */
function nameOf(rules, other = rules) {
  const partsOf = (/** @type {Rules} */ each) => [
    ...rulesName(new Rules({ ...each, wood: null })).split(" · "),
    t("supply", { wood: each.wood, iron: each.iron }),
  ];
  const shared = partsOf(other);
  const parts = partsOf(rules).map((part) =>
    h(shared.includes(part) ? "span" : "mark", null, part),
  );
  return h("p", { class: "lab-name" }, parts);
}

/** A few changes to try with one tap. @param {Rules} rules @returns {[string, Rules][]} */
function ideasFor(rules) {
  const name = rules.name === "2025-06" ? "2025-01" : "2025-06";
  const wood = rules.wood + (rules.wood > 1 ? -2 : 2);
  /** @type {[string, import("../../rules/rules.js").RuleFields][]} */
  const changes = [
    [name, { name }],
    [`wood=${wood}`, { wood }],
    ["through=no", { through: false }],
    ["board=2-3-2", { board: "2-3-2", wood: null }],
  ];
  return changes.flatMap(([text, fields]) => {
    const changed = new Rules({ ...rules, ...fields });
    return changed.equals(rules) ? [] : [[rulesName(text), changed]];
  });
}

/** @param {Rules} rules */
function boardOf(rules) {
  return picture(Position.start(rules), { label: rulesName(rules) });
}

/** @param {Rules} initial @param {(rules: Rules) => unknown} choose @param {AbortSignal} signal */
function editRules(initial, choose, signal) {
  const [form, preview] = [h("div"), h("div", { class: "lab-preview" })];
  const rows = h("input", {
    name: "rows",
    placeholder: "3-4-5",
    maxlength: 40,
    autocomplete: "off",
  });
  const refusal = complaint();
  let chosen = initial;

  /** @param {Rules} rules */
  function show(rules) {
    chosen = rules;
    setChildren(preview, boardOf(rules));
  }

  /** @param {Rules} rules */
  function fillForm(rules) {
    const fields = rulesFields(
      `${rules}`,
      (text) => {
        [rows.value, refusal.textContent] = ["", ""];
        show(Rules.parse(text));
      },
      ["2", "2v1", "2v2"],
    );
    fields.element.querySelector("details")?.setAttribute("open", "");
    setChildren(form, fields.element);
    show(rules);
  }

  /** Take the typed board, and give the reason if it is not allowed. */
  function takeRows() {
    refusal.textContent = "";
    try {
      // A phone's keypad makes spaces, commas or bare digits easier than dashes.
      const typed = rows.value.normalize("NFKC").trim();
      const parts = /^\d+$/.test(typed) ? [...typed] : typed.split(/[\s,.、。]+(?=\d)/);
      const board = typed ? Board.parse(/-/.test(typed) ? typed : parts.join("-")) : chosen.board;
      if (!board.equals(chosen.board)) fillForm(new Rules({ ...chosen, board, wood: null }));
      return "";
    } catch (error) {
      return errorText(error);
    }
  }

  function apply() {
    const reason = takeRows();
    if (!reason) return choose(chosen);
    refusal.textContent = reason;
    refusal.scrollIntoView({ block: "nearest" });
  }

  rows.addEventListener("input", takeRows);
  rows.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && !event.isComposing && apply(),
  );
  fillForm(initial);
  openDialog({
    title: t("change.title"),
    body: [preview, form, field(t("rows"), rows), refusal],
    actions: [button(t("apply"), apply, { kind: "primary", "data-action": "apply" })],
    signal,
  });
}
