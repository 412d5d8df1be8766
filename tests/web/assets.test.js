import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { gunzipSync } from "node:zlib";
import { hasServer, loadAsset, loadText } from "../../src/konigsberg/web/lib/assets.js";

test("the book comes unzipped, and is the one that Python reads", async () => {
  const packed = readFileSync(
    new URL("../../src/konigsberg/engine/books/2025-01.txt.gz", import.meta.url),
  );
  assert.equal(await loadText("book-2025-01.txt"), gunzipSync(packed).toString());
  assert.equal(hasServer, false);
});

test("an unknown asset is refused by name", async () => {
  await assert.rejects(loadAsset("nothing.txt"), /nothing\.txt/);
});
