/** The fields that choose a rule set and its options. */

import { h } from "../lib/dom.js";
import { Board, Rules, STANDARD_BOARD } from "../rules/index.js";
import { checkbox, field, select, setChoices } from "./controls.js";
import { t } from "./messages.js";

const NAMES = /** @type {const} */ (["2025-01", "2025-06", "2023"]);
const BOARDS = ["2-3-2", "3-4-3", "4-3-4", "4-5-4", "2-3-4-3-2", "5-6-5", "3-4-5-4-3"];

/** Simultaneous play is for two, so it is one of these choices. */
const LINEUPS = /** @type {const} */ (["2", "2v1", "2v2", "3", "together"]);

/** @typedef {typeof LINEUPS[number]} LineupChoice */

/**
 * @param {string} text
 * @param {(rules: string) => unknown} [onChange]
 * @param {readonly LineupChoice[]} [lineups] those that the form's screen can take
 */
export function rulesFields(text, onChange, lineups = LINEUPS) {
  const initial = Rules.parse(text);
  const ways = lineups.map((each) => [each, t(`setup.players.${each}`)]);
  const players = select(ways, initial.together ? "together" : initial.players, undefined, {
    name: "players",
  });
  const about = h("span", { class: "muted small" });
  const lineup = h("div", { class: "field" }, field(t("setup.players"), players), about);
  const sudden = checkbox(t("setup.sudden"), initial.suddenDeath);
  const names = NAMES.map((each) => [each, t(`setup.${each}`)]);
  const name = select(names, initial.name, undefined, { name: "rules" });
  const boards = [...new Set([...BOARDS, String(initial.board)])].map(boardChoice);
  const board = select(boards, String(initial.board), () => fitBoard(), { name: "board" });
  const [wood, steps] = ["wood", "steps"].map((each) => select([], "", undefined, { name: each }));
  const early = checkbox(t("setup.early"), initial.earlyCapture);
  const blocked = checkbox(t("setup.blocked"), !initial.through);
  const pair = h("div", { class: "field-pair" }, field(t("setup.bridges"), wood));
  const meaning = h("span", { class: "muted small" });
  const named = h("div", { class: "field" }, field(t("setup.rules"), name), meaning);
  const variants = h(
    "details",
    { class: "disclosure", open: initial.unofficial },
    h("summary", null, t("setup.variants")),
    h(
      "div",
      { class: "stack" },
      lineup,
      sudden,
      field(t("setup.board"), board),
      field(t("setup.steps"), steps),
      blocked,
      h("p", { class: "muted small" }, t("setup.variants.text")),
    ),
  );
  const element = h("div", { class: "stack" }, named, early, pair, variants);

  /** Another board has another usual supply. @param {number} [chosenWood] */
  function fitBoard(chosenWood, chosenSteps = steps.value) {
    const { slots, islands, wood: usual } = Board.parse(board.value);
    const supplies = Array.from({ length: slots.length + 1 }, (_, count) => [
      `${count}`,
      t("setup.supply", { wood: count, iron: slots.length - count }),
    ]);
    setChoices(wood, supplies, `${chosenWood}`, `${usual}`);
    const limits = Array.from({ length: islands.length - 1 }, (_, count) =>
      count ? [`${count}`, `${count}`] : ["", t("setup.steps.none")],
    );
    setChoices(steps, limits, chosenSteps, "");
  }

  function read() {
    const ticked = (/** @type {HTMLElement} */ box) => Boolean(box.querySelector(":checked"));
    const rules = new Rules({
      name: name.value,
      board: board.value,
      wood: Number(wood.value),
      earlyCapture: !early.hidden && ticked(early),
      steps: Number(steps.value) || null,
      through: !ticked(blocked),
      players: players.value === "together" ? "2" : players.value,
      suddenDeath: !sudden.hidden && ticked(sudden),
      together: players.value === "together",
    });
    return String(rules);
  }

  function refresh() {
    const way = lineups[players.selectedIndex];
    about.textContent = way === "2" ? "" : t(`setup.players.${way}.text`);
    sudden.hidden = !way.includes("v");
    meaning.textContent = t(`setup.${NAMES[name.selectedIndex]}.text`);
    // It means something only where building is compulsory.
    early.hidden = new Rules({ name: name.value }).compulsoryBridges === 0;
  }

  element.addEventListener("change", () => {
    refresh();
    onChange?.(read());
  });
  fitBoard(initial.wood, `${initial.steps}`);
  refresh();
  return { element, pair, lineup, read };
}

/** @param {string} rows */
function boardChoice(rows) {
  const board = Board.parse(rows);
  const key = board.equals(STANDARD_BOARD) ? "setup.board.usual" : "setup.board.other";
  return [rows, t(key, { rows, count: board.islands.length })];
}
