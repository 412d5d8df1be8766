import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { unsupportedInScripts } from "../../../tools/page/compat/scripts.js";
import { unsupportedInStyles } from "../../../tools/page/compat/styles.js";
import { lowerStyles } from "../../../tools/page/compile.js";
import { isForbidden } from "../../../tools/page/layers.js";

const features = (uses) => uses.map(({ feature }) => feature);

test("newer built-ins are found by their type, unless the script asks first", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "sample.js");
  const lines = [
    "[2, 1].toSorted();",
    "new Uint8Array(1).findLast(Boolean);",
    "AbortSignal.timeout(1);",
    "new BroadcastChannel('a');",
    "document.body.inert = true;",
    "crypto.randomUUID();",
    "/(?<=a)b/.test('');",
    "({ toReversed() {} }).toReversed();",
    "document.body.replaceChildren('a'.replaceAll('a', 'b'));",
    "navigator.share?.({});",
  ];
  writeFileSync(path, `${lines.join("\n")}\nexport {};`);
  const found = unsupportedInScripts([path]).map(({ line }) => line);
  assert.deepEqual([...new Set(found)].sort(), [1, 2, 3, 4, 5, 6, 7]);
});

test("newer styles are found, unless they are lowered or have a fallback", () => {
  const check = (styles) => features(unsupportedInStyles(lowerStyles(styles)));
  assert.deepEqual(check("a:has(b) { height: 1dvh; --c: color-mix(in srgb, var(--a), red) }"), [
    "css.selectors.has",
    "css.types.color.color-mix",
    "css.types.length.viewport_percentage_units_dynamic",
  ]);
  assert.deepEqual(check("a { user-select: none; & b { height: 1vh; height: 1dvh } }"), []);
});

test("only the table of screens may lead into a screen", () => {
  const to = "screens/learn/index.js";
  assert.equal(isForbidden({ from: "screens/play/index.js", to, lazy: true }), true);
  assert.equal(isForbidden({ from: "study/tree.js", to, lazy: true }), true);
  assert.equal(isForbidden({ from: "screens/table.js", to, lazy: false }), true);
  assert.equal(isForbidden({ from: "screens/table.js", to, lazy: true }), false);
  assert.equal(isForbidden({ from: "screens/learn/parts.js", to, lazy: false }), false);
});
