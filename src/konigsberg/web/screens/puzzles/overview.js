/** The ways into the puzzles: by rating, the day's, one's own mistakes, by idea and by kind. */

import { picture } from "../../board/picture.js";
import { IDEAS } from "../../course/lessons.js";
import { t as courseText } from "../../course/messages.js";
import { sharedEngine } from "../../engine/index.js";
import { isAbort } from "../../lib/abort.js";
import { h, setChildren } from "../../lib/dom.js";
import { link, remount, setTitle } from "../../lib/router.js";
import { errorText, rulesName } from "../../lib/words.js";
import { loadPuzzles, problemOf } from "../../puzzles/collection.js";
import { t } from "../../puzzles/messages.js";
import { ownPuzzles, searchGames } from "../../puzzles/mistakes.js";
import { addressOf, due, inSeries, nextPuzzle } from "../../puzzles/practice.js";
import {
  chosenRules,
  dailyRun,
  forgetProgress,
  isSolved,
  readProgress,
} from "../../puzzles/progress.js";
import { KINDS } from "../../puzzles/task.js";
import { stars, taskOf } from "../../puzzles/view.js";
import { button, field, linkButton, select } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";

/** @typedef {import("../../puzzles/collection.js").Puzzle} Puzzle */
/** @typedef {import("../../puzzles/practice.js").Series} Series */
/** @typedef {(series: Series, among?: Puzzle[]) => {solved: number, total: number, due: number, href: string}} Survey */

/** @param {import("../../lib/router.js").Screen} screen @param {Puzzle[]} puzzles @param {Puzzle} daily */
export async function showOverview({ root, signal }, puzzles, daily) {
  setTitle(t("title"));
  const progress = readProgress();
  /** @type {Survey} */
  const survey = (series, among = puzzles) => {
    const group = inSeries(among, series);
    const next = nextPuzzle(group, progress) ?? group[0];
    return {
      solved: group.filter(({ id }) => isSolved(progress.marks[id])).length,
      total: group.length,
      due: due(group, progress).length,
      href: next ? link("puzzles", addressOf(next, series)) : "",
    };
  };
  const all = await loadPuzzles();
  const marks = all.map(({ id }) => progress.marks[id]);
  const summary = t("summary", {
    solved: marks.filter(isSolved).length,
    clean: marks.filter((mark) => mark === "clean").length,
    total: all.filter(({ retired }, index) => !retired || isSolved(marks[index])).length,
  });
  const forget = async () => {
    if (!(await confirmDialog(t("forget"), t("forget.text"), t("forget")))) return;
    forgetProgress();
    remount();
  };
  const ruleSets = [...new Set(all.map(({ rules }) => rules))].sort();
  const practice = practiceCard(survey, progress.rating, ruleSets);
  root.append(
    h(
      "div",
      { class: "page" },
      h("div", null, h("h1", null, t("title")), h("p", { class: "muted" }, summary)),
      h("div", { class: "puzzle-ways" }, practice, dailyCard(daily), ownCard(survey, signal)),
      h("h2", null, t("byIdea")),
      h("div", { class: "puzzle-ideas" }, ideaLinks(survey)),
      h(
        "details",
        { class: "puzzle-kinds" },
        h("summary", null, h("h2", null, t("byKind"))),
        h(
          "div",
          { class: "grid" },
          KINDS.map((kind) => kindCard(kind, survey)),
        ),
      ),
      h("p", { class: "muted small" }, t("grades")),
      Object.keys(progress.marks).length > 0 &&
        h("div", null, button(t("forget"), forget, { icon: "trash", kind: "quiet" })),
    ),
  );
}

/** @param {Survey} survey @param {number} rating @param {string[]} ruleSets */
function practiceCard(survey, rating, ruleSets) {
  const { href, due: count } = survey({});
  const choices = ruleSets.map((rules) => [rules, rulesName(rules)]);
  const rules = select(choices, chosenRules.read() || ruleSets[0], (chosen) => {
    chosenRules.write(chosen);
    remount();
  });
  return h(
    "section",
    { class: "card stack", "data-way": "practice" },
    h("h2", null, t("practice")),
    h("p", { class: "puzzle-rating" }, h("b", null, Math.round(rating)), " ", t("rating")),
    h("p", { class: "muted" }, count ? t("due", { count }) : t("practice.about")),
    field(t("rules"), rules),
    linkButton(t("next"), href, { icon: "next", kind: "primary" }),
  );
}

/** @param {Puzzle} daily */
function dailyCard(daily) {
  const { today, length } = dailyRun();
  return h(
    "section",
    { class: "card stack puzzle-daily" },
    h("div", { class: "exercise-heading" }, h("h2", null, t("daily")), stars(daily.grade)),
    picture(problemOf(daily).position, { label: t("daily.board") }),
    today ? h("p", { class: "tone-win" }, t("daily.solved")) : h("p", null, taskOf(daily)),
    length > 0 && h("p", { class: "muted" }, t("daily.run", { length })),
    linkButton(t(today ? "daily.again" : "daily.solve"), link("puzzles", { id: daily.id })),
  );
}

/** @param {Survey} survey @param {AbortSignal} signal */
function ownCard(survey, signal) {
  const card = h("section", { class: "card stack", "data-way": "mine" });
  const fill = (/** @type {string} */ note) => {
    const { solved, total, href } = survey({ mine: "1" }, ownPuzzles());
    setChildren(
      card,
      h("h2", null, t("mine")),
      h("p", { class: "muted" }, t("mine.about")),
      h(
        "p",
        { role: "status" },
        note || (total ? t("solvedOf", { solved, total }) : t("mine.none")),
      ),
      total > 0
        ? linkButton(t(solved ? "continue" : "start"), href, { icon: "next" })
        : linkButton(t("mine.play"), link("play"), { icon: "play" }),
    );
  };
  fill(t("mine.searching"));
  searchGames(sharedEngine, { signal }).then(
    () => fill(""),
    (error) => isAbort(error) || fill(errorText(error)),
  );
  return card;
}

/** @param {Survey} survey */
function ideaLinks(survey) {
  return IDEAS.map((idea) => {
    const { solved, total, href } = survey({ idea });
    const count = h("span", { class: "muted small" }, `${solved}/${total}`);
    return total > 0 && h("a", { href, "data-idea": idea }, courseText(`${idea}.title`), count);
  });
}

/** @param {typeof KINDS[number]} kind @param {Survey} survey */
function kindCard(kind, survey) {
  const { solved, total, href } = survey({ kind });
  const grades = [1, 2, 3, 4, 5].map((grade) => {
    const count = survey({ kind, grade });
    const attributes = { href: count.href, class: count.solved === count.total && "full" };
    const tally = h("span", null, `${count.solved}/${count.total}`);
    return count.total > 0 && h("a", attributes, stars(grade), tally);
  });
  return h(
    "section",
    { class: "card stack puzzle-kind", "data-kind": kind },
    h("h2", null, t(`${kind}.title`)),
    h("p", { class: "muted" }, t(`${kind}.about`)),
    h("div", { class: "puzzle-grades" }, grades),
    total > 0 && linkButton(t(solved ? "continue" : "start"), href, { icon: "next" }),
  );
}
