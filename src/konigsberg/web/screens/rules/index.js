/** The rules in pictures. Each example is really played, so no picture can break them. */

import "./rules.css";
import { picture } from "../../board/picture.js";
import { t as variantText } from "../../course/variant-messages.js";
import { VARIANTS } from "../../course/variants.js";
import { h } from "../../lib/dom.js";
import { link, setTitle } from "../../lib/router.js";
import { Game, Position } from "../../rules/index.js";
import { linkButton } from "../../ui/controls.js";
import { sectionTabs } from "../../ui/sections.js";
import { credit, variantLink } from "../../ui/variants.js";
import { t } from "./messages.js";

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
export function mount({ root, params }) {
  setTitle(t("title"));
  const pictures = EXAMPLES.map(figure);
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
  const unofficial = variants();
  unofficial.open = params.has("variants");
  root.append(
    h(
      "div",
      { class: "page rules" },
      sectionTabs("rules"),
      h("div", { class: "row rules-head" }, h("h1", null, t("title")), learn),
      h("p", null, t("aim")),
      h("ol", { class: "rules-pictures" }, pictures),
      h("div", { class: "grid" }, notes),
      unofficial,
    ),
  );
  if (unofficial.open) unofficial.scrollIntoView();
}

/** @param {typeof EXAMPLES[number]} example */
function figure(example) {
  const game = new Game("start" in example ? example.start : null, example.moves);
  const label = t(example.name);
  const shown =
    "done" in example
      ? picture(game, { label })
      : picture(game.positions[game.moves.length - 1], {
          label,
          walk: game.moves.at(-1),
          tone: "shown",
        });
  return h(
    "li",
    { class: "card" },
    shown,
    h("h2", null, t(example.name)),
    h("p", null, t(`${example.name}.text`)),
  );
}

/** They stay folded, after the designer's rules. */
function variants() {
  const cards = VARIANTS.map((variant) => {
    const { name, rules } = variant;
    const label = variantText(`${name}.title`);
    const game = new Game(Position.start(rules), name === "together" ? ["DEF+GF"] : []);
    const ways = [
      linkButton(variantText("learn"), link("learn", { variant: name }), { icon: "learn" }),
      linkButton(variantText("play"), variantLink(variant), { icon: "play" }),
    ];
    const words = [h("h2", null, label), h("p", null, variantText(`${name}.text`))];
    return h(
      "li",
      { class: "card" },
      picture(game, { label }),
      words,
      h("div", { class: "row" }, ways),
    );
  });
  return h(
    "details",
    { class: "rules-variants" },
    h("summary", null, variantText("title")),
    h("div", { class: "stack" }, credit(), h("ul", { class: "rules-pictures" }, cards)),
  );
}
