/** A lesson on the rules: one move on the board. */

import { BASICS } from "../../course/basics.js";
import { IDEAS } from "../../course/lessons.js";
import { noteDone, passed } from "../../course/progress.js";
import { h } from "../../lib/dom.js";
import { link, replaceParams, setTitle } from "../../lib/router.js";
import { Position } from "../../rules/index.js";
import { button, linkButton } from "../../ui/controls.js";
import { Exercise } from "../../ui/exercise.js";
import { contents } from "./contents.js";
import { t } from "./messages.js";

/** @param {import("../../lib/router.js").Screen} screen @param {import("../../course/basics.js").Lesson} lesson */
export async function showBasic({ root, signal }, lesson) {
  const { name, goal, answer } = lesson;
  const number = BASICS.indexOf(lesson) + 1;
  replaceParams({ lesson: name });
  setTitle(t(`${name}.title`));

  const brief = {
    title: t(`${name}.title`),
    aside: h("span", { class: "muted small" }, `${number}/${BASICS.length}`),
    text: t(`${name}.rule`),
    goal: t(`${name}.task`),
  };
  const onMove = (/** @type {string} */ move) => exercise.attempt(() => judge(move), again);
  const onRefusal = () => exercise.tell(t(`${name}.tip`));
  const panel = contents({ lesson: name }, signal);
  const exercise = new Exercise(
    Position.parse(lesson.start),
    { signal, onMove, onRefusal },
    brief,
    panel,
  );
  root.append(exercise.element);
  await exercise.attempt(begin, again);

  /** @returns {HTMLElement} */
  function again() {
    return button(t("again"), () => exercise.attempt(begin, again), {
      icon: "again",
      kind: "primary",
    });
  }

  async function begin() {
    exercise.tell("");
    await exercise.show([], true);
    if (goal) exercise.board.setBadges({ [goal]: { text: "★", label: t("goal") } });
    exercise.offer(button(t("showMe"), showAnswer, { icon: "hint" }));
  }

  function showAnswer() {
    exercise.board.setWalk("");
    exercise.board.preview(answer);
    exercise.tell(t("answer", { walk: [...answer].join(" → ") }));
  }

  /** @param {string} move */
  async function judge(move) {
    exercise.offer();
    const game = await exercise.show([move]);
    if (lesson.passes(game)) return congratulate();
    const [capture] = name === "safety" ? game.position.captures() : [];
    const fault = t(`${name}.wrong`, { island: move.slice(-1), capture });
    exercise.tell(t("fault", { fault, tip: t(`${name}.tip`) }), "bad");
    exercise.offer(again());
    if (capture) await exercise.playOut([move], [capture]);
  }

  function congratulate() {
    noteDone(passed, name);
    exercise.tell(t(`${name}.right`), "good");
    const next = BASICS[number];
    const game = link("play", { first: "human", second: "easy" });
    exercise.offer(
      next
        ? button(t("again"), () => exercise.attempt(begin, again), { icon: "again" })
        : linkButton(t("course"), link("learn", { idea: IDEAS[0] })),
      next
        ? linkButton(t("next"), link("learn", { lesson: next.name }), {
            icon: "next",
            kind: "primary",
          })
        : linkButton(t("play"), game, { kind: "primary" }),
    );
  }
}
