import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { svg } from "../../../src/konigsberg/web/pictures/scene.js";
import { Position } from "../../../src/konigsberg/web/rules/index.js";
import { vectors } from "../vectors.js";

test("the SVG is Python's, byte for byte", () => {
  for (const [position, walk, lastMove, theme, width, digest] of vectors("diagrams")) {
    const picture = svg(position, { walk, lastMove, theme, width: Number(width) });
    const actual = createHash("sha256").update(picture).digest("hex").slice(0, 16);
    assert.equal(actual, digest, `${position} under ${position.rules}`);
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
