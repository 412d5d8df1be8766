/** The verdict on a change of rules, and the example games, in words. */

import { picture } from "../../board/picture.js";
import { examplesOf, examplesOpen } from "../../lab/examples.js";
import { balanceOf, findingsOf } from "../../lab/verdict.js";
import { h } from "../../lib/dom.js";
import { openGame } from "../../lib/query.js";
import { gameParams, link } from "../../lib/router.js";
import { errorText, outcomeText, sideName } from "../../lib/words.js";
import { linkButton } from "../../ui/controls.js";
import { t } from "./messages.js";
import { card, meanText, note, roleName, signLabel, tag } from "./parts.js";

/** @typedef {import("../../lab/inquiry.js").Inquiry} Inquiry */
/** @typedef {import("../../lab/examples.js").Example} Example */
/** @typedef {import("./parts.js").Display} Display */

/** @type {Record<string, string | undefined>} */
const NOTICES = { gained: "good", lost: "bad" };
const TONES = /** @type {const} */ (["gain", "cost", "neutral"]);

/** @param {Inquiry[]} pair @param {Display} display */
export function verdictCard(pair, display) {
  const [before, after] = pair;
  const headline = display.live(
    h("div", { role: "status" }),
    () => balanceOf(before, after),
    (balance) => {
      const key = balance ?? (before.exact && after.exact ? "unknown" : "unsolvable");
      const [was, is] = pair.map((each) => sideName(Number(each.sign()), each.rules));
      const sentence = t(`verdict.${key}`, { was, is });
      return h("p", { class: `notice lab-headline ${NOTICES[key] ?? ""}` }, sentence);
    },
  );
  const findings = display.live(
    h("div", { class: "stack" }),
    () => ({ found: findingsOf(before, after), open: !pair.every((each) => each.complete) }),
    ({ found, open }) => [
      ...TONES.map((tone) => {
        const items = found.filter((each) => each.tone === tone).map(findingItem);
        const inHeadline = balanceOf(before, after) === (tone === "gain" ? "gained" : "lost");
        if (!items.length && (open || inHeadline || tone === "neutral")) return null;
        const list = items.length ? h("ul", null, items) : note(t("none"));
        return h("div", { "data-tone": tone }, h("h3", null, t(tone)), list);
      }),
      note(t(open ? "verdict.open" : "verdict.text")),
    ],
  );
  return card("verdict", t("verdict"), headline, !before.plain.equals(after.plain) && findings);
}

/** @param {import("../../lab/verdict.js").Finding} finding */
function findingItem({ measure, tone, figures, totals, exact }) {
  const [was, is] = figures.map((figure, index) =>
    exact ? `${figure}/${totals[index]}` : meanText(measure, figure),
  );
  const source = tag(exact ? t("exact") : `${t("sampled")} · ${t("games", { count: totals[0] })}`);
  const evidence = [
    t("labelled", { label: t(measure), text: `${was}\u00a0→\u00a0${is} ` }),
    source,
  ];
  const meaning = `${measure}.${tone}`;
  return h("li", null, t.has(meaning) ? [t(meaning), note(evidence)] : evidence);
}

/** @param {Inquiry[]} pair @param {Display} display */
export function examplesCard(pair, display) {
  if (pair[0].plain.equals(pair[1].plain)) return null;
  const examples = display.live(
    h("div", { class: "lab-columns" }),
    () => ({ found: examplesOf(pair), open: examplesOpen(pair) }),
    ({ found, open }) => [
      ...found.map((example) => exampleFigure(pair, example)),
      open ? note(t("examples.open")) : !found.length && note(t("examples.none")),
    ],
  );
  return card("examples", t("examples"), examples);
}

/** @param {Inquiry[]} pair @param {Example} example */
function exampleFigure(pair, example) {
  const { kind, own, shared, move } = example;
  const { game } = openGame({ rules: `${pair[own].rules}`, moves: shared });
  const title = t(`example.${kind}`, { move, number: shared.length + 1, role: roleName(own) });
  const walk = move || example.sequels[own]?.moves[0];
  return h(
    "article",
    { class: "stack lab-example" },
    h("h3", null, title),
    picture(game.position, { label: title, walk, tone: "shown" }),
    pair.map((inquiry, index) => sequelBlock(inquiry, index, example)),
  );
}

/** @param {Inquiry} inquiry @param {number} index @param {Example} example */
function sequelBlock(inquiry, index, { shared, move, sequels }) {
  const sequel = sequels[index];
  if (!sequel) return null;
  const line = { rules: `${inquiry.rules}`, moves: sequel.moves };
  const { game } = openGame(line);
  const fault = move ? game.positions[shared.length]?.fault(move) : null;
  const ending = game.outcome && outcomeText(game.result, game.outcome.reason, game.rules);
  const moves = sequel.moves.map((each, ply) =>
    h(move && ply === shared.length ? "mark" : "span", null, each),
  );
  const href = link("analysis", { ...gameParams(line), ply: shared.length + (move ? 1 : 0) });
  const result =
    sequel.sign === "?" ? tag(t("example.sampled")) : signLabel(sequel.sign, game.rules);
  return h(
    "div",
    { class: "lab-sequel" },
    h(
      "div",
      { class: "row" },
      h("p", null, t("labelled", { label: roleName(index), text: "" }), result),
      linkButton(t("replay"), href, { icon: "start" }),
    ),
    fault && note(t("example.refused", { reason: errorText(fault) })),
    h("p", { class: "notation small" }, moves, !ending && "…"),
    ending && note(ending),
  );
}
