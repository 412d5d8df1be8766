import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { inLanguage } from "../../../src/konigsberg/web/lib/i18n.js";
import * as records from "../../../src/konigsberg/web/records/index.js";
import { Game } from "../../../src/konigsberg/web/rules/index.js";
import { CASES, caseFile, habits, summary } from "./cases.js";

const { describe, gameOf, read, recordOf, write } = records;

test("each habit", () => {
  const given = [...habits()].map(([text, meant]) => [text, summary(text, meant.includes(" by "))]);
  assert.deepEqual(given, [...habits()]);
});

test("each typed file", () => {
  for (const [name, { games }] of Object.entries(JSON.parse(caseFile("typed/expected.json")))) {
    const reading = read(caseFile(`typed/${name}`));
    assert.equal(reading.records.length, games?.length ?? 0, name);
    assert.ok(games || reading.problems.length, name);
    for (const [index, record] of reading.records.entries()) {
      const { moves, result, rules, position } = gameOf(record);
      const got = { moves, result, rules: `${rules}`, position: `${position}`, tags: record.tags };
      assert.deepEqual({ ...got, ...games[index] }, got, name);
    }
  }
});

test("one game saved in ten ways", () => {
  const names = readdirSync(new URL("saved", CASES));
  const games = new Set(names.map((name) => summary(caseFile(`saved/${name}`))));
  assert.deepEqual([names.length, games.size], [10, 1]);
  assert.match([...games][0], /^DHEIJGFBA .* DEBC 1-0$/);
  const {
    encoding,
    records: [record],
    notices,
  } = read(caseFile("saved/big5.kgn"));
  assert.deepEqual([encoding, record.tags.Second], ["big5", "圓柱"]);
  assert.equal(notices[0].code, "encoding-guessed");
});

test("the rules to assume give the islands", () => {
  const rules = "2023,board=4-5-4";
  const game = gameOf(read("小明：我走E到F到K\n阿華：im", { rules }).records[0]);
  assert.deepEqual([String(game.rules), game.moves], [rules, ["EFK", "IM"]]);
});

test("any name and comment survive writing and reading", () => {
  const game = new Game(null, "DEF GJ");
  game.loseOnTime(1);
  const text = ' {a} "b" \\u0041 \ud800\n\r\t\ufeff｛';
  const record = recordOf(game, { First: text, FEN: "DJ/1/-/-" });
  record.plies[1].comment = text;
  const [again] = read(new TextEncoder().encode(write(record))).records;
  assert.deepEqual([again.plies, again.tags.First], [record.plies, text]);
  assert.deepEqual([again.start, gameOf(again).outcome], [game.start, game.outcome]);
});

test("what would not read back is not written", () => {
  const record = recordOf(new Game(null, "DE"));
  record.plies[0].variations.push([{ move: "DF" }]);
  assert.throws(() => write([record]), { code: "not-adjacent", game: 1 });
});

test("every error and warning is told in Chinese, from its parts", () => {
  const told = [...habits()].flatMap(([text]) => {
    const { problems, notices } = read(text);
    return [...problems, ...notices].map((problem) => ({ ...problem, message: "UNTRANSLATED" }));
  });
  for (const language of ["zh-Hant", "zh-Hans"]) {
    for (const problem of told) {
      assert.doesNotMatch(
        inLanguage(language, () => describe(problem)),
        /UNTRANSLATED|\{\w+\}|「」|“”/,
      );
    }
  }
  const [problem] = read("DEF\n先手：GJ").problems;
  const sentence = inLanguage("zh-Hant", () => describe(problem));
  assert.equal(sentence, "第 1 局，第 2 行：GJ 記在「先手」名下，但這時輪到另一方。");
});
