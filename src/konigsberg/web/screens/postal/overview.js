/** Starting a game by link, and the list of those that this browser knows. */

import { h, setChildren } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { outcomeText } from "../../lib/words.js";
import { forget, keep, keptGame, listKept } from "../../postal/kept.js";
import { gameOf, LONGEST_NAME, newLetter } from "../../postal/letter.js";
import { button, complaint, field, segmented } from "../../ui/controls.js";
import { t as gameWords } from "../../ui/game-messages.js";
import { sectionTabs } from "../../ui/sections.js";
import { setupFields } from "../../ui/setup-fields.js";
import { undoToast } from "../../ui/toast.js";
import { t } from "./messages.js";
import { linkTo, nameOf, pasteForm } from "./parts.js";

/** @param {import("../../lib/router.js").Screen} screen @param {string} [refusal] */
export function showOverview({ root, signal }, refusal) {
  const parts = [
    sectionTabs("postal"),
    h("h1", null, t("title")),
    complaint(refusal),
    h("p", { class: "muted" }, t("about")),
    gameList(),
    newGameForm(signal),
    pasteForm(),
  ];
  setChildren(root, h("div", { class: "page postal" }, parts));
}

/** @param {AbortSignal} signal */
function newGameForm(signal) {
  let side = 1;
  const [mine, theirs] = ["mine", "theirs"].map((name) =>
    h("input", { name, maxlength: LONGEST_NAME, autocomplete: "off" }),
  );
  const setup = setupFields({ signal, lineups: ["2", "2v1", "2v2"] });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const [first, second] = (side === 1 ? [mine, theirs] : [theirs, mine]).map((name) =>
      name.value.trim(),
    );
    const letter = newLetter({ ...setup.read(), first, second });
    keep(letter, side);
    navigate(linkTo(letter));
  };
  const sides = /** @type {const} */ (["1", "2"]).map((key) => [key, t(`side.${key}`)]);
  return h(
    "form",
    { class: "card stack", onsubmit },
    segmented(t("side"), sides, "1", (chosen) => {
      side = Number(chosen);
    }),
    h("div", { class: "field-pair" }, field(t("yourName"), mine), field(t("theirName"), theirs)),
    h(
      "details",
      { class: "disclosure" },
      h("summary", null, t("rules")),
      h("div", { class: "stack" }, setup.element, h("p", { class: "muted small" }, t("variants"))),
    ),
    button(t("start"), null, { type: "submit", kind: "primary", "data-action": "start" }),
  );
}

function gameList() {
  const list = h("section", { class: "stack" });

  /** @param {import("../../postal/kept.js").KeptGame} kept */
  function row(kept) {
    const { letter, side } = kept;
    const { outcome, position } = gameOf(letter);
    const turn = position.turn === side ? "turn.yours" : "turn.theirs";
    const state = outcome
      ? outcomeText(outcome.result, outcome.reason, letter.rules)
      : gameWords(turn, { side: nameOf(letter, position.turn) });
    const remove = () => {
      forget(letter.id);
      draw();
      undoToast(t("removed"), () => {
        const stored = keptGame(letter.id);
        stored.write(stored.read() ?? kept);
        draw();
      });
    };
    return h(
      "div",
      { class: "card postal-row" },
      h(
        "a",
        { href: linkTo(letter) },
        h("b", null, `${nameOf(letter, 1)} – ${nameOf(letter, 2)}`),
        h(
          "span",
          { class: "muted small" },
          state,
          " · ",
          t("moves", { count: letter.moves.length }),
        ),
      ),
      button(t("remove"), remove, { icon: "trash", iconOnly: true, kind: "quiet" }),
    );
  }

  function draw() {
    const games = listKept();
    list.hidden = games.length === 0;
    setChildren(list, h("h2", null, t("yours")), games.map(row));
  }

  draw();
  return list;
}
