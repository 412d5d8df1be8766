/** Every variant against the case files. tests/game/test_conformance.py is its twin. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  canonical,
  Game,
  isDead,
  KonigsbergError,
  MAX_LISTED_MOVES,
  mirror,
  mirrorMove,
  Position,
  Rules,
} from "../../../src/konigsberg/web/rules/index.js";
import { vectors, vectorText } from "../vectors.js";

const NOTATION = JSON.parse(vectorText("notation.json"));
const VARIANTS = vectors("boards-moves");
const SMALL = VARIANTS.filter(([, legal], index) => legal < 400 && index % 3 === 0).map(([p]) => p);
const CLASHED = Position.start("2025-06,steps=4,turns=together").play("DEF+GJIEF");
const EVERY_KIND = [
  ...SMALL,
  ...vectors("teams-moves").map(([position]) => position),
  ...Array.from({ length: 40 }, (_, index) => CLASHED.view((index % 2) + 1)),
];

function attempt(action) {
  try {
    return String(action());
  } catch (error) {
    assert.ok(error instanceof KonigsbergError, error);
    return { code: error.code, details: error.details };
  }
}

test("rule sets as typed", () => {
  for (const [text, expected] of NOTATION.rules) {
    const result = attempt(() => Rules.parse(text));
    assert.deepEqual(result, expected);
  }
});

test("positions as typed", () => {
  for (const [rules, text, expected] of NOTATION.positions) {
    const result = attempt(() => Position.parse(text, rules));
    assert.deepEqual(result, expected);
  }
});

test("moves as typed, and the parts of their refusals", () => {
  for (const [rules, position, text, expected] of NOTATION.moves) {
    const result = attempt(() => Position.parse(position, rules).play(text));
    assert.deepEqual(result, expected);
  }
});

test("the boards", () => {
  for (const [position, ...expected] of vectors("boards")) {
    const { board, wood, unofficial } = position.rules;
    assert.ok(Position.start(position.rules).equals(position));
    assert.deepEqual([board.slots.length, wood, board.symmetries.length], expected.map(Number));
    assert.equal(unofficial, String(board) !== "3-4-3");
  }
});

test("only the wood and the duty to build are official", () => {
  assert.equal(Rules.parse("2023,wood=4,early-capture=yes,steps=9").unofficial, false);
  for (const option of ["steps=8", "through=no", "players=2v1", "players=3", "turns=together"]) {
    assert.equal(Rules.parse(`2025-01,${option}`).unofficial, true);
  }
});

test("moves and their refusals", () => {
  for (const [position, move, expected] of vectors("moves")) {
    assert.equal(position.fault(move)?.code ?? String(position.play(move)), expected);
  }
});

test("moves on other boards and with switches", () => {
  for (const [position, legal, move, after] of VARIANTS) {
    assert.equal(String(position.play(move)), after);
    for (let n = 1; n < move.length; n++) {
      assert.ok(position.nextSteps(move.slice(0, n)).includes(move[n]));
    }
    if (legal <= MAX_LISTED_MOVES) assert.equal(position.legalMoves().length, Number(legal));
    else assert.throws(() => position.legalMoves(), { code: "too-many-moves" });
  }
});

test("perft", () => {
  for (const [position, depth, count] of [...vectors("perft"), ...vectors("boards-perft")]) {
    if (count < 150000) assert.equal(position.perft(Number(depth)), Number(count));
  }
});

test("endings", () => {
  for (const [position, moves, result, reason] of vectors("endings")) {
    const game = new Game(position, moves);
    assert.deepEqual([game.result, game.outcome.reason, game.legalMoves()], [result, reason, []]);
    assert.throws(() => game.play("DE"), { code: "game-over" });
    assert.throws(() => game.agreeDraw(), { code: "game-over" });
    const twin = game.copy();
    assert.equal(game.undo(), moves.split(" ").pop());
    assert.deepEqual([game.outcome, twin.result], [null, result]);
  }
});

test("declared endings can be undone alone", () => {
  const game = new Game(null, ["DE"]);
  const endings = [
    [() => game.resign(1), "Cylinder wins by resignation"],
    [() => game.loseOnTime(2), "Cube wins on time"],
    [() => game.agreeDraw(), "drawn by agreement"],
  ];
  for (const [end, sentence] of endings) {
    end();
    assert.equal(String(game.outcome), sentence);
    assert.deepEqual([game.undo(), game.moves, game.result], [null, ["DE"], "*"]);
  }
});

test("dead positions", () => {
  for (const [position, dead] of [...vectors("dead"), ...vectors("boards-dead")]) {
    assert.equal(isDead(position), dead === "yes", String(position));
  }
});

test("a walk is accepted and led on exactly where the list says", () => {
  for (const [index, position] of EVERY_KIND.entries()) {
    const moves = position.legalMoves();
    for (let walk = position.pawn(position.mover); walk.length < 6; ) {
      const longer = moves.filter((move) => move.startsWith(walk) && move !== walk);
      const next = new Set(longer.map((move) => move[walk.length]));
      assert.deepEqual(position.nextSteps(walk), [...next]);
      const around = position.rules.board.neighbours[walk.at(-1)];
      walk += around[(index >> (walk.length - 1)) % around.length];
      assert.equal(position.fault(walk) === null, moves.includes(walk));
    }
  }
});

test("captures are the moves that end on an opponent", () => {
  for (const position of EVERY_KIND) {
    const captures = position.legalMoves().filter((move) => position.prey.includes(move.at(-1)));
    assert.deepEqual(position.captures().sort(), captures);
    assert.equal(position.canCapture(), captures.length > 0);
  }
});

test("mirror images play alike", () => {
  for (const position of SMALL) {
    for (const symmetry of position.rules.board.symmetries) {
      const image = mirror(position, symmetry);
      const moves = position.legalMoves().map((move) => mirrorMove(move, symmetry));
      assert.deepEqual(image.legalMoves(), moves.sort());
      assert.ok(canonical(image).equals(canonical(position)));
    }
  }
});
