/** One puzzle on a board. It needs no router and no storage, so it can stand in anyone's page. */

import { sharedEngine } from "../engine/index.js";
import { h } from "../lib/dom.js";
import { inLanguage } from "../lib/i18n.js";
import { sideName } from "../lib/words.js";
import { KonigsbergError, Position } from "../rules/index.js";
import { button } from "../ui/controls.js";
import { Exercise } from "../ui/exercise.js";
import { t as shared } from "../ui/game-messages.js";
import { pawnIcon } from "../ui/icons.js";
import { dailyPuzzle, findPuzzle, problemOf, puzzleOf } from "./collection.js";
import { judge, problemAt, solution, soundPart } from "./judge.js";
import { t } from "./messages.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("./collection.js").Puzzle} Puzzle */
/**
 * @typedef {object} Options
 * @property {AbortSignal} signal
 * @property {string | null} [language] if not the page's
 * @property {Child[]} [panel]
 * @property {(moves: string[]) => unknown} [onTurn] the board waits for a move after these
 * @property {() => unknown} [onHelp] a wrong try, a hint or the answer
 * @property {(game: import("../rules/index.js").Game, isSlow: boolean) => string} [onSolved] gives the words for it
 * @property {(isOver: boolean) => Child} [onward] a way to what comes next
 */

export class PuzzleView {
  #problem;
  #options;
  #exercise;
  #opponent;
  /** The right moves so far, each with its reply. @type {string[]} */
  #moves = [];

  /** @param {Puzzle} puzzle @param {import("../ui/exercise.js").Brief} brief @param {Options} options */
  constructor(puzzle, brief, options) {
    const { signal, language, panel } = options;
    this.#problem = problemOf(puzzle);
    this.#options = options;
    const { position } = this.#problem;
    this.#opponent = inLanguage(language, () => sideName(3 - position.turn));
    const onMove = (/** @type {string} */ move) => this.#think((asked) => this.#judge(move, asked));
    this.#exercise = new Exercise(position, { signal, language, onMove }, brief, panel);
    this.element = this.#exercise.element;
    this.board = this.#exercise.board;
  }

  /** @param {string[]} [moves] where the solver had got to */
  start(moves = []) {
    return this.#attempt(async (asked) => {
      this.#moves = moves.length
        ? await soundPart(sharedEngine(), this.#problem, moves, asked)
        : [];
      this.#exercise.tell("");
      await this.#takeMove();
    });
  }

  /** @param {Parameters<typeof t | typeof shared>[0]} key @param {Record<string, unknown>} [values] */
  #t(key, values) {
    const parts = { opponent: this.#opponent, ...values };
    return inLanguage(this.#options.language, () =>
      t.has(key) ? t(key, parts) : shared(key, parts),
    );
  }

  /** @param {(asked: {signal: AbortSignal}) => Promise<unknown>} work */
  #attempt(work) {
    return this.#exercise.attempt(
      (signal) => work({ signal }),
      () => this.#restart("primary"),
    );
  }

  /** The board takes no move meanwhile. @param {(asked: {signal: AbortSignal}) => Promise<unknown>} work */
  #think(work) {
    this.board.hold();
    this.#exercise.offer();
    this.#exercise.tell(this.#t("checking"));
    return this.#attempt(work);
  }

  async #takeMove() {
    await this.#exercise.show(this.#moves, true);
    this.#options.onTurn?.(this.#moves);
    this.#exercise.offer(
      button(this.#t("hint"), () => this.#think((asked) => this.#hint(asked)), {
        icon: "hint",
      }),
      button(this.#t("answer"), () => this.#think((asked) => this.#answer(asked)), { icon: "eye" }),
      this.#options.onward?.(false),
    );
  }

  /** @param {string} move @param {{signal: AbortSignal}} asked */
  async #judge(move, asked) {
    const [exercise, tried] = [this.#exercise, [...this.#moves, move]];
    const [{ verdict, cause, line }, game] = await Promise.all([
      judge(sharedEngine(), this.#problem, tried, asked),
      exercise.show(tried),
    ]);
    const words = { move: line[0], line: line.join(" "), island: move.slice(-1) };
    if (verdict === "solved") {
      const praise = this.#options.onSolved?.(game, Boolean(cause)) ?? this.#t("solved");
      exercise.tell(cause ? this.#t("too-slow", words) : praise, "good");
      this.#finish();
    } else if (verdict === "continue") {
      await exercise.playOut(tried, line);
      this.#moves = [...tried, ...line];
      exercise.tell(this.#t("goOn", words), "good");
      await this.#takeMove();
    } else if (cause && cause !== "too-slow") {
      this.#options.onHelp?.();
      exercise.tell(this.#t(`wrong.${cause}`, words), "bad");
      const retry = () => this.start(this.#moves);
      exercise.offer(button(this.#t("again"), retry, { icon: "again", kind: "primary" }));
      await exercise.playOut(tried, line);
    }
  }

  /** @param {{signal: AbortSignal}} asked */
  async #reveal(asked) {
    const line = await solution(sharedEngine(), this.#problem, this.#moves, asked);
    this.#options.onHelp?.();
    return line;
  }

  /** @param {{signal: AbortSignal}} asked */
  async #hint(asked) {
    const island = (await this.#reveal(asked))[0].slice(-1);
    await this.#takeMove();
    this.board.setBadges({ [island]: { text: "★", tone: "win", label: this.#t("hint") } });
    this.#exercise.tell(this.#t("hint.island", { island }));
  }

  /** @param {{signal: AbortSignal}} asked */
  async #answer(asked) {
    const line = await this.#reveal(asked);
    this.#exercise.tell(this.#t("answer.line", { line: line.join(" ") }));
    this.#finish();
    await this.#exercise.show(this.#moves);
    await this.#exercise.playOut(this.#moves, line);
  }

  #finish() {
    this.#exercise.offer(this.#restart(), this.#options.onward?.(true));
  }

  /** @param {"primary"} [kind] @returns {HTMLElement} */
  #restart(kind) {
    return button(this.#t("restart"), () => this.start(), { icon: "again", kind });
  }
}

/** @param {Puzzle} puzzle */
export function taskOf(puzzle) {
  const { turn } = problemOf(puzzle).position;
  const words = { side: sideName(turn), opponent: sideName(3 - turn) };
  return [pawnIcon(turn), " ", t(`${puzzle.kind}.task`, words)];
}

/** @param {number} [grade] */
export function stars(grade) {
  const attributes = { class: "exercise-stars", role: "img", "aria-label": t("grade", { grade }) };
  return grade ? h("span", attributes, "★".repeat(grade)) : null;
}

/** @param {Puzzle} puzzle @returns {import("../ui/exercise.js").Brief} */
export function briefOf(puzzle) {
  const { position } = problemOf(puzzle);
  return {
    title: t(`${puzzle.kind}.title`),
    aside: stars(puzzle.grade),
    text: position.mustBuild ? shared("mustBuild") : "",
    goal: taskOf(puzzle),
  };
}

/** @typedef {{id?: string | null, position?: string | null, rules?: string | null, language?: string | null, signal: AbortSignal}} Choice */

/**
 * By its id, or from any position, or else the day's.
 * @param {ParentNode} root says meanwhile that a position is being solved
 * @param {Choice} choice
 */
export async function choosePuzzle(root, { id, position, rules, language, signal }) {
  if (id) return findPuzzle(id);
  if (!position) return dailyPuzzle();
  const start = Position.parse(position, rules);
  if (start.rules.players !== "2" || start.rules.together) {
    throw new KonigsbergError(
      "no-puzzle-here",
      inLanguage(language, () => t("none.variant")),
    );
  }
  const waiting = h(
    "p",
    { class: "notice", role: "status" },
    inLanguage(language, () => shared("checking")),
  );
  root.append(waiting);
  const problem = await problemAt(sharedEngine(), start, { signal }).finally(() =>
    waiting.remove(),
  );
  if (problem) return puzzleOf(problem);
  throw new KonigsbergError(
    "no-puzzle-here",
    inLanguage(language, () => t("none")),
    {},
  );
}

/** @param {ParentNode} root @param {Choice} choice */
export async function mountPuzzle(root, choice) {
  const puzzle = await choosePuzzle(root, choice);
  const brief = inLanguage(choice.language, () => briefOf(puzzle));
  const view = new PuzzleView(puzzle, brief, choice);
  root.append(view.element);
  await view.start();
}
