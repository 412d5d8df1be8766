/** One puzzle, with the player's progress and the way to the next. */

import { IDEAS } from "../../course/lessons.js";
import { t as courseText } from "../../course/messages.js";
import { h, setChildren } from "../../lib/dom.js";
import { gameParams, link, readGame, replaceParams, setTitle } from "../../lib/router.js";
import { rulesName } from "../../lib/words.js";
import { t } from "../../puzzles/messages.js";
import { ownPuzzles } from "../../puzzles/mistakes.js";
import { addressOf, due, inSeries, nextPuzzle } from "../../puzzles/practice.js";
import { noteDay, noteHelp, noteSolved, readProgress } from "../../puzzles/progress.js";
import { briefOf, PuzzleView } from "../../puzzles/view.js";
import { linkButton } from "../../ui/controls.js";
import { t as shared } from "../../ui/game-messages.js";

/** @typedef {import("../../puzzles/collection.js").Puzzle} Puzzle */

/**
 * @param {import("../../lib/router.js").Screen} screen
 * @param {Puzzle} puzzle
 * @param {{puzzles: Puzzle[], series: import("../../puzzles/practice.js").Series, isDaily: boolean}} among
 */
export async function showPuzzle({ root, params, signal }, puzzle, { puzzles, series, isDaily }) {
  const address = addressOf(puzzle, series);
  const brief = briefOf(puzzle);
  if (isDaily) brief.title = t("daily");
  const played = ownPuzzles().find(({ id }) => id === puzzle.id)?.played;
  const isBack = due([puzzle], readProgress()).length > 0;
  const notes = [played && t("mine.played", { move: played }), isBack && t("back"), brief.text];
  brief.text = notes.filter(Boolean).join(" ");
  setTitle(brief.title);

  const facts = h("div", { class: "stack" });
  const links = h(
    "div",
    { class: "row" },
    linkButton(t("all"), link("puzzles"), { icon: "puzzles", kind: "quiet" }),
    linkButton(shared("analyse"), link("analysis", gameParams(puzzle)), {
      icon: "analysis",
      kind: "quiet",
    }),
  );
  const view = new PuzzleView(puzzle, brief, {
    signal,
    panel: [facts, links],
    onTurn: (moves) => replaceParams({ ...address, moves }),
    onHelp: () => {
      noteHelp(puzzle);
      showFacts();
    },
    onSolved,
    onward,
  });
  root.append(view.element);
  showFacts();
  await view.start(readGame(params).moves);

  /** @param {unknown} _ @param {boolean} isSlow */
  function onSolved(_, isSlow) {
    const before = Math.round(readProgress().rating);
    const isClean = noteSolved(puzzle, { isSlow });
    if (isDaily) noteDay();
    showFacts();
    const rating = Math.round(readProgress().rating);
    const words = t(isClean ? "solved.clean" : "solved");
    return rating > before ? t("gain", { words, rating, gain: rating - before }) : words;
  }

  /** Its ideas would be a hint, so they wait for the first try. */
  function showFacts() {
    const { marks, rating } = readProgress();
    const ideas = IDEAS.filter((idea) => marks[puzzle.id] && puzzle.ideas?.includes(idea));
    const lessons = ideas.map((idea) =>
      h("a", { href: link("learn", { idea }) }, courseText(`${idea}.title`)),
    );
    const ratings =
      puzzle.rating !== undefined &&
      t("ratings", { puzzle: puzzle.rating, own: Math.round(rating) });
    setChildren(
      facts,
      h(
        "p",
        { class: "muted small" },
        [ratings, rulesName(puzzle.rules)].filter(Boolean).join(" · "),
      ),
      ideas.length > 0 && h("p", { class: "row small puzzle-lessons" }, t("lessons"), lessons),
    );
  }

  /** @param {boolean} isOver */
  function onward(isOver) {
    if (isOver) replaceParams(address);
    const others = inSeries(puzzles, series).filter(({ id }) => id !== puzzle.id);
    const progress = readProgress();
    // Skipping a puzzle that has come back leads to a new one, not to the next that waits.
    const next = nextPuzzle(others, isOver ? progress : { ...progress, comebacks: {} });
    const kind = isOver ? "primary" : undefined;
    if (!next) return isOver && linkButton(t("all"), link("puzzles"), { kind });
    const href = link("puzzles", addressOf(next, series));
    return linkButton(t(isOver ? "next" : "skip"), href, { icon: "next", kind });
  }
}
