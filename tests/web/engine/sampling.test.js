import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "../../../src/konigsberg/web/engine/index.js";
import { Game, Position } from "../../../src/konigsberg/web/rules/index.js";
import { vectors } from "../vectors.js";

const engine = new Engine();

test("a seed gives Python's move", async () => {
  for (const [position, moves, rung, seed, expected] of vectors("sampled")) {
    const choice = await engine.choose(new Game(position, moves), rung, { seed: BigInt(seed) });
    assert.deepEqual(choice, { move: expected, value: null });
  }
});

test("a seed gives Python's game with more pawns and in simultaneous play", async () => {
  for (const [start, level, seed, , moves] of vectors("self-play")) {
    const game = new Game(start);
    for (const expected of moves.split(" ")) {
      const choose = (side) => engine.choose(game, level, { seed: BigInt(seed), side });
      const choices = await Promise.all((game.rules.together ? [1, 2] : [undefined]).map(choose));
      assert.equal(choices.map(({ move }) => move).join("+"), expected, `${game.rules} ${seed}`);
      game.play(expected);
    }
  }
});

test("a pick needs its side", async () => {
  const game = new Game(Position.start("2025-01,turns=together"));
  await assert.rejects(engine.choose(game, 1), /which side/);
});

for (const option of ["board=3-4-5-4-3", "players=3", "turns=together"]) {
  test(`with ${option} it lets other tasks run, and so can be stopped`, async () => {
    const [game, stop] = [new Game(Position.start(`2025-01,${option}`)), new AbortController()];
    setTimeout(() => stop.abort());
    await assert.rejects(engine.choose(game, 12, { signal: stop.signal, side: 1 }), {
      name: "AbortError",
    });
  });
}
