/** The part of a new-game form that chooses the rules and the start. */

import { sharedEngine } from "../engine/index.js";
import { childController, isAbort } from "../lib/abort.js";
import { h, setChildren } from "../lib/dom.js";
import { DEFAULT_RULES } from "../lib/query.js";
import { errorText, sideName } from "../lib/words.js";
import { Position, Rules } from "../rules/index.js";
import { button, field, select, setChoices } from "./controls.js";
import { t } from "./messages.js";
import { rulesFields } from "./rules-fields.js";

export { rulesFields };

/** @param {{rules?: string, start?: string, signal?: AbortSignal}} [initial] */
export function setupFields({ rules = DEFAULT_RULES, start, signal } = {}) {
  const given = start ? Position.parse(start, rules) : Position.start(rules);
  const starts = startFields(given);
  const ruleSet = rulesFields(rules, (chosen) => starts.setRules(Rules.parse(chosen)));
  const worth = worthButton(starts.read, signal);
  ruleSet.pair.append(starts.kind);
  ruleSet.pair.after(starts.islands);
  const element = h(
    "div",
    { class: "stack", onchange: worth.forget },
    ruleSet.element,
    worth.element,
  );
  return { element, read: () => ({ rules: ruleSet.read(), start: String(starts.read()) }) };
}

/** @param {Position} given */
function startFields(given) {
  let { rules } = given;
  const bare = given.bridges.size === 0 && given.turn === 1 && given.cube !== given.cylinder;
  const [kind, cube, cylinder] = ["start", "cube", "cylinder"].map((name) =>
    select([], "", refresh, { name }),
  );
  const pair = [cube, cylinder].map((control, index) =>
    field(t("setup.island", { side: sideName(index + 1) }), control),
  );
  const islands = h(
    "div",
    { class: "stack" },
    h("div", { class: "field-pair" }, pair),
    h("p", { class: "muted small" }, t("setup.unofficial")),
  );

  /** A set-up is offered only under rules that allow it. */
  function setUp() {
    try {
      return bare ? null : Position.parse(String(given), rules);
    } catch {
      return null;
    }
  }

  /** @param {Rules} chosen */
  function setRules(chosen) {
    rules = chosen;
    const kinds = /** @type {const} */ (["usual", "free", "given"]).slice(0, setUp() ? 3 : 2);
    const named = kinds.map((each) => [each, t(`setup.${each}`)]);
    setChoices(kind, named, kind.value, "usual");
    const letters = [...rules.board.islands].map((island) => [island, island]);
    setChoices(cube, letters, cube.value || given.cube, rules.board.start[0]);
    setChoices(cylinder, letters, cylinder.value || given.cylinder, rules.board.start[1]);
    refresh();
  }

  function refresh() {
    islands.hidden = kind.value !== "free";
    for (const option of cylinder.options) option.disabled = option.value === cube.value;
    if (cylinder.value === cube.value)
      cylinder.value = rules.board.start.replace(cube.value, "")[0];
  }

  function read() {
    if (kind.value === "free") return new Position({ pawns: cube.value + cylinder.value }, rules);
    return (kind.value === "given" && setUp()) || Position.start(rules);
  }

  setRules(rules);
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
      const side = sideName(value === "win" ? position.turn : 3 - position.turn);
      answer.textContent = value === "draw" ? t("setup.draw") : t("setup.win", { side });
    } catch (error) {
      if (!isAbort(error)) answer.textContent = errorText(error);
    }
  }

  const asker = button(t("setup.worth"), ask, { icon: "analysis" });
  return { element: h("div", { class: "row" }, asker, answer), forget };
}
