/** The part of a new-game form that chooses the rules and the start. */

import { ISLANDS, parsePosition } from "../board/position.js";
import { get, isAbort } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { DEFAULT_RULES, DEFAULT_START, gameParams } from "../lib/query.js";
import { errorText, sideName } from "../lib/words.js";
import { button, checkbox, field, select } from "./controls.js";
import { t } from "./messages.js";

const NAMES = /** @type {const} */ (["2025-01", "2025-06", "2023"]);
const BRIDGES = 19;
const USUAL_WOOD = "12";

/** @param {{rules?: string, start?: string, signal?: AbortSignal}} [initial] */
export function setupFields({ rules = DEFAULT_RULES, start = DEFAULT_START, signal } = {}) {
  const [ruleSet, starts] = [rulesFields(rules), startFields(start)];
  const read = () => ({ rules: ruleSet.read(), start: starts.read() });
  const worth = worthButton(read, signal);
  ruleSet.pair.append(starts.kind);
  const parts = [ruleSet.element, starts.islands, worth.element];
  return { element: h("div", { class: "stack", onchange: worth.forget }, parts), read };
}

/** The rule set and its options alone. @param {string} rules @param {(rules: string) => unknown} [onChange] */
export function rulesFields(rules, onChange) {
  const names = NAMES.map((each) => [each, t(`setup.${each}`)]);
  const name = select(names, rules.split(",")[0], undefined, { name: "rules" });
  const supplies = Array.from({ length: BRIDGES + 1 }, (_, wood) => [
    `${wood}`,
    t("setup.supply", { wood, iron: BRIDGES - wood }),
  ]);
  const chosenWood = /wood=(\d+)/.exec(rules)?.[1] ?? USUAL_WOOD;
  const wood = select(supplies, chosenWood, undefined, { name: "wood" });
  let early = rules.includes("early-capture=yes");
  const earlyBox = checkbox(t("setup.early"), early, (checked) => {
    early = checked;
  });
  const pair = h("div", { class: "field-pair" }, field(t("setup.bridges"), wood));
  const meaning = h("span", { class: "muted small" });
  const named = h("div", { class: "field" }, field(t("setup.rules"), name), meaning);
  const element = h("div", { class: "stack" }, named, earlyBox, pair);

  function read() {
    const options = [
      wood.value !== USUAL_WOOD && `wood=${wood.value}`,
      early && !earlyBox.hidden && "early-capture=yes",
    ];
    return [name.value, ...options].filter(Boolean).join(",");
  }

  function refresh() {
    meaning.textContent = t(`setup.${NAMES[name.selectedIndex] ?? NAMES[0]}.text`);
    // It means something only where building is compulsory.
    earlyBox.hidden = name.value === DEFAULT_RULES;
  }

  element.addEventListener("change", () => {
    refresh();
    onChange?.(read());
  });
  refresh();
  return { element, pair, read };
}

/** @param {string} start */
function startFields(start) {
  const pawns = parsePosition(start);
  const free = start.endsWith("/1/-/-");
  const kinds = [
    ["usual", t("setup.usual")],
    ["free", t("setup.free")],
    ...(free ? [] : [["given", t("setup.given")]]),
  ];
  const chosen = start === DEFAULT_START ? "usual" : kinds[kinds.length - 1][0];
  const kind = select(kinds, chosen, refresh, { name: "start" });
  const letters = [...ISLANDS].map((island) => [island, island]);
  const cube = select(letters, pawns.cube, refresh, { name: "cube" });
  const cylinder = select(letters, pawns.cylinder, refresh, { name: "cylinder" });
  const pair = [cube, cylinder].map((control, index) =>
    field(t("setup.island", { side: sideName(index + 1) }), control),
  );
  const islands = h(
    "div",
    { class: "stack" },
    h("div", { class: "field-pair" }, pair),
    h("p", { class: "muted small" }, t("setup.unofficial")),
  );

  function refresh() {
    islands.hidden = kind.value !== "free";
    for (const option of cylinder.options) option.disabled = option.value === cube.value;
    if (cylinder.value === cube.value) cylinder.value = cube.value === "G" ? "D" : "G";
  }

  function read() {
    if (kind.value === "free") return `${cube.value}${cylinder.value}/1/-/-`;
    return kind.value === "usual" ? DEFAULT_START : start;
  }

  refresh();
  return { kind: field(t("setup.start"), kind), islands, read };
}

/** @param {() => {rules: string, start: string}} read @param {AbortSignal} [signal] */
function worthButton(read, signal) {
  const answer = h("span", { role: "status", class: "setup-worth" });
  let asking = new AbortController();

  function forget() {
    asking.abort();
    answer.textContent = "";
  }

  async function ask() {
    forget();
    asking = new AbortController();
    answer.textContent = t("setup.solving");
    try {
      const { position, value } = await get("value", gameParams(read()), asking.signal);
      const { turn } = parsePosition(position);
      const side = sideName(value === "win" ? turn : 3 - turn);
      answer.textContent = value === "draw" ? t("setup.draw") : t("setup.win", { side });
    } catch (error) {
      if (!isAbort(error)) answer.textContent = errorText(error);
    }
  }

  signal?.addEventListener("abort", forget);
  const asker = button(t("setup.worth"), ask, { icon: "analysis" });
  return { element: h("div", { class: "row" }, asker, answer), forget };
}
