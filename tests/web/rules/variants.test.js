/** More pawns and simultaneous play. tests/game/test_variants.py is its twin. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { canonical, Game, mirror, Position } from "../../../src/konigsberg/web/rules/index.js";
import { vectors, vectorText } from "../vectors.js";

const TEAMS = vectors("teams-moves");
const camelCase = (name) => name.replace(/_./g, (part) => part[1].toUpperCase());

test("moves with more pawns", () => {
  for (const [position, legal, move, after] of TEAMS) {
    assert.equal(position.legalMoves().length, Number(legal));
    assert.equal(String(position.play(move)), after);
    assert.ok(Position.parse(after, position.rules).equals(position.play(move)));
  }
});

test("rounds", () => {
  let previous;
  for (const [position, bars, first, second, move, ...expected] of vectors("together")) {
    const here = bars === "-" ? position : previous;
    assert.deepEqual([String(here), here.bars.join() || "-"], [String(position), bars]);
    const counts = [1, 2].map((side) => String(here.view(side).legalMoves().length));
    assert.deepEqual(counts, [first, second]);
    previous = here.play(move);
    const result = previous.outcome?.result ?? "*";
    assert.deepEqual([String(previous), previous.bars.join() || "-", result], expected);
  }
});

for (const { about, rules, position, moves, actions = [], expected } of JSON.parse(
  vectorText("variant-games.json"),
)) {
  test(about, () => {
    const game = new Game(Position.parse(position, rules), moves);
    let ending;
    try {
      for (const [action, ...rest] of actions) game[camelCase(action)](...rest);
      ending = [game.result, String(game.outcome ?? "")];
    } catch ({ code, details }) {
      ending = { code, details };
    }
    assert.deepEqual([String(game.position), game.numbers, ending], expected);
  });
}

test("mirror images play alike", () => {
  for (const [position] of TEAMS.slice(0, 40)) {
    for (const symmetry of position.rules.board.symmetries) {
      assert.ok(canonical(mirror(position, symmetry)).equals(canonical(position)));
    }
  }
});
