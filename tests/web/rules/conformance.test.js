import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../../src/konigsberg/web/rules/index.js";
import { vectors } from "../vectors.js";

test("moves and their refusals", () => {
  for (const [position, move, expected] of vectors("moves")) {
    assert.equal(position.fault(move)?.code ?? String(position.play(move)), expected);
  }
});

test("moves on other boards and with switches", () => {
  for (const [position, legal, move, after] of vectors("boards-moves")) {
    assert.equal(String(position.play(move)), after);
    if (legal <= 30000) assert.equal(position.legalMoves().length, Number(legal));
    else assert.throws(() => position.legalMoves(), { code: "too-many-moves" });
  }
});

test("perft", () => {
  for (const [position, depth, count] of vectors("perft")) {
    if (count < 300000) assert.equal(position.perft(Number(depth)), Number(count));
  }
});

test("dead positions", () => {
  for (const [position, dead] of vectors("dead")) {
    assert.equal(new Game(position).outcome?.reason, dead === "yes" ? "dead" : undefined);
  }
});
