/** The rules in pictures. The server plays each example, so no picture can break them. */

import { picture } from "../../board/index.js";
import { getState } from "../../lib/api.js";
import { h, useStyles } from "../../lib/dom.js";
import { link, setTitle } from "../../lib/router.js";
import { linkButton } from "../../ui/controls.js";
import { t } from "./messages.js";

await useStyles(import.meta.resolve("./rules.css"));

/** Each shows its last move about to be played, or with `done` the position after it. */
const EXAMPLES = /** @type {const} */ ([
  { name: "board", moves: [], done: true },
  { name: "walk", moves: ["DEFC"] },
  { name: "wood", moves: ["DEFC"], done: true },
  { name: "arrows", moves: ["DEFC", "GFED"] },
  { name: "iron", moves: ["DABCFGJIE", "GCBFIH", "EAD"], done: true },
  { name: "capture", start: "DG/1/DE,EF,FG/-", moves: ["DEFG"] },
  { name: "pass", start: "DG/1/DE,EF/-", moves: ["DEFGJ"] },
  { name: "trap", moves: ["DABCFGJIEH", "GCBFIHED"], done: true },
]);
const NOTES = /** @type {const} */ (["draws", "sets", "readings"]);

/** @param {import("../../lib/router.js").Screen} screen */
export async function mount({ root, signal }) {
  setTitle(t("title"));
  const states = await Promise.all(EXAMPLES.map((example) => getState(example, signal)));
  const pictures = EXAMPLES.map((example, index) => figure(example, states[index]));
  const notes = NOTES.map((name) =>
    h(
      "section",
      { class: "card stack" },
      h("h2", null, t(name)),
      t(`${name}.text`)
        .split("\n")
        .map((line) => h("p", null, line)),
    ),
  );
  const learn = linkButton(t("learn"), link("learn"), { icon: "learn", kind: "primary" });
  root.append(
    h(
      "div",
      { class: "page rules" },
      h("div", { class: "row rules-head" }, h("h1", null, t("title")), learn),
      h("p", null, t("aim")),
      h("ol", { class: "rules-pictures" }, pictures),
      h("div", { class: "grid" }, notes),
    ),
  );
}

/** @param {typeof EXAMPLES[number]} example @param {import("../../lib/api.js").State} state */
function figure(example, { positions, moves, reason }) {
  const done = "done" in example;
  const options = {
    label: t(example.name),
    walk: moves.at(-1),
    tone: done ? "last" : "shown",
    trapped: reason === "trapped",
  };
  return h(
    "li",
    { class: "card" },
    picture(positions[positions.length - (done ? 1 : 2)], options),
    h("h2", null, t(example.name)),
    h("p", null, t(`${example.name}.text`)),
  );
}
