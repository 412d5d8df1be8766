/** The lessons: each is one move on the board. */

import { h, useStyles } from "../../lib/dom.js";
import { link, replaceParams, setTitle } from "../../lib/router.js";
import { button, linkButton } from "../../ui/controls.js";
import { Exercise } from "../../ui/exercise.js";
import { icon } from "../../ui/icons.js";
import { LESSONS, passed } from "./lessons.js";
import { t } from "./messages.js";

await useStyles(import.meta.resolve("./learn.css"));

/** @typedef {import("./lessons.js").Lesson} Lesson */

/** @param {import("../../lib/router.js").Screen} screen */
export async function mount({ root, params, signal }) {
  const done = new Set(passed.read());
  const lesson =
    LESSONS.find(({ name }) => name === params.get("lesson")) ??
    LESSONS.find(({ name }) => !done.has(name)) ??
    LESSONS[0];
  const { name, start } = lesson;
  const number = LESSONS.indexOf(lesson) + 1;
  replaceParams({ lesson: name });
  setTitle(t(`${name}.title`));

  const contents = h("nav", { "aria-label": t("lessons") }, lessonList(lesson, done));
  const task = [
    h(
      "div",
      { class: "learn-heading" },
      h("h1", null, t(`${name}.title`)),
      h("span", { class: "muted small" }, t("count", { number, total: LESSONS.length })),
    ),
    h("p", null, t(`${name}.rule`)),
    h("p", { class: "exercise-goal" }, t(`${name}.task`)),
  ];
  const rules = h("a", { href: link("rules"), class: "small" }, t("allRules"));
  const onRefusal = () => exercise.tell(t(`${name}.tip`));
  const exercise = new Exercise(
    { start },
    { signal, onMove: judge, onRefusal },
    { task, below: [contents, rules] },
  );
  root.append(exercise.element);

  async function begin() {
    exercise.tell("");
    await exercise.show([], true);
    if (lesson.goal) exercise.board.setBadges({ [lesson.goal]: { text: "★", label: t("goal") } });
    exercise.offer(button(t("showMe"), showAnswer, { icon: "hint" }));
  }

  function showAnswer() {
    exercise.board.setWalk("");
    exercise.board.preview(lesson.answer);
    exercise.tell(t("answer", { walk: [...lesson.answer].join(" → ") }));
  }

  /** @param {string} move */
  async function judge(move) {
    exercise.offer();
    const after = await exercise.show([move]);
    if (lesson.passes(after)) {
      congratulate();
      return;
    }
    const [capture] = name === "safety" ? after.captures : [];
    const fault = t(`${name}.wrong`, { island: move.at(-1), capture });
    exercise.tell(t("fault", { fault, tip: t(`${name}.tip`) }), "bad");
    if (capture) await exercise.playOut([move], [capture]);
    exercise.offer(button(t("again"), begin, { icon: "again", kind: "primary" }));
  }

  function congratulate() {
    done.add(name);
    passed.update((names) => [...new Set([...names, name])]);
    contents.replaceChildren(lessonList(lesson, done));
    const next = LESSONS[number];
    exercise.tell(t(`${name}.right`), "good");
    if (next) {
      const address = link("learn", { lesson: next.name });
      exercise.offer(
        button(t("again"), begin, { icon: "again" }),
        linkButton(t("next"), address, { icon: "next", kind: "primary" }),
      );
    } else {
      const game = link("play", { first: "human", second: "easy" });
      exercise.offer(
        linkButton(t("puzzles"), link("puzzles"), { icon: "puzzles" }),
        linkButton(t("play"), game, { icon: "play", kind: "primary" }),
      );
    }
  }

  await begin();
}

/** @param {Lesson} current @param {Set<string>} done */
function lessonList(current, done) {
  const items = LESSONS.map(({ name }, index) => {
    const mark = done.has(name)
      ? h(
          "span",
          { class: "learn-mark passed", role: "img", "aria-label": t("passed") },
          icon("check"),
        )
      : h("span", { class: "learn-mark", "aria-hidden": true }, index + 1);
    const attributes = {
      href: link("learn", { lesson: name }),
      "aria-current": name === current.name && "step",
    };
    return h("li", null, h("a", attributes, mark, t(`${name}.title`)));
  });
  return h("ol", { class: "learn-list" }, items);
}
