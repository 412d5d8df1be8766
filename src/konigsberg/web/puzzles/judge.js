/** Judging a try at a puzzle, and showing its answer. The twin of study/puzzles/judging.py. */

import { Game, isDead } from "../rules/index.js";
import { bestMove, byLength, winningLine } from "../study/analysis/analysis.js";
import { Task } from "./task.js";

/** @typedef {import("./task.js").Position} Position */
/** @typedef {import("./task.js").Engine} Engine */
/** @typedef {{kind: import("./task.js").Kind, position: Position}} Problem */
/** @typedef {{signal?: AbortSignal}} Options */
/**
 * A move that wins is never wrong. One that wins more slowly than was asked is solved, with the
 * cause `too-slow`.
 * @typedef {object} Judgement
 * @property {"solved" | "continue" | "wrong"} verdict
 * @property {"no-capture" | "allows-capture" | "can-move" | "loses" | "only-draws" | "too-slow"} [cause]
 * @property {string[]} line the defence, or the fault shown
 */

// The end of a longer win can take a phone minutes to find, so only its first move is shown.
const LONGEST_LINE = 5;

/**
 * Judge the last move of the line, which holds the solver's moves and the replies so far.
 * @param {Engine} engine @param {Problem} problem @param {string[]} line @param {Options} [options]
 * @returns {Promise<Judgement>}
 */
export async function judge(engine, problem, line, options = {}) {
  const task = taskAfter(engine, problem, line.slice(0, -1), options);
  const after = task.position.play(line[line.length - 1]);
  if (await task.isMetBy(after)) {
    if (task.isFinishedBy(after)) return { verdict: "solved", line: [] };
    return { verdict: "continue", line: [await task.defence(after)] };
  }
  if (!(await task.isWonBy(after))) return { verdict: "wrong", ...(await fault(task, after)) };
  const delays = await task.lasting(
    after,
    after.legalMoves().sort(byLength),
    2 * task.movesLeft - 3,
  );
  const delay = delays.find((reply) => !after.after(reply).canCapture()) ?? delays[0];
  return { verdict: "solved", cause: "too-slow", line: [delay] };
}

/**
 * The rest of the answer against the best defence, after a line that ends with a reply.
 * @param {Engine} engine @param {Problem} problem @param {string[]} [line] @param {Options} [options]
 * @returns {Promise<string[]>}
 */
export async function solution(engine, problem, line = [], options = {}) {
  const task = taskAfter(engine, problem, line, options);
  const answers = [];
  for await (const move of task.answers()) {
    if (task.isFinishedBy(task.position.after(move))) return [move];
    answers.push(move);
  }
  const pair = [answers[0], await task.defence(task.position.after(answers[0]))];
  return [...pair, ...(await solution(engine, problem, [...line, ...pair], options))];
}

/**
 * As much of a line as is right and leaves the puzzle open. An address may hold anything.
 * @param {Engine} engine @param {Problem} problem @param {string[]} line @param {Options} [options]
 */
export async function soundPart(engine, problem, line, options = {}) {
  for (let length = 0; ; length += 2) {
    const sound = line.slice(0, length);
    const task = taskAfter(engine, problem, sound, options);
    const [move, reply] = line.slice(length);
    if (!reply || task.position.fault(move)) return sound;
    const after = task.position.play(move);
    if (task.isFinishedBy(after) || after.fault(reply) || !(await task.isMetBy(after)))
      return sound;
  }
}

/**
 * The task that a position sets. There is none where it is lost, or where no move goes wrong.
 * @param {Engine} engine @param {Position} position @param {Options} [options]
 * @returns {Promise<Problem | null>}
 */
export async function problemAt(engine, position, options = {}) {
  const value = await engine.value(position, options);
  if (value === "loss") return null;
  const task = new Task(engine, value === "win" ? "win" : "hold", position, options);
  for (const move of position.legalMoves()) {
    if (await task.isMetBy(position.after(move))) continue;
    if (position.canCapture()) return { kind: "capture", position };
    for (const [index, kind] of /** @type {const} */ (["trap", "win-in-2", "win-in-3"]).entries()) {
      if (value === "win" && (await engine.winsWithin(position, 2 * index + 1, options))) {
        return { kind, position };
      }
    }
    return { kind: task.kind, position };
  }
  return null;
}

/** @param {Engine} engine @param {Problem} problem @param {string[]} line @param {Options} options */
function taskAfter(engine, { kind, position }, line, options) {
  const [, ...later] = new Game(position, line).positions.filter((_, ply) => ply % 2 === 0);
  return later.reduce((task, each) => task.next(each), new Task(engine, kind, position, options));
}

/** @param {Task} task @param {Position} after @returns {Promise<Pick<Judgement, "cause" | "line">>} */
async function fault({ engine, kind, options }, after) {
  if (kind === "capture") return { cause: "no-capture", line: [] };
  if (after.canCapture()) return { cause: "allows-capture", line: after.captures().slice(0, 1) };
  if (isDead(after)) return { cause: "only-draws", line: [] };
  const game = new Game(after);
  const loses = (await engine.value(after, options)) === "win";
  const line = loses
    ? await refutation(engine, game, options)
    : [await bestMove(engine, game, options)];
  if (kind === "trap") return { cause: "can-move", line: line.slice(0, 1) };
  return { cause: loses ? "loses" : "only-draws", line };
}

/** @param {Engine} engine @param {Game} game @param {Options} options */
async function refutation(engine, game, options) {
  if (await engine.winsWithin(game, LONGEST_LINE, options))
    return winningLine(engine, game, options);
  return [String((await engine.solve(game, options)).best)];
}
