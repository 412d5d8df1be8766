/** The lab's figures, its table of wood supplies and its map of starts. */

import { fill, h } from "../../lib/dom.js";
import { gameParams, link } from "../../lib/router.js";
import { t } from "./messages.js";
import { card, meanText, note, roleName, signText, tag } from "./parts.js";

/** @typedef {import("../../lab/inquiry.js").Inquiry} Inquiry */
/** @typedef {import("./parts.js").Display} Display */

/** The pawns' own shapes, so that colour is not the only clue. @type {Record<string, string>} */
const MARKS = { 1: "■", "=": "=", 2: "●", "?": "?" };
const EXACT = /** @type {const} */ (["moves", "supplies", "starts"]);
const SAMPLED = /** @type {const} */ (["draws", "lead", "skill", "length"]);

/** @param {Inquiry[]} inquiries @param {Display} display */
export function figuresCard(inquiries, display) {
  /** @param {string} label @param {(inquiry: Inquiry) => string[]} read a figure and a remark */
  function row(label, read) {
    const cells = inquiries.map((inquiry) =>
      display.live(
        h("td"),
        () => read(inquiry),
        ([figure, remark]) => [figure, remark && note(remark)],
      ),
    );
    return h("tr", null, h("th", { scope: "row" }, label), cells);
  }

  /** @param {string} title @param {HTMLElement[]} rows */
  function group(title, rows) {
    const roles = inquiries.map((_, index) =>
      inquiries.length > 1 ? h("th", { scope: "col" }, roleName(index)) : h("td"),
    );
    return h("tbody", null, h("tr", null, h("th", null, tag(title)), roles), rows);
  }

  const exact = EXACT.map((part) => row(t(part), (inquiry) => exactFigure(inquiry, part)));
  const sampled = SAMPLED.map((name) => row(t(name), (inquiry) => sampledFigure(inquiry, name)));
  const groups = [group(t("exact"), exact), group(t("sampled"), sampled)];
  const table = h("table", { class: "lab-figures" }, groups);
  return card("figures", t("figures"), table, note(t("figures.text")));
}

/** @param {Inquiry} inquiry @param {typeof EXACT[number]} part */
function exactFigure(inquiry, part) {
  if (!inquiry.exact) return ["", t("unsolvable")];
  const { total, open, "=": drawn } = inquiry.tally(part);
  if (!total) return ["", t("unmapped")];
  if (open === total) return ["", t("unknown")];
  const count = part === "moves" ? inquiry.holding : drawn;
  return open ? [`≥ ${count}`, t("open", { count: open })] : [`${count} / ${total}`, ""];
}

/** @param {Inquiry} inquiry @param {typeof SAMPLED[number]} name */
function sampledFigure(inquiry, name) {
  const found = inquiry.measures[name];
  if (!found) return ["", t("unknown")];
  return [meanText(name, found.mean), t("games", { count: found.count })];
}

/** @param {Inquiry[]} inquiries @param {Display} display */
export function suppliesCard(inquiries, display) {
  return casesCard("supplies", inquiries, (inquiry) => {
    const cells = inquiry.supplies.map((each, wood) => {
      const label = t("supply", { wood, iron: each.position.rules.iron });
      return h("li", null, wood, cell(inquiry, each, label, display));
    });
    return h("ol", { class: "lab-supplies" }, cells);
  });
}

/** @param {Inquiry[]} inquiries @param {Display} display */
export function startsCard(inquiries, display) {
  return casesCard("starts", inquiries, (inquiry) => {
    const islands = [...inquiry.rules.board.islands];
    if (!inquiry.starts.length) return note(t("unmapped"));
    const rows = islands.map((cube) => {
      const own = inquiry.starts.filter(({ position }) => position.pawn(1) === cube);
      const cells = islands.map((cylinder) => {
        const found = own.find(({ position }) => position.pawn(2) === cylinder);
        return h(
          "td",
          null,
          found && cell(inquiry, found, t("start", { cube, cylinder }), display),
        );
      });
      return h("tr", null, h("th", { scope: "row" }, cube), cells);
    });
    const heads = islands.map((island) => h("th", { scope: "col" }, island));
    return h("table", { class: "lab-starts" }, h("tr", null, h("td"), heads), rows);
  });
}

/** @param {"supplies" | "starts"} name @param {Inquiry[]} inquiries @param {(inquiry: Inquiry) => HTMLElement} draw */
function casesCard(name, inquiries, draw) {
  const tables = inquiries.map((inquiry, index) =>
    h(
      "div",
      { class: "stack" },
      inquiries.length > 1 && h("h3", null, roleName(index)),
      inquiry.exact ? draw(inquiry) : note(t("unsolvable")),
    ),
  );
  const legend = ["1", "=", "2", undefined].map((sign) => {
    const mark = h("span", { class: "lab-cell", "data-sign": sign ?? "?" }, MARKS[sign ?? "?"]);
    return h("span", null, mark, signText(sign));
  });
  return card(
    name,
    t(`${name}.title`),
    note(t(`${name}.text`)),
    h("div", { class: "lab-columns" }, tables),
    h("p", { class: "row small lab-legend" }, legend),
  );
}

/** @param {Inquiry} inquiry @param {import("../../lab/cases.js").Case} which @param {string} label @param {Display} display */
function cell(inquiry, which, label, display) {
  const { position } = which;
  const href = link("analysis", gameParams({ rules: `${position.rules}`, start: `${position}` }));
  const own = position.equals(inquiry.start.position);
  const anchor = h("a", { class: "lab-cell", href, "aria-current": own });
  display.watch(
    () => inquiry.sign(which),
    (sign) => {
      const title = t("labelled", { label, text: signText(sign, position.rules) });
      fill(anchor, { "data-sign": sign ?? "?", "aria-label": title, title });
      anchor.textContent = MARKS[sign ?? "?"];
    },
  );
  return anchor;
}
