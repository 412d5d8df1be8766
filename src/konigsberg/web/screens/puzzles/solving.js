/** One puzzle on the board. The server judges each try and plays the defence. */

import { parsePosition } from "../../board/index.js";
import { get, isAbort, patiently } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { gameParams, link, readGame, replaceParams, setTitle } from "../../lib/router.js";
import { errorText, sideName } from "../../lib/words.js";
import { button, linkButton } from "../../ui/controls.js";
import { Exercise } from "../../ui/exercise.js";
import { pawnIcon } from "../../ui/icons.js";
import { t } from "./messages.js";
import { stars, taskOf } from "./overview.js";
import { nextPuzzle, noteHelp, noteSolved } from "./progress.js";

/** @typedef {import("./progress.js").Puzzle} Puzzle */
/**
 * @typedef {object} Judgement
 * @property {"solved" | "continue" | "wrong"} verdict
 * @property {"allows-capture" | "no-capture" | "can-move" | "loses" | "only-draws" | "too-slow"} cause
 * @property {string[]} line
 */

/**
 * @param {import("../../lib/router.js").Screen} screen
 * @param {Puzzle} puzzle
 * @param {Puzzle[]} puzzles
 * @param {boolean} daily
 */
export async function showPuzzle({ root, params, signal }, puzzle, puzzles, daily) {
  const { id } = puzzle;
  const { turn } = parsePosition(puzzle.position);
  const opponent = sideName(3 - turn);
  const setting = { rules: puzzle.rules, start: puzzle.position };
  const series = { kind: params.get("kind"), grade: params.get("grade") };
  /** The right moves so far, each with its reply. */
  let moves = readGame(params).moves ?? [];
  if (moves.length % 2) moves = [];

  const title = t(daily ? "daily" : `${puzzle.kind}.title`);
  setTitle(title);
  const task = [
    h("div", { class: "puzzle-heading" }, h("h1", null, title), stars(puzzle.grade)),
    h("p", { class: "exercise-goal" }, pawnIcon(turn), " ", taskOf(puzzle)),
  ];
  const analysis = link("analysis", gameParams(setting));
  const below = h(
    "div",
    { class: "row" },
    linkButton(t("all"), link("puzzles"), { icon: "puzzles", kind: "quiet" }),
    linkButton(t("analyse"), analysis, { icon: "analysis", kind: "quiet" }),
  );
  const onMove = (/** @type {string} */ move) => attempt(() => judge(move));
  const exercise = new Exercise(setting, { signal, onMove }, { task, below: [below] });
  root.append(exercise.element);

  /** @param {"try" | "solution"} route @param {string[]} line */
  function ask(route, line) {
    return patiently(() => get(`puzzles/${id}/${route}`, { moves: line }, signal), signal);
  }

  /** The board takes no move while the work goes on. @param {() => Promise<void>} work */
  async function attempt(work) {
    exercise.offer();
    exercise.tell(t("thinking"));
    try {
      await work();
    } catch (error) {
      if (isAbort(error)) return;
      exercise.tell(errorText(error), "bad");
      exercise.offer(button(t("restart"), restart, { icon: "again", kind: "primary" }));
    }
  }

  async function takeMove() {
    replaceParams({ id, ...series, moves });
    await exercise.show(moves, true);
    exercise.offer(
      button(t("hint"), () => attempt(hint), { icon: "hint" }),
      button(t("answer"), () => attempt(answer), { icon: "eye" }),
      onward(t("skip")),
    );
  }

  function retry() {
    exercise.tell("");
    return takeMove();
  }

  function restart() {
    moves = [];
    return retry();
  }

  /** @param {string} move */
  async function judge(move) {
    const tried = [...moves, move];
    /** @type {[Judgement, unknown]} */
    const [{ verdict, cause, line }] = await Promise.all([ask("try", tried), exercise.show(tried)]);
    if (verdict === "solved") {
      exercise.tell(t(noteSolved(id, daily) ? "solved.clean" : "solved"), "good");
      finish();
    } else if (verdict === "continue") {
      await exercise.playOut(tried, line);
      moves = [...tried, ...line];
      exercise.tell(t("goOn", { opponent, move: line[0] }), "good");
      await takeMove();
    } else {
      noteHelp(id);
      const words = { opponent, move: line[0], line: line.join(" "), island: move.at(-1) };
      exercise.tell(t(`wrong.${cause}`, words), "bad");
      await exercise.playOut(tried, line);
      exercise.offer(button(t("again"), retry, { icon: "again", kind: "primary" }));
    }
  }

  async function hint() {
    noteHelp(id);
    const [{ line }] = await Promise.all([ask("solution", moves), exercise.show(moves)]);
    const island = line[0].at(-1);
    await takeMove();
    exercise.board.setBadges({ [island]: { text: "★", tone: "win", label: t("hint") } });
    exercise.tell(t("hint.island", { island }));
  }

  async function answer() {
    noteHelp(id);
    const [{ line }] = await Promise.all([ask("solution", moves), exercise.show(moves)]);
    exercise.tell(t("answer.line", { line: line.join(" ") }));
    await exercise.playOut(moves, line);
    finish();
  }

  function finish() {
    replaceParams({ id, ...series });
    exercise.offer(button(t("restart"), restart, { icon: "again" }), onward(t("next"), "primary"));
  }

  /** @param {string} label @param {"primary"} [kind] */
  function onward(label, kind) {
    const next = nextPuzzle(
      puzzles.filter(
        (each) =>
          (!series.kind || each.kind === series.kind) &&
          (!series.grade || String(each.grade) === series.grade),
      ),
      id,
    );
    if (!next) return kind && linkButton(t("all"), link("puzzles"), { kind });
    return linkButton(label, link("puzzles", { id: next.id, ...series }), { icon: "next", kind });
  }

  await takeMove();
}
