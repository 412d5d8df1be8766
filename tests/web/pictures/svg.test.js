import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { svg } from "../../../src/konigsberg/web/pictures/scene.js";
import { Game, Position } from "../../../src/konigsberg/web/rules/index.js";
import { vectors } from "../vectors.js";

test("the SVG is Python's, byte for byte", () => {
  for (const [position, walk, lastMove, theme, width, digest] of vectors("diagrams")) {
    const picture = svg(position, { walk, lastMove, theme, width: Number(width) });
    const actual = createHash("sha256").update(picture).digest("hex").slice(0, 16);
    assert.equal(actual, digest, `${position} under ${position.rules}`);
  }
});

test("so is that of a game with more pawns, or with simultaneous moves", () => {
  for (const [start, moves, walk, digest] of vectors("diagrams-played")) {
    const game = new Game(start, moves);
    const marks = { walk, lastMove: game.moves.at(-1), before: game.positions.at(-2) };
    const actual = createHash("sha256").update(svg(game.position, marks)).digest("hex");
    assert.equal(actual.slice(0, 16), digest, `${moves} under ${start.rules}`);
  }
});

test("bad options are refused with their cause", () => {
  const cases = [
    [{ width: 0 }, "width"],
    [{ width: Number.NaN }, "width"],
    [{ theme: '"><script>' }, "theme"],
    [{ lastMove: "DE" }, "last-move"],
    [{ lastMove: "AG" }, "last-move"],
    [{ walk: "<b>" }, "island"],
  ];
  for (const [options, cause] of cases) {
    assert.throws(
      () => svg(Position.start(), options),
      (error) => error.details.cause === cause,
    );
  }
});
