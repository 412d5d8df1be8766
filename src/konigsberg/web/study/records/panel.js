/** The record behind the board: the study's name, the players, and the comment on a move. */

import "./records.css";
import { h } from "../../lib/dom.js";
import { pawnName } from "../../lib/words.js";
import { SEAT_TAGS } from "../../records/format.js";
import { field, select, setChoices } from "../../ui/controls.js";
import { playersIn } from "../tree/tree.js";
import { t } from "./messages.js";

/** @typedef {import("../library/study.js").Study} Study */

const SHOWN_ELSEWHERE = [...SEAT_TAGS, "Rules", "Position", "Result", "Termination"];
// A list of thousands would hold the page up while it is laid out.
const GROUP = 100;
const MARKS = ["", "!", "!!", "!?", "?!", "?", "??"];

/** @param {Study} study @param {() => void} onEdit */
export function recordPanel(study, onEdit) {
  const { tree, node } = study;

  /**
   * Saving may bring in what another tab wrote, so the field then shows what stands.
   * @param {string} label
   * @param {HTMLInputElement | HTMLTextAreaElement} input
   * @param {Record<string, any>} owner
   * @param {string} key
   */
  const bound = (label, input, owner, key) => {
    input.value = owner[key] ?? "";
    input.addEventListener("input", () => {
      owner[key] = input.value;
      if (!input.value && owner === tree.tags) delete owner[key];
      onEdit();
      if (input.value !== (owner[key] ?? "")) input.value = owner[key] ?? "";
    });
    return field(label, input);
  };
  const line = () => h("input", { type: "text", autocomplete: "off" });
  const lines = () => h("textarea", { rows: 2 });

  const { move } = node;
  // Elsewhere a record cannot tell a comment before a move from one after the move before.
  const takesIntro = node.intro !== "" || node.branch() === node;
  const marks = MARKS.map((each) => [each, each || t("noMark")]);
  const mark = select(marks, node.mark, (chosen) => {
    node.mark = chosen;
    onEdit();
  });
  const facts = Object.entries(tree.tags).filter(([tag]) => !SHOWN_ELSEWHERE.includes(tag));
  return h(
    "div",
    { class: "stack study-record" },
    takesIntro && bound(t("commentBefore", { move }), lines(), node, "intro"),
    h(
      "div",
      { class: "study-fields study-annotation" },
      bound(move ? t("commentOn", { move }) : t("commentOnGame"), lines(), node, "comment"),
      node.parent && field(t("mark"), mark),
    ),
    bound(t("name"), line(), study, "name"),
    h(
      "div",
      { class: "study-fields" },
      tree.start.rules.lineup.pawns.map((pawn) =>
        bound(pawnName(pawn), line(), tree.tags, SEAT_TAGS[pawn - 1]),
      ),
    ),
    facts.length > 0 &&
      h("p", { class: "muted" }, facts.map((fact) => fact.join(": ")).join(" · ")),
    h("p", { class: "muted" }, t("kept")),
  );
}

/** The choice among the games of a file. Other hundreds than the open game's are one entry each. @param {Study} study @param {(index: number) => void} onChoose */
export function gameChoice({ records, index }, onChoose) {
  /** @param {number} open */
  const choices = (open) =>
    records.flatMap((record, at) => {
      if (at - (at % GROUP) === open - (open % GROUP)) return [[`${at}`, gameLabel(record, at)]];
      return at % GROUP ? [] : [[`${at}`, `${at + 1}–${Math.min(at + GROUP, records.length)}…`]];
    });
  const choice = select(choices(index), `${index}`, (chosen) => {
    setChoices(choice, choices(Number(chosen)), chosen);
    onChoose(Number(chosen));
  });
  return field(t("game", { count: records.length }), choice);
}

/** @param {Study["records"][number]} record @param {number} index */
function gameLabel({ tags, result, position }, index) {
  const players = playersIn(tags)
    .slice(0, position.indexOf("/"))
    .map((name, at) => name || pawnName(at + 1))
    .join(" – ");
  return `${index + 1}. ${players}${result === "*" ? "" : ` (${result})`}`;
}
