import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, OPPOSITE } from "../../../src/konigsberg/web/engine/index.js";
import { Game, Position } from "../../../src/konigsberg/web/rules/index.js";
import { vectors } from "../vectors.js";

const engine = new Engine();
const words = (text) => text.split(" ").filter(Boolean);

async function allValues(subject) {
  const values = {};
  for await (const { move, value } of engine.moveValues(subject)) values[move] = value;
  return values;
}

test("values, best moves and distances", async () => {
  for (const [position, expected] of vectors("plies")) {
    const { value, plies, best } = await engine.distance(position);
    assert.equal(plies === null ? value : `${value}:${plies}`, expected, String(position));
    if (plies) assert.equal((await engine.distance(position.play(best))).plies, plies - 1);
    assert.equal(await engine.winsWithin(position, 4), [1, 3].includes(plies));
    assert.equal(await engine.losesWithin(position, 3), [0, 2].includes(plies));
    const solved = await engine.solve(position);
    if (solved.best) assert.equal(await engine.value(position.play(solved.best)), OPPOSITE[value]);
  }
});

test("every move's value", async () => {
  for (const [position, expected] of vectors("move-values")) {
    const values = Object.fromEntries(words(expected).map((pair) => pair.split("=")));
    assert.deepEqual(await allValues(position), values, String(position));
  }
});

test("the book knows the first moves", async () => {
  const before = engine.pool.nodes;
  const values = Object.values(await allValues(Position.start()));
  assert.deepEqual([values.length, values.filter((v) => v === "draw").length], [802, 103]);
  assert.equal(engine.pool.nodes, before);
});

test("every volume of the book agrees with a search, in any mirror image", async () => {
  const searching = new Engine({ book: false });
  for (const rules of ["2025-01", "2025-06"]) {
    for (const moves of [[], ["DHIF"], ["DHIFBAE"]]) {
      const position = moves.reduce((each, move) => each.play(move), Position.start(rules));
      const before = engine.pool.nodes;
      const [values, plies] = [await allValues(position), await engine.knownDistances(position)];
      assert.equal(engine.pool.nodes, before);
      const decisive = Object.keys(values).filter((move) => values[move] !== "draw");
      assert.deepEqual([...plies.keys()].sort(), decisive.sort());
      const longest = decisive.filter((move) => plies.get(move) > 2 && move.length > 8);
      for (const move of longest.slice(0, 3)) {
        const distance = await searching.distance(position.play(move));
        assert.equal(distance.plies + 1, plies.get(move), `${position} ${move}`);
      }
    }
  }
});

test("other boards and switches, all asked at once", async () => {
  const rows = vectors("boards-values").filter((_, at) => at % 2);
  const values = await Promise.all(rows.map(([position]) => engine.value(position)));
  assert.deepEqual(
    values,
    rows.map(([, value]) => value),
  );
});

test("teams", async () => {
  for (const [position, value] of vectors("teams-values")) {
    if (position.bridges.size > 17) assert.equal(await engine.value(position), value);
  }
  await assert.rejects(engine.value(Position.start("2023,players=3")), {
    code: "unsupported-rules",
  });
});

test("a seed gives Python's moves at every level", async () => {
  for (const [start, moves, level, seed, choices] of vectors("choices")) {
    const game = new Game(start, words(moves));
    for (const expected of words(choices)) {
      const { move, value } = await engine.choose(game, level, { seed: BigInt(seed) });
      assert.equal(`${move}=${value ?? ""}`, expected, `level ${level} in ${game.position}`);
      game.play(move);
    }
  }
});

test("without SIMD the answers are the same", async (t) => {
  t.mock.method(WebAssembly, "validate", () => false);
  const plain = new Engine({ book: false });
  for (const [position, value] of vectors("boards-values").filter((_, at) => at % 9 === 0)) {
    assert.equal(await plain.value(position), value);
  }
});

test("a quick question overtakes a long one, which ends when it is no longer wanted", async () => {
  const fresh = new Engine({ book: false });
  const unwanted = new AbortController();
  const long = fresh.distance(Position.parse("HJ/1/FG,HD,JF/-"), { signal: unwanted.signal });
  const [[late, expected]] = vectors("plies");
  assert.equal(await fresh.value(late), expected.split(":")[0]);
  unwanted.abort();
  await assert.rejects(long, { name: "AbortError" });
  assert.equal(await fresh.value(late), expected.split(":")[0]);
});

test("long questions about two boards keep their tables as they take turns", async (t) => {
  const starts = t.mock.method(WebAssembly, "instantiate");
  const fresh = new Engine({ book: false });
  const asked = [Position.start(), Position.start("2025-01,board=2-3-4")];
  await Promise.all(asked.map((position) => fresh.value(position)));
  assert.ok(fresh.pool.nodes > 50_000);
  assert.equal(starts.mock.callCount(), 2);
});

test("any number of rule sets are kept apart", async () => {
  const text = "AC/2/AE,BA,CB,CG,DH,ED,EF,FG,FI,GJ,HE,IH,JI/-";
  const sets = ["2025-01", "2025-06", "2023"].flatMap((name) =>
    Array.from(
      { length: 49 },
      (_, n) => `${name},wood=${13 + (n % 7)},steps=${2 + Math.floor(n / 7)}`,
    ),
  );
  const values = [];
  for (const rules of sets) values.push(await engine.value(Position.parse(text, rules)));
  const other = new Engine();
  for (const rules of sets.reverse()) {
    assert.equal(await other.value(Position.parse(text, rules)), values.pop());
  }
});

test("refusals", async () => {
  const huge = Position.start("2025-01,board=3-4-5-4-3");
  await assert.rejects(engine.value(huge), { code: "board-too-large" });
  await assert.rejects(engine.choose(new Game(Position.parse("EE/2/ED/-"))), { code: "game-over" });
  await assert.rejects(engine.choose(new Game(), "expert"), /unknown level/);
});
