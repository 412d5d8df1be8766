import assert from "node:assert/strict";
import { test } from "node:test";
import { sampledMove } from "../../../src/konigsberg/web/engine/sampling.js";
import { Game, Position } from "../../../src/konigsberg/web/rules/index.js";
import { vectors } from "../vectors.js";

test("a seed gives Python's move", async () => {
  for (const [position, moves, rung, seed, expected] of vectors("sampled")) {
    assert.equal(await sampledMove(new Game(position, moves), +rung, BigInt(seed)), expected);
  }
});

test("it lets other tasks run, and so can be stopped", async () => {
  const [game, stop] = [new Game(Position.start("2025-01,board=3-4-5-4-3")), new AbortController()];
  setTimeout(() => stop.abort());
  await assert.rejects(sampledMove(game, 12, 0, stop.signal), { name: "AbortError" });
});
