import assert from "node:assert/strict";
import test from "node:test";
import { deflateRawSync } from "node:zlib";
import { write } from "../../../src/konigsberg/web/records/index.js";
import { fragmentOf, sharedStudy } from "../../../src/konigsberg/web/study/share/fragment.js";
import { treeOfText, useStorage } from "./support.js";

const tree = treeOfText(
  "1. DE? {這一步太早了 <b>🙂</b>} (1. {Or} DA GC (1... GJ!)) 1... GF 0-1",
  '[First "陳大文"]\n[Termination "resignation"]\n',
);
const node = tree.follow(tree.root, ["DA", "GJ"]);

test("a link keeps names, comments, variations, the result and the move on the board", () => {
  useStorage();
  const study = sharedStudy(fragmentOf(tree, node, "棋會 & co"));
  assert.equal(write(study.tree.record()), write(tree.record()));
  assert.deepEqual([study.name, study.node.moves()], ["棋會 & co", ["DA", "GJ"]]);
  assert.match(fragmentOf(tree, node), /^#[\w=&-]{1,300}$/);
});

test("opening a link again finds what was added to it", () => {
  useStorage();
  const study = sharedStudy(fragmentOf(tree, node));
  study.node.comment = "mine";
  study.save();
  assert.equal(sharedStudy(fragmentOf(tree, node)).node.comment, "mine");
});

test("a link that is cut anywhere is refused, and never gives another game", () => {
  useStorage();
  const [whole] = fragmentOf(tree, node).split("&at=");
  for (let length = "#kgn=".length; length < whole.length; length++) {
    const study = sharedStudy(whole.slice(0, length));
    assert.ok(study === false || write(study.tree.record()) === write(tree.record()), `${length}`);
  }
  assert.equal(sharedStudy("#top"), null);
});

test("a link that unpacks to more than a megabyte is refused", () => {
  const packed = deflateRawSync(`${write(tree.record())}${" ".repeat(2 ** 21)}`);
  assert.equal(sharedStudy(`#kgn=${packed.toString("base64url")}`), false);
});
