/** A lesson in playing well: a principle, how often it holds, and exercises on it. */

import { exercisesOf, figuresOf, IDEAS, sightOf } from "../../course/lessons.js";
import { t } from "../../course/messages.js";
import { exercisesSolved, isLearnt, noteDone } from "../../course/progress.js";
import { h } from "../../lib/dom.js";
import { formatNumber } from "../../lib/i18n.js";
import { link, replaceParams, setTitle } from "../../lib/router.js";
import { problemOf } from "../../puzzles/collection.js";
import { PuzzleView } from "../../puzzles/view.js";
import { linkButton } from "../../ui/controls.js";
import { contents } from "./contents.js";
import { t as learnText } from "./messages.js";

/** @typedef {import("../../course/lessons.js").Idea} Idea */

/** @param {import("../../lib/router.js").Screen} screen @param {Idea} idea */
export async function showIdea({ root, params, signal }, idea) {
  const exercises = exercisesOf(idea);
  const unsolved = exercises.find(({ id }) => !exercisesSolved.read().includes(id));
  const exercise = exercises[Number(params.get("step")) - 1] ?? unsolved ?? exercises[0];
  const step = exercises.indexOf(exercise) + 1;
  const figures = figuresOf(idea);
  replaceParams({ idea, step });
  setTitle(t(`${idea}.title`));

  const brief = {
    title: t(`${idea}.title`),
    aside: h("span", { class: "muted small" }, `${step}/${exercises.length}`),
    text: t(`${idea}.text`, figures),
    isFamiliar: step > 1,
    goal: worded(`${idea}.task.${step}`, exercise.kind === "hold" ? "again.hold" : "again"),
  };
  const view = new PuzzleView(exercise, brief, {
    signal,
    panel: [figureCard(idea), ...contents({ idea }, signal)],
    onTurn: () => point(problemOf(exercise).position),
    onSolved: ({ position, moves }) => {
      noteDone(exercisesSolved, exercise.id);
      point(position, moves[moves.length - 1]);
      // In the opening a move may hold the draw and not follow the principle.
      return t(idea === "opening" ? "opening.right" : "right", figures);
    },
    onward,
  });
  root.append(view.element);
  await view.start();

  /** @param {import("../../rules/index.js").Position} position @param {string} [move] */
  function point(position, move) {
    const sight = sightOf(idea, position, move);
    view.board.setMarks(sight?.marks ?? null);
    view.board.say(sight ? t(`sight.${sight.name}`) : "");
  }

  /** @param {boolean} isOver */
  function onward(isOver) {
    const look = /** @type {const} */ ({ icon: "next", kind: "primary" });
    const next = IDEAS[IDEAS.indexOf(idea) + 1] ?? IDEAS.find((each) => !isLearnt(each));
    if (!isOver) return null;
    if (exercises[step])
      return linkButton(t("nextExercise"), link("learn", { idea, step: step + 1 }), look);
    if (next) return linkButton(learnText("next"), link("learn", { idea: next }), look);
    return linkButton(learnText("play"), link("play", { first: "human", second: "medium" }), look);
  }
}

/** @param {Idea} idea */
function figureCard(idea) {
  const figures = figuresOf(idea);
  /** @type {(label: string, share: number, tone: string) => HTMLElement} */
  const bar = (label, share, tone) => {
    const filled = h("span", { class: tone });
    filled.style.width = `${share}%`;
    return h(
      "p",
      { class: "learn-bar" },
      h("span", null, label),
      h("b", null, `${share}%`),
      filled,
    );
  };
  const positions = formatNumber(figures.positions);
  return h(
    "section",
    { class: "card stack learn-figures" },
    h("h2", null, t("often")),
    bar(t("followers"), figures.followed, "tone-win"),
    bar(worded(`${idea}.others`, "others"), figures.ignored, "tone-loss"),
    h("p", { class: "muted small" }, worded(`${idea}.method`, "method", { ...figures, positions })),
    idea === "opening"
      ? linkButton(t("drill"), link("openings", { drill: 1 }), { icon: "play" })
      : linkButton(t("practise"), link("puzzles", { idea }), { icon: "puzzles" }),
  );
}

/** A lesson's own words, or else the usual ones. @param {string} own @param {Parameters<typeof t>[0]} usual @param {Record<string, unknown>} [values] */
function worded(own, usual, values) {
  return t(t.has(own) ? own : usual, values);
}
