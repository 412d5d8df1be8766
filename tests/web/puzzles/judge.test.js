import assert from "node:assert/strict";
import { test } from "node:test";
import { sharedEngine } from "../../../src/konigsberg/web/engine/index.js";
import { loadPuzzles, problemOf } from "../../../src/konigsberg/web/puzzles/collection.js";
import {
  judge,
  problemAt,
  solution,
  soundPart,
} from "../../../src/konigsberg/web/puzzles/judge.js";
import { KINDS } from "../../../src/konigsberg/web/puzzles/task.js";
import { Game, Position } from "../../../src/konigsberg/web/rules/index.js";
import { vectors } from "../vectors.js";

const engine = sharedEngine();
const listed = (await loadPuzzles()).filter(({ retired }) => !retired);
const someOf = (kind) =>
  listed.filter((each) => each.kind === kind).filter((_, index) => index % 90 === 0);

test("the verdicts are Python's", async () => {
  for (const [position, kind, moves, ...expected] of vectors("verdicts")) {
    const tried = moves.split(" ");
    const { verdict, cause = "-", line } = await judge(engine, { kind, position }, tried);
    const shown = expected[2] === "*" ? "*" : line.join(" ") || "-";
    assert.deepEqual([verdict, cause, shown], expected, `${position} ${moves}`);
    if (cause === "loses") {
      const { position: reached } = new Game(position, [...tried, ...line]);
      assert.equal(reached.turn, position.turn);
      assert.equal(await engine.value(reached), "loss");
    }
  }
});

test("the answer takes every move stated, and solves the puzzle", async () => {
  for (const problem of KINDS.flatMap(someOf).map(problemOf)) {
    const line = await solution(engine, problem);
    assert.equal(line.length, { "win-in-2": 3, "win-in-3": 5 }[problem.kind] ?? 1);
    assert.deepEqual(await judge(engine, problem, line), { verdict: "solved", line: [] });
  }
});

test("any position sets the task that it holds", async () => {
  for (const { kind, position } of KINDS.flatMap(someOf).map(problemOf)) {
    assert.equal((await problemAt(engine, position)).kind, kind === "save" ? "hold" : kind);
  }
  const long = Position.parse("IE/2/AB,AE,BE,CB,CG,ED,EF,FC,FJ,IH,IJ,JG/AD,DH,HE");
  const problem = await problemAt(engine, long);
  assert.equal(problem.kind, "win");
  assert.deepEqual(await solution(engine, problem), ["EFIJ"]);
});

test("a lost position, or one that every move wins, is no puzzle", async () => {
  const allWin = problemOf((await loadPuzzles()).find(({ id }) => id === "82f88dcf")).position;
  const lost = Position.parse("IE/2/AB,AE,BE,CB,CG,ED,EF,FC,FJ,IH,IJ,JG/AD,DH,HE").play("EFIJ");
  for (const position of [allWin, lost]) assert.equal(await problemAt(engine, position), null);
});

test("a line from an address is kept only as far as it is right", async () => {
  const problem = problemOf(someOf("win-in-3")[0]);
  const line = await solution(engine, problem);
  const wrong = problem.position
    .legalMoves()
    .find((move) => problem.position.play(move).canCapture());
  const cases = [
    [[...line, "AB"], 4],
    [line.slice(0, 3), 2],
    [[line[0], "?"], 0],
    [[wrong, problem.position.play(wrong).captures()[0]], 0],
  ];
  for (const [given, kept] of cases) {
    assert.deepEqual(await soundPart(engine, problem, given), line.slice(0, kept));
  }
});
