/** What a puzzle asks at one of its turns. The twin of study/puzzles/task.py. */

import { byLength } from "../study/analysis/analysis.js";

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {import("../engine/index.js").Engine} Engine */
/** `win` and `hold` are for any position: keep the win, or the draw. @typedef {typeof KINDS[number] | "win" | "hold"} Kind */

/** Those of the collection. */
export const KINDS = /** @type {const} */ (["capture", "trap", "save", "win-in-2", "win-in-3"]);

export class Task {
  /** @param {Engine} engine @param {Kind} kind @param {Position} position @param {{signal?: AbortSignal}} options */
  constructor(engine, kind, position, options, movesLeft = Number(/\d/.exec(kind) ?? 1)) {
    this.engine = engine;
    this.kind = kind;
    this.position = position;
    this.options = options;
    this.movesLeft = movesLeft;
  }

  /** Whether the move that leads to this position keeps to the task. @param {Position} after */
  async isMetBy(after) {
    const { engine, kind, options } = this;
    if (after.outcome) return true;
    if (after.canCapture()) return false;
    if (kind === "save" || kind === "hold") return (await engine.value(after, options)) !== "win";
    if (kind === "win") return this.isWonBy(after);
    return this.movesLeft > 1 && engine.losesWithin(after, 2 * (this.movesLeft - 1), options);
  }

  /** However long that takes. @param {Position} after */
  async isWonBy(after) {
    return (await this.engine.value(after, this.options)) === "loss";
  }

  /** @param {Position} after */
  isFinishedBy(after) {
    return this.movesLeft === 1 || after.outcome !== null;
  }

  /** Each move that keeps to the task, shortest first. */
  async *answers() {
    for (const move of this.position.legalMoves().sort(byLength)) {
      if (await this.isMetBy(this.position.after(move))) yield move;
    }
  }

  /** The reply that holds out longest and, among those, is hardest to answer. @param {Position} after */
  async defence(after) {
    let replies = after.legalMoves();
    for (let plies = 1; plies < 2 * this.movesLeft - 3; plies += 2) {
      const lasting = await this.lasting(after, replies, plies);
      if (lasting.length) replies = lasting;
    }
    let best = { reply: "", chance: Number.POSITIVE_INFINITY };
    for (const reply of replies) {
      const chance = await this.next(after.after(reply)).chanceOfNextMove();
      if (chance < best.chance) best = { reply, chance };
    }
    return best.reply;
  }

  /** The replies after which there is no win within so many plies. @param {Position} after @param {string[]} replies @param {number} plies */
  async lasting(after, replies, plies) {
    const lost = await Promise.all(
      replies.map(
        (reply) => plies > 0 && this.engine.winsWithin(after.after(reply), plies, this.options),
      ),
    );
    return replies.filter((_, index) => !lost[index]);
  }

  /** @param {Position} position */
  next(position) {
    return new Task(this.engine, this.kind, position, this.options, this.movesLeft - 1);
  }

  /** That of a guesser, who on each island picks evenly among the ways on, and stopping. */
  async chanceOfNextMove() {
    const { position } = this;
    let sum = 0;
    for await (const move of this.answers()) {
      const stages = [...move].map((_, index) => move.slice(0, index + 1));
      const ways = stages.map((walk) => position.nextSteps(walk).length + +!position.fault(walk));
      sum += 1 / ways.reduce((product, count) => product * count);
    }
    // Equal chances must tie, in whatever order they were added up.
    return Number(sum.toFixed(12));
  }
}
