import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test from "node:test";
import { formatList, inLanguage } from "../../../src/konigsberg/web/lib/i18n.js";
import { errorText, rulesName, seatName } from "../../../src/konigsberg/web/lib/words.js";
import { Position } from "../../../src/konigsberg/web/rules/index.js";

const WEB = new URL("../../../src/konigsberg/web/", import.meta.url);
// Common characters that belong to the other script.
const FOREIGN = {
  "zh-Hant": /[岛桥铁圆这个对规则开胜负时们没]/,
  "zh-Hans": /[島橋鐵圓這個對規則開勝負時們沒]/,
};
// A move is 手, and wood does 掉頭, on every screen.
const OTHER_TERMS =
  /[一兩两三][著着](?!法)|一步棋|每步|[轉转]向|自由起|[無无]棋可走|[變变][著着]|最佳[應应][對对]|[網网]上[對对]局/;
const holes = (text) => new Set(text.match(/\{\w+\}/g));

test("every catalogue has every message in each language, in the page's own terms", async () => {
  const files = readdirSync(WEB, { recursive: true }).filter((name) => /messages\.js$/.test(name));
  assert.ok(files.length >= 6);
  for (const file of files) {
    const { catalogue } = (await import(new URL(file, WEB))).t;
    for (const [language, foreign] of Object.entries(FOREIGN)) {
      const texts = catalogue[language];
      assert.deepEqual(Object.keys(texts).sort(), Object.keys(catalogue.en).sort(), file);
      for (const [key, text] of Object.entries(texts)) {
        // The record reader's English is Python's, which has parts that no translation can use.
        if (!file.startsWith("records"))
          assert.deepEqual(holes(text), holes(catalogue.en[key]), `${file}: ${text}`);
        assert.doesNotMatch(text, foreign, `${file}: ${text}`);
        assert.doesNotMatch(text, OTHER_TERMS, `${file}: ${text}`);
      }
    }
  }
});

test("each refusal of rules, a position or a move is told in Chinese, with its parts", () => {
  const refused = [
    ["2025-01,board=4-4-4", "", "", "4-4-4"],
    ["2025-01,board=7-8-7", "", "", "19"],
    ["2025-01,wood=20", "", "", "19"],
    ["2025-01,steps=0", "", "", "「0」"],
    ["2025-01,colour=red", "", "", "colour=red"],
    ["2025-01,board=2-3-2", "AZ/1/-/-", "", "A 至 G"],
    ["2025-01,board=4-5-4", "", "EZ", "A 至 M"],
    ["2025-01,steps=1", "", "DEF", "最多走 1 步"],
    ["2025-01,through=no", "DE/1/-/-", "DEF", "不能經過有棋子的島"],
  ];
  for (const [rules, start, move, part] of refused) {
    assert.throws(
      () => (start ? Position.parse(start, rules) : Position.start(rules)).play(move),
      (error) => inLanguage("zh-TW", () => errorText(error)).includes(part),
      `${rules} ${start} ${move}`,
    );
  }
});

test("rule sets are named by date, and variants as unofficial", () => {
  inLanguage("en", () => {
    assert.equal(rulesName("2025-06,wood=9"), "June 2025 rules · wood: 9");
    assert.equal(rulesName("2025-01,board=4-5-4"), "January 2025 rules · board 4-5-4 · unofficial");
    assert.deepEqual(["easy", "5"].map(seatName), ["Computer: easy", "Computer: level 5"]);
  });
});

test("a Chinese list sets letters off from its words", () => {
  const list = (...items) => inLanguage("zh-TW", () => formatList(items));
  assert.deepEqual([list("EF", "BC", "F"), list("陳和A", "圓柱")], ["EF、BC 和 F", "陳和A 和圓柱"]);
});
