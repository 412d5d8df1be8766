import assert from "node:assert/strict";
import { test } from "node:test";
import { BASICS } from "../../../src/konigsberg/web/course/basics.js";
import {
  exercisesOf,
  figuresOf,
  IDEAS,
  sightOf,
} from "../../../src/konigsberg/web/course/lessons.js";
import { t } from "../../../src/konigsberg/web/course/messages.js";
import { gameAt, VARIANTS } from "../../../src/konigsberg/web/course/variants.js";
import { sharedEngine } from "../../../src/konigsberg/web/engine/index.js";
import { problemOf } from "../../../src/konigsberg/web/puzzles/collection.js";
import { judge, solution } from "../../../src/konigsberg/web/puzzles/judge.js";
import { Game, Position } from "../../../src/konigsberg/web/rules/index.js";

test("the answer that a lesson on the rules shows passes it, and some move does not", () => {
  for (const { start, answer, passes } of BASICS) {
    const position = Position.parse(start);
    assert.ok(passes(new Game(position, [answer])));
    assert.ok(position.legalMoves().some((move) => !passes(new Game(position, [move]))));
  }
});

test("so it is with each step of a lesson on a variant", () => {
  for (const { rules, steps } of VARIANTS) {
    for (const step of steps) {
      const passes = (walk) => step.passes(gameAt(rules, step, walk));
      assert.ok(passes(step.answer), step.start);
      assert.ok(!gameAt(rules, step).position.view(1).legalMoves().every(passes), step.start);
    }
  }
});

test("every exercise can be solved, and what it then points out is on the board", async () => {
  for (const idea of IDEAS.filter((each) => each !== "opening")) {
    for (const problem of exercisesOf(idea).map(problemOf)) {
      const line = await solution(sharedEngine(), problem);
      assert.deepEqual(await judge(sharedEngine(), problem, line), { verdict: "solved", line: [] });
      const { position } = new Game(problem.position, line);
      const { bridges = {}, routes = [] } = sightOf(idea, position, line.at(-1))?.marks ?? {};
      assert.ok(Object.keys(bridges).every((slot) => position.rules.board.slots.includes(slot)));
      assert.ok(routes.every(({ walk }) => walk.endsWith(position.cylinder)));
    }
  }
});

test("a fortress is shown to lie outside the opponent's room", () => {
  const { position } = problemOf(exercisesOf("fortress")[0]);
  const roomAfter = (move) => sightOf("fortress", position.play(move), move).marks.islands;
  assert.deepEqual(["E" in roomAfter("FE"), "I" in roomAfter("FI")], [false, true]);
});

test("each lesson has its words in every language, and a figure for each gap in them", () => {
  for (const messages of Object.values(t.catalogue)) {
    for (const idea of IDEAS) {
      assert.ok(messages[`${idea}.title`] && messages[`${idea}.task.1`]);
      for (const [, name] of `${messages[`${idea}.text`]}${messages.right}`.matchAll(
        /\{(\w+)\}/g,
      )) {
        assert.equal(typeof figuresOf(idea)[name], "number");
      }
    }
  }
});
