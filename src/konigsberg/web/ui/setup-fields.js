/** The part of a new-game form that chooses the rules and the start. */

import fairest from "../../lab/variants/fairest.json" with { type: "json" };
import { sharedEngine } from "../engine/index.js";
import { childController, isAbort } from "../lib/abort.js";
import { h, setChildren } from "../lib/dom.js";
import { sentences } from "../lib/i18n.js";
import { DEFAULT_RULES } from "../lib/query.js";
import { errorText, pawnName, sideName } from "../lib/words.js";
import { GONE, Position, Rules } from "../rules/index.js";
import { button, field, select, setChoices } from "./controls.js";
import { t } from "./messages.js";
import { rulesFields } from "./rules-fields.js";

export { rulesFields };

/**
 * @param {object} [initial]
 * @param {string} [initial.rules]
 * @param {string} [initial.start]
 * @param {AbortSignal} [initial.signal]
 * @param {(rules: string) => unknown} [initial.onChange]
 * @param {Parameters<typeof rulesFields>[2]} [initial.lineups]
 */
export function setupFields({ rules = DEFAULT_RULES, start, signal, onChange, lineups } = {}) {
  const worth = worthButton(() => fields.starts.read(), signal);
  const note = h("span", { class: "muted small", role: "status" });
  const taker = button(t("setup.fairest"), takeFairest, { "data-action": "fairest" });
  const preset = h("div", { class: "field" }, taker, note);
  const element = h("div", { class: "stack", onchange: refresh });
  let fields = fill(start ? Position.parse(start, rules) : Position.start(rules));
  refresh();

  /** @param {Position} given */
  function fill(given) {
    const starts = startFields(given);
    const follow = (/** @type {string} */ chosen) => {
      starts.setRules(Rules.parse(chosen));
      onChange?.(chosen);
    };
    const ruleSet = rulesFields(`${given.rules}`, follow, lineups);
    ruleSet.pair.append(starts.kind);
    ruleSet.pair.after(starts.islands);
    ruleSet.lineup.after(preset);
    setChildren(element, ruleSet.element, worth.element);
    return { starts, ruleSet };
  }

  function takeFairest() {
    fields = fill(Position.parse(fairest.start, fairest.rules));
    refresh();
    onChange?.(fairest.rules);
    taker.focus();
  }

  function refresh() {
    const position = fields.starts.read();
    const taken = position.equals(Position.parse(fairest.start, fairest.rules));
    worth.forget();
    worth.element.hidden = !position.rules.solvable;
    preset.hidden = position.rules.players !== "2v1";
    note.textContent = taken
      ? sentences(t("setup.fairest.taken"), worthText(position, fairest.value))
      : t("setup.fairest.text");
  }

  const read = () => ({ rules: fields.ruleSet.read(), start: String(fields.starts.read()) });
  return { element, read };
}

/** @param {Position} given */
function startFields(given) {
  let { rules } = given;
  const bare =
    given.bridges.size === 0 && given.place === 1 && !given.outcome && !given.pawns.includes(GONE);
  const kind = select([], "", refresh, { name: "start" });
  const places = ["cube", "cylinder", "pyramid", "sphere"].map((name) =>
    select([], "", refresh, { name }),
  );
  const labelled = places.map((control, index) =>
    field(t("setup.island", { side: pawnName(index + 1) }), control),
  );
  const islands = h(
    "div",
    { class: "stack" },
    h("div", { class: "field-pair" }, labelled),
    h("p", { class: "muted small" }, t("setup.unofficial")),
  );
  const used = () => places.slice(0, rules.start.length);

  /** A set-up is offered only under rules that allow it. @param {string} text */
  function allowed(text) {
    try {
      return Position.parse(text, rules);
    } catch {
      return null;
    }
  }

  /** @param {Rules} chosen @param {string} [pawns] where they start; by default, where they did */
  function setRules(
    chosen,
    pawns = used()
      .map((control) => control.value)
      .join(""),
  ) {
    rules = chosen;
    const kinds = /** @type {const} */ (["usual", "free", "given"]).slice(
      0,
      !bare && allowed(`${given}`) ? 3 : 2,
    );
    const named = kinds.map((each) => [each, t(`setup.${each}`)]);
    setChoices(kind, named, kind.value, "usual");
    const letters = [...rules.board.islands].map((island) => [island, island]);
    const kept = pawns.length === rules.start.length ? pawns : rules.start;
    for (const [index, control] of used().entries())
      setChoices(control, letters, kept[index], rules.start[index]);
    refresh();
  }

  /** No pawn may take the island of an earlier one. */
  function refresh() {
    islands.hidden = kind.value !== "free";
    for (const [index, each] of labelled.entries()) each.hidden = index >= rules.start.length;
    let taken = "";
    for (const control of used()) {
      for (const option of control.options) option.disabled = taken.includes(option.value);
      if (taken.includes(control.value))
        control.value = [...rules.start].find((island) => !taken.includes(island)) ?? "";
      taken += control.value;
    }
  }

  function read() {
    const free = `${used()
      .map((control) => control.value)
      .join("")}/1/-/-`;
    return (
      (kind.value !== "usual" && allowed(kind.value === "free" ? free : `${given}`)) ||
      Position.start(rules)
    );
  }

  setRules(rules, given.pawns);
  if (!given.equals(Position.start(rules))) kind.value = bare ? "free" : "given";
  refresh();
  return { kind: field(t("setup.start"), kind), islands, read, setRules };
}

/** @param {() => Position} read @param {AbortSignal} [signal] */
function worthButton(read, signal) {
  const answer = h("span", { role: "status", class: "setup-worth" });
  let asking = new AbortController();

  function forget() {
    asking.abort();
    setChildren(answer);
  }

  async function ask() {
    forget();
    asking = childController(signal);
    answer.textContent = t("setup.solving");
    try {
      const position = read();
      const value = await sharedEngine().value(position, { signal: asking.signal });
      answer.textContent = worthText(position, value);
    } catch (error) {
      if (!isAbort(error)) answer.textContent = errorText(error);
    }
  }

  const asker = button(t("setup.worth"), ask, { icon: "analysis" });
  return { element: h("div", { class: "row" }, asker, answer), forget };
}

/** @param {Position} position @param {string} value for the side to move */
function worthText({ turn, rules }, value) {
  const side = sideName(value === "win" ? turn : 3 - turn, rules);
  return value === "draw" ? t("setup.draw") : t("setup.win", { side });
}
