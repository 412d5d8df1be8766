import assert from "node:assert/strict";
import test from "node:test";
import { plainRecord } from "../../../src/konigsberg/web/embed/record-text.js";
import { snippet } from "../../../src/konigsberg/web/embed/snippet.js";

test("typography is undone in the notation, and left in the prose", () => {
  assert.equal(
    plainRecord("[Rules “2025–01″]\n[Event 「甲 – 乙」]\n1… GJ {“Hm…” – no} 1–0"),
    '[Rules "2025-01"]\n[Event "甲 – 乙"]\n1... GJ {“Hm…” – no} 1-0',
  );
  const strict = '[First "a \\"b\\" – c"]\n\n1. DE {x [y “z”]} *';
  assert.equal(plainRecord(strict), strict);
});

test("a snippet has no blank line, and its record and address stay text", () => {
  const record = '[First "A"]\n\n1. DE {</code><b>&\n \n\nmore} *\n';
  const html = snippet({ script: 'https://a.example/"k.js', record, lang: "zh-Hant" });
  assert.doesNotMatch(html, /\n\s*\n|<b>|"k\.js/);
  const text = /<code>([^<]*)<\/code>/.exec(html)[1];
  assert.equal(
    text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    record.trim(),
  );
});
