import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { sharedEngine } from "../../../src/konigsberg/web/engine/index.js";
import { writeStored } from "../../../src/konigsberg/web/lib/storage.js";
import { saveGame } from "../../../src/konigsberg/web/play/games.js";
import { findPuzzle } from "../../../src/konigsberg/web/puzzles/collection.js";
import {
  mistakesIn,
  ownPuzzles,
  searchGames,
} from "../../../src/konigsberg/web/puzzles/mistakes.js";
import {
  due,
  inSeries,
  nextPuzzle,
  offered,
} from "../../../src/konigsberg/web/puzzles/practice.js";
import {
  chosenRules,
  forgetProgress,
  noteHelp,
  noteSolved,
  readProgress,
} from "../../../src/konigsberg/web/puzzles/progress.js";

const [HOUR, DAY] = [3_600_000, 86_400_000];
const puzzles = await offered();
const [puzzle] = puzzles;

beforeEach(forgetProgress);

test("only a first try changes the rating", () => {
  const start = readProgress().rating;
  noteHelp(puzzle);
  const fallen = readProgress().rating;
  noteHelp(puzzle);
  assert.equal(noteSolved(puzzle), false);
  assert.equal(noteSolved(puzzles[1], { isSlow: true }), false);
  assert.ok(fallen < start);
  assert.equal(readProgress().rating, fallen);
  assert.equal(noteSolved(puzzles[2]), true);
  assert.ok(readProgress().rating > fallen);
});

test("a failed puzzle comes back until it has twice been solved when due", () => {
  const isDue = (now) => due([puzzle], readProgress(), now).length === 1;
  noteHelp(puzzle, 0);
  noteSolved(puzzle, { now: 1000 });
  assert.deepEqual([isDue(2000), isDue(HOUR)], [false, true]);
  assert.equal(nextPuzzle(puzzles, readProgress(), HOUR), puzzle);
  noteSolved(puzzle, { now: HOUR });
  assert.deepEqual([isDue(DAY), isDue(3 * DAY)], [false, true]);
  noteSolved(puzzle, { now: 3 * DAY });
  assert.equal(isDue(1000 * DAY), false);
});

test("the puzzles offered follow the player's strength", () => {
  const ratings = puzzles.map(({ rating }) => rating).sort((a, b) => a - b);
  for (const share of [0.15, 0.85]) {
    forgetProgress();
    const strength = ratings[Math.floor(share * ratings.length)];
    let last;
    for (let count = 0; count < 40; count++) {
      last = nextPuzzle(puzzles, readProgress(), 0, () => 0);
      if (last.rating <= strength) noteSolved(last, { now: 0 });
      else noteHelp(last, 0);
    }
    assert.ok(Math.abs(last.rating - strength) < 150, `${last.rating} for ${strength}`);
  }
});

test("a series keeps to its idea, kind and rule set, and ends", async () => {
  chosenRules.write("2025-06");
  const series = inSeries(await offered(), { idea: "iron", kind: "trap", grade: "2" });
  chosenRules.write("");
  assert.ok(series.length > 3);
  for (const { rules, kind, grade, ideas } of series) {
    assert.deepEqual([rules, kind, grade, ideas.includes("iron")], ["2025-06", "trap", 2, true]);
    noteSolved(nextPuzzle(series, readProgress()));
  }
  assert.equal(nextPuzzle(series, readProgress()), undefined);
});

test("progress that the release stored is kept, though its puzzle is retired", async () => {
  writeStored("puzzles", { version: 1, value: { "82f88dcf": "clean" } });
  noteSolved(puzzle);
  assert.equal(readProgress().marks["82f88dcf"], "clean");
  assert.equal((await findPuzzle("82f88dcf")).retired, true);
  assert.ok(!puzzles.some(({ id }) => id === "82f88dcf"));
});

test("a person's mistake becomes a puzzle, once; a computer's does not", async () => {
  const start = "EG/1/AB,CB,CF,DA,DH,EA,EF,GJ,IE,IH,IJ,JF/CG,DE,EH,FB,GF,IF";
  const game = { id: "a", date: "2027-01-01", rules: "2025-01", start, moves: ["EH", "GJ"] };
  Object.assign(game, { result: "0-1", reason: "trapped", first: "human", second: "easy" });
  assert.deepEqual(await mistakesIn(sharedEngine, { ...game, first: "hard" }), []);
  for (const other of [{}, { id: "b" }, { id: "damaged", moves: ["XY"] }])
    saveGame({ ...game, ...other });
  await searchGames(sharedEngine);
  assert.deepEqual(
    ownPuzzles().map(({ kind, start, played }) => [kind, start, played]),
    [["hold", start, "EH"]],
  );
  assert.deepEqual(inSeries(await offered(), { mine: "1" }), ownPuzzles());
  await searchGames(() => assert.fail("the games were searched again"));
});
