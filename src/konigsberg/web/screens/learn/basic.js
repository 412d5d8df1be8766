/** A lesson on the rules: one move on the board. */

import { BASICS } from "../../course/basics.js";
import { IDEAS } from "../../course/lessons.js";
import { noteDone, passed } from "../../course/progress.js";
import { h } from "../../lib/dom.js";
import { link, replaceParams, setTitle } from "../../lib/router.js";
import { Game } from "../../rules/index.js";
import { linkButton } from "../../ui/controls.js";
import { contents } from "./contents.js";
import { t } from "./messages.js";
import { setTask } from "./one-move.js";

/** @param {import("../../lib/router.js").Screen} screen @param {import("../../course/basics.js").Lesson} lesson */
export function showBasic(screen, lesson) {
  const { name } = lesson;
  const number = BASICS.indexOf(lesson) + 1;
  replaceParams({ lesson: name });
  setTitle(t(`${name}.title`));

  const brief = {
    title: t(`${name}.title`),
    aside: h("span", { class: "muted small" }, `${number}/${BASICS.length}`),
    text: t(`${name}.rule`),
    goal: t(`${name}.task`),
  };
  const gameAfter = (walk = "") => new Game(lesson.start, walk);
  const task = { ...lesson, gameAfter, tip: t(`${name}.tip`), judgeWrong, onPassed };
  return setTask(screen, task, brief, contents({ lesson: name }, screen.signal));

  /** @param {Game} game */
  function judgeWrong({ position }) {
    const line = name === "safety" ? position.captures().slice(0, 1) : [];
    return { fault: t(`${name}.wrong`, { island: position.cube, capture: line[0] }), line };
  }

  /** @param {HTMLElement} again */
  function onPassed(again) {
    noteDone(passed, name);
    const next = BASICS[number];
    const actions = next
      ? [
          again,
          linkButton(t("next"), link("learn", { lesson: next.name }), {
            icon: "next",
            kind: "primary",
          }),
        ]
      : [
          linkButton(t("course"), link("learn", { idea: IDEAS[0] })),
          linkButton(t("play"), link("play", { first: "human", second: "easy" }), {
            kind: "primary",
          }),
        ];
    return { text: t(`${name}.right`), actions };
  }
}
