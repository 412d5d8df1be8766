/** The daily puzzle, and progress by kind and grade. */

import { parsePosition, picture } from "../../board/index.js";
import { h } from "../../lib/dom.js";
import { link, remount, setTitle } from "../../lib/router.js";
import { sideName } from "../../lib/words.js";
import { button, linkButton } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { t } from "./messages.js";
import { dailyRun, forgetProgress, isSolved, KINDS, nextPuzzle, readMarks } from "./progress.js";

/** @typedef {import("./progress.js").Puzzle} Puzzle */
/** @typedef {ReturnType<typeof readMarks>} Marks */

/** @param {import("../../lib/router.js").Screen} screen @param {Puzzle[]} puzzles @param {Puzzle} daily */
export function showOverview({ root }, puzzles, daily) {
  setTitle(t("title"));
  const marks = readMarks();
  const clean = puzzles.filter(({ id }) => marks[id] === "clean").length;
  const summary = t("summary", { ...tally(puzzles, marks), clean });
  const forget = async () => {
    if (!(await confirmDialog(t("forget"), t("forget.text"), t("forget")))) return;
    forgetProgress();
    remount();
  };
  root.append(
    h(
      "div",
      { class: "page" },
      h("div", null, h("h1", null, t("title")), h("p", { class: "muted" }, summary)),
      dailyCard(daily),
      h(
        "div",
        { class: "grid" },
        KINDS.map((kind) => kindCard(kind, puzzles, marks)),
      ),
      h("p", { class: "muted small" }, t("grades")),
      Object.keys(marks).length > 0 &&
        h("div", null, button(t("forget"), forget, { icon: "trash", kind: "quiet" })),
    ),
  );
}

/** @param {Puzzle} puzzle */
export function taskOf({ kind, position }) {
  const { turn } = parsePosition(position);
  return t(`${kind}.task`, { side: sideName(turn), opponent: sideName(3 - turn) });
}

/** @param {number} grade */
export function stars(grade) {
  const label = t("grade", { grade });
  return h("span", { class: "puzzle-stars", role: "img", "aria-label": label }, "★".repeat(grade));
}

/** @param {Puzzle[]} puzzles @param {Marks} marks */
function tally(puzzles, marks) {
  return { solved: puzzles.filter(({ id }) => isSolved(marks[id])).length, total: puzzles.length };
}

/** @param {Puzzle} daily */
function dailyCard(daily) {
  const { today, length } = dailyRun();
  const address = link("puzzles", { id: daily.id });
  return h(
    "section",
    { class: "card puzzle-daily" },
    picture(daily.position, { label: t("daily.board") }),
    h(
      "div",
      { class: "stack" },
      h("h2", null, t("daily")),
      h("p", null, taskOf(daily), " ", stars(daily.grade)),
      today && h("p", { class: "tone-win" }, t("daily.solved")),
      length > 0 && h("p", { class: "muted" }, t("daily.run", { length })),
      today
        ? linkButton(t("daily.again"), address)
        : linkButton(t("daily.solve"), address, { kind: "primary" }),
    ),
  );
}

/** @param {Puzzle["kind"]} kind @param {Puzzle[]} all @param {Marks} marks */
function kindCard(kind, all, marks) {
  const puzzles = all.filter((puzzle) => puzzle.kind === kind);
  const { solved, total } = tally(puzzles, marks);
  /** @type {(group: Puzzle[], grade?: number) => string} */
  const into = (group, grade) =>
    link("puzzles", { id: (nextPuzzle(group) ?? group[0]).id, kind, grade });
  const grades = [...new Set(puzzles.map(({ grade }) => grade))].sort().map((grade) => {
    const group = puzzles.filter((puzzle) => puzzle.grade === grade);
    const count = tally(group, marks);
    const attributes = { href: into(group, grade), class: count.solved === count.total && "full" };
    return h("a", attributes, stars(grade), h("span", null, `${count.solved}/${count.total}`));
  });
  return h(
    "section",
    { class: "card stack puzzle-kind", "data-kind": kind },
    h("h2", null, t(`${kind}.title`)),
    h("p", { class: "muted" }, t(`${kind}.about`)),
    h("progress", { value: solved, max: total, "aria-label": t("solvedOf", { solved, total }) }),
    h("div", { class: "puzzle-grades" }, grades),
    total > 0 && linkButton(t(solved ? "continue" : "start"), into(puzzles), { icon: "next" }),
  );
}
