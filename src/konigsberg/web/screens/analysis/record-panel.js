// The record behind the board: its players, the comment on a move, and the ways to take it away.

import { getState } from "../../lib/api.js";
import { copyText, download, h } from "../../lib/dom.js";
import { gameParams } from "../../lib/router.js";
import { errorText, rulesName, sideName } from "../../lib/words.js";
import { button, field, select } from "../../ui/controls.js";
import { downloadDiagram, writeRecords } from "../../ui/export.js";
import { t as exporting } from "../../ui/export-messages.js";
import { toast } from "../../ui/toast.js";
import { t } from "./record-messages.js";

const SHOWN_ELSEWHERE = ["First", "Second", "Rules", "Position", "Result", "Termination"];
const MARKS = ["", "!", "!!", "!?", "?!", "?", "??"];

/**
 * @param {import("./study.js").Study} study
 * @param {object} host
 * @param {AbortSignal} host.signal
 * @param {() => void} host.onEdit
 * @param {() => string} host.walk The legal walk being traced, if any.
 */
export function recordPanel(study, { signal, onEdit, walk }) {
  const { tree, node } = study;
  /** @type {(label: string, part: "intro" | "comment") => HTMLElement} */
  const commentField = (label, part) => {
    const input = h("textarea", { rows: 2 });
    input.value = node[part];
    input.addEventListener("input", () => {
      node[part] = input.value;
      onEdit();
    });
    return field(label, input);
  };
  // Elsewhere a record cannot tell a comment before a move from one after the move before.
  const takesIntro = node.intro !== "" || node.branch() === node;
  const mark = select(
    MARKS.map((each) => [each, each || t("noMark")]),
    node.mark,
    (chosen) => {
      node.mark = chosen;
      onEdit();
    },
  );

  /** @type {(tag: string, side: 1 | 2) => HTMLElement} */
  const nameField = (tag, side) => {
    const input = h("input", { type: "text", autocomplete: "off" });
    input.value = tree.tags[tag] ?? "";
    input.addEventListener("input", () => {
      if (input.value) tree.tags[tag] = input.value;
      else delete tree.tags[tag];
      onEdit();
    });
    return field(sideName(side), input);
  };

  /** @type {(label: string, work: () => Promise<unknown>, icon: "download" | "copy" | "image") => HTMLElement} */
  const action = (label, work, icon) =>
    button(label, () => work().catch((error) => toast(errorText(error), "bad")), { icon });

  /** @param {"svg" | "png" | "gif"} format */
  const diagram = async (format) => {
    const params =
      format === "gif"
        ? gameParams(tree.game(node.last()))
        : { ...gameParams(tree.game(node)), walk: walk() };
    await downloadDiagram("konigsberg", format, params, signal);
  };

  /** @param {string} text */
  const copy = async (text) => {
    toast(t((await copyText(text)) ? "copied" : "notCopied"));
  };

  const fileName = `${study.name.replace(/\.[^.]*$/, "") || "konigsberg"}.kgn`;
  const everyGame = () => study.records.with(study.index, tree.record());
  const facts = Object.entries(tree.tags).filter(([tag]) => !SHOWN_ELSEWHERE.includes(tag));
  return h(
    "div",
    { class: "stack study-record" },
    takesIntro && commentField(t("commentBefore", { move: node.move }), "intro"),
    h(
      "div",
      { class: "study-fields study-annotation" },
      commentField(
        node.parent ? t("commentOn", { move: node.move }) : t("commentOnGame"),
        "comment",
      ),
      node.parent && field(t("mark"), mark),
    ),
    h("div", { class: "study-fields" }, nameField("First", 1), nameField("Second", 2)),
    h(
      "p",
      { class: "muted" },
      [rulesName(tree.rules), ...facts.map((fact) => fact.join(": "))].join(" · "),
    ),
    h("h2", {}, t("save")),
    h(
      "div",
      { class: "row" },
      action(
        exporting("download"),
        async () => download(fileName, await writeRecords(everyGame(), signal)),
        "download",
      ),
      action(
        t("copyRecord"),
        async () => copy(await writeRecords([tree.record()], signal)),
        "copy",
      ),
      action(
        t("copyPosition"),
        async () => copy((await getState(tree.game(node), signal)).position),
        "copy",
      ),
      action(t("copyLink"), () => copy(location.href), "copy"),
    ),
    h("h2", {}, exporting("diagram")),
    h(
      "div",
      { class: "row" },
      action("SVG", () => diagram("svg"), "image"),
      action("PNG", () => diagram("png"), "image"),
      action("GIF", () => diagram("gif"), "image"),
    ),
    h("p", { class: "muted" }, t("diagramHint")),
  );
}

/**
 * The choice among the games of a file.
 * @param {import("./study.js").Study} study
 * @param {(index: number) => void} onChoose
 */
export function gameChoice({ records, index }, onChoose) {
  /** @type {[string, string][]} */
  const options = records.map(({ tags, result }, number) => {
    const players = `${tags.First || sideName(1)} – ${tags.Second || sideName(2)}`;
    return [String(number), `${number + 1}. ${players}${result === "*" ? "" : ` (${result})`}`];
  });
  const choice = select(options, String(index), (chosen) => onChoose(Number(chosen)));
  return field(t("game", { count: records.length }), choice);
}
