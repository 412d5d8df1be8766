import assert from "node:assert/strict";
import test from "node:test";
import { Engine } from "../../../src/konigsberg/web/engine/index.js";
import { Game, Position } from "../../../src/konigsberg/web/rules/index.js";
import {
  after,
  analyse,
  bestMove,
  winningLine,
} from "../../../src/konigsberg/web/study/analysis/analysis.js";
import { reviewMove } from "../../../src/konigsberg/web/study/review/review.js";
import { vectorText } from "../vectors.js";

const engine = new Engine();
const CASES = JSON.parse(vectorText("study.json")).map((each) => ({
  ...each,
  game: new Game(Position.parse(each.position, each.rules), each.moves),
}));

async function findingsOf(game, options) {
  const found = {};
  for await (const each of analyse(engine, game, options)) {
    const { move, value, plies = null, repeats = false, withoutHistory = null } = each;
    found[move] = [value, plies, repeats, withoutHistory];
  }
  return found;
}

test("every move has Python's value and distance", async () => {
  for (const { game, findings } of CASES) assert.deepEqual(await findingsOf(game), findings);
});

test("a draw is held by Python's move, and a line is won by Python's winner", async () => {
  for (const { game, draws_by, won_by } of CASES) {
    if (draws_by) assert.equal(await bestMove(engine, game), draws_by);
    const played = (await winningLine(engine, game)).reduce(after, game);
    assert.equal(played.outcome?.winner ?? null, won_by);
  }
});

test("every move is reviewed as in Python, and its better move keeps both values", async () => {
  for (const { game, review } of CASES) {
    for (const [index, { game_before, game_after, threw_away, ...same }] of review.entries()) {
      const ply = index + 1;
      const found = await reviewMove(engine, game, ply);
      const renamed = { gameBefore: game_before, gameAfter: game_after, threwAway: threw_away };
      assert.deepEqual(found, { ...same, ...renamed, ply, best: same.best ?? found.best });
      const better = new Game(game.start, [...game.moves.slice(0, index), found.best]);
      const instead = await reviewMove(engine, better, ply);
      assert.deepEqual([instead.after, instead.gameAfter], [same.before, game_before]);
    }
  }
});

test("running out of time for distances is no error, and a stop is one", async () => {
  const { game } = CASES.find(({ findings }) => Object.values(findings).some(([, n]) => n > 2));
  const found = Object.values(await findingsOf(game, { seconds: 0 }));
  assert.ok(found.every(([value, plies]) => value && !(plies > 2)));
  await assert.rejects(findingsOf(game, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("past 13 islands nothing is guessed", async () => {
  const game = new Game(Position.start("2025-01,board=3-4-5-4-3"), ["HI"]);
  await assert.rejects(reviewMove(engine, game, 1), { code: "board-too-large" });
});
