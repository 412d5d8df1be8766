/** A task that one move passes or fails, with an answer to show and another try. */

import { button } from "../../ui/controls.js";
import { Exercise } from "../../ui/exercise.js";
import { t as shared } from "../../ui/game-messages.js";
import { t } from "./messages.js";

/**
 * @typedef {import("../../rules/index.js").Game} Game
 * @typedef {object} Task
 * @property {(walk?: string) => Game} gameAfter the learner's walk, or before it
 * @property {(after: Game) => boolean} passes
 * @property {string} answer
 * @property {string} [goal]
 * @property {string} tip
 * @property {(after: Game) => {fault: string, line?: string[]}} judgeWrong the line shows the fault
 * @property {(again: HTMLElement) => {text: string, actions: HTMLElement[]}} onPassed
 */

/**
 * @param {import("../../lib/router.js").Screen} screen
 * @param {Task} task
 * @param {import("../../ui/exercise.js").Brief} brief
 * @param {import("../../lib/dom.js").Child[]} panel
 */
export async function setTask({ root, signal }, task, brief, panel) {
  const { answer, goal, tip } = task;
  const before = task.gameAfter();
  const onMove = (/** @type {string} */ walk) => exercise.attempt(() => judge(walk), rescue);
  const onRefusal = () => exercise.tell(tip);
  const exercise = new Exercise(before.start, { signal, onMove, onRefusal }, brief, panel);
  root.append(exercise.element);
  await exercise.attempt(begin, rescue);

  /** @param {"primary"} [kind] @returns {HTMLElement} */
  function again(kind) {
    return button(shared("again"), () => exercise.attempt(begin, rescue), { icon: "again", kind });
  }

  function rescue() {
    return again("primary");
  }

  async function begin() {
    exercise.tell("");
    await exercise.show(before.moves, true);
    if (goal) exercise.board.setBadges({ [goal]: { text: "★", label: t("goal") } });
    exercise.offer(button(t("showMe"), showAnswer, { icon: "hint" }));
  }

  function showAnswer() {
    exercise.board.setWalk("");
    exercise.board.preview(answer);
    exercise.tell(t("answer", { walk: [...answer].join(" → ") }));
  }

  /** @param {string} walk */
  async function judge(walk) {
    exercise.offer();
    const game = await exercise.show(task.gameAfter(walk).moves);
    if (task.passes(game)) {
      const { text, actions } = task.onPassed(again());
      exercise.tell(text, "good");
      return exercise.offer(...actions);
    }
    const { fault, line = [] } = task.judgeWrong(game);
    exercise.tell(t("fault", { fault, tip }), "bad");
    exercise.offer(rescue());
    await exercise.playOut(game.moves, line);
  }
}
