import assert from "node:assert/strict";
import test from "node:test";
import { read, write } from "../../../src/konigsberg/web/records/index.js";
import { Position } from "../../../src/konigsberg/web/rules/index.js";
import { mergeTrees } from "../../../src/konigsberg/web/study/tree/merge.js";
import { GameTree } from "../../../src/konigsberg/web/study/tree/tree.js";
import { movesOf, treeOfText } from "./support.js";

const RESIGNED = '[Termination "resignation"]\n';

test("a record goes through a tree unchanged", () => {
  const moves = "{Before} 1. DE? {slow} (1. {Or} DA GC (1... GJ)) (1. DE GJ) 1... GF *";
  assert.equal(movesOf(treeOfText(moves)), moves);
});

test("moves are numbered from the player who starts", () => {
  const numbers = (start) => {
    const tree = new GameTree({ start: Position.parse(start), plies: [] });
    const line = start.includes("/1/") ? ["DE", "GF", "EA"] : ["GF", "DE", "FB"];
    return tree
      .follow(tree.root, line)
      .path()
      .map((node) => tree.number(node));
  };
  assert.deepEqual(numbers("DG/1/-/-"), ["1.", "1…", "2."]);
  assert.deepEqual(numbers("DG/2/-/-"), ["1…", "2.", "2…"]);
});

test("looking past a resignation leaves the result alone", () => {
  const tree = treeOfText("1. DE 1-0", RESIGNED);
  for (const reply of ["GF", "GC"]) tree.follow(tree.root.children[0], [reply]);
  assert.equal(movesOf(tree), "1. DE (1. DE GF (1... GC)) 1-0");
});

test("a resignation outlives promoting a variation, and saving and reading the record", () => {
  const tree = treeOfText("1. DE {oops} (1. DA) 0-1", RESIGNED);
  tree.root.children[1].promote();
  const again = new GameTree(read(write(tree.record())).records[0]);
  assert.equal(movesOf(again), "1. DA (1. DE {oops [%end 0-1 resignation]}) *");
  again.root.children[1].promote();
  assert.equal(movesOf(again), "1. DE {oops} (1. DA) 0-1");
});

for (const [name, base, mine, theirs, merged] of [
  ["both add", "1. DE *", "1. DE GF *", "1. DE (1. DA) *", "1. DE (1. DA) 1... GF *"],
  ["both comment", "1. DE {a} *", "1. DE {a b} *", "1. DE {c} *", "1. DE {a b c} *"],
  ["they clear a comment", "1. DE {a} *", "1. DE! {a} *", "1. DE *", "1. DE! *"],
  ["they delete", "1. DE GF *", "1. DE {a} 1... GF *", "1. DE *", "1. DE {a} *"],
  ["they delete what I work on", "1. DE GF *", "1. DE GF {a} *", "*", "1. DE GF {a} *"],
  ["I delete what they work on", "1. DE GF *", "*", "1. DE GF! *", "1. DE GF! *"],
  ["they promote", "1. DE (1. DA) *", "1. DE! (1. DA) *", "1. DA (1. DE) *", "1. DA (1. DE!) *"],
  ["no base", null, "1. DE {a} *", "1. DA {b} *", "1. DE {a} (1. DA {b}) *"],
]) {
  test(`merging: ${name}`, () => {
    const tree = treeOfText(mine);
    mergeTrees(tree, treeOfText(theirs), base ? treeOfText(base) : undefined);
    assert.equal(movesOf(tree), merged);
  });
}
