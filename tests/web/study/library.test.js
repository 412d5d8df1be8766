import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { queryOf } from "../../../src/konigsberg/web/lib/query.js";
import { write } from "../../../src/konigsberg/web/records/index.js";
import { Rules } from "../../../src/konigsberg/web/rules/index.js";
import { addressOf, studyAt } from "../../../src/konigsberg/web/study/library/address.js";
import { treeOf } from "../../../src/konigsberg/web/study/library/stored-record.js";
import {
  isScratch,
  listStudies,
  removeStudy,
} from "../../../src/konigsberg/web/study/library/studies.js";
import { readStudy } from "../../../src/konigsberg/web/study/records/reading.js";
import { movesOf, randomBelow, useStorage } from "./support.js";

/** Made by release 0.1.0 in a browser: its storage, and each study's address and download. */
const RELEASED = JSON.parse(readFileSync(new URL("released-storage.json", import.meta.url)));
const GAME = '[Rules "2025-01"]\n[Result "*"]\n\n1. DE {a remark} 1... GF *\n\n';

const at = (query) => studyAt(new URLSearchParams(query));
const reloaded = (study) => at(queryOf(addressOf(study)));
const fileOf = ({ records }) => write(records.map((record) => treeOf(record).record()));

function annotated(query, comment) {
  const study = at(query);
  study.node.comment = comment;
  study.save();
  return study;
}

test("what release 0.1.0 stored opens whole, before and after it is saved again", () => {
  useStorage(RELEASED.storage);
  for (const { address, record } of RELEASED.studies) {
    const study = at(address);
    assert.equal(fileOf(study), record);
    study.save();
    assert.equal(fileOf(reloaded(study)), record);
    assert.equal(listStudies().length, RELEASED.studies.length);
  }
  assert.deepEqual(listStudies().filter(isScratch).map(fileOf), [RELEASED.studies[2].record]);
});

test("comments made in a review are there on the next visit, in any language", () => {
  useStorage();
  const game = "moves=DE,GF&result=1-0&reason=resignation";
  const study = annotated(`${game}&first=Easy`, "too slow");
  study.tree.follow(study.tree.root, ["DA"]).promote();
  study.save();
  assert.equal(at(`${game}&first=簡單`).node.comment, "too slow");
  assert.equal(at("moves=DE,GF&result=0-1&reason=time").node.comment, "");
  assert.equal(listStudies().length, 1);
});

test("no number of scratch boards evicts a study", () => {
  useStorage();
  const study = annotated("moves=DE", "keep me");
  for (const move of at("").tree.start.legalMoves().slice(0, 100)) at(`moves=${move}`).save();
  assert.equal(reloaded(study).node.comment, "keep me");
  assert.equal(listStudies().length, 101);
});

test("two tabs that take turns at random lose no comment", () => {
  for (let seed = 0; seed < 20; seed++) {
    useStorage();
    const [below, first] = [randomBelow(seed), annotated("moves=DE", "")];
    const [tabs, written] = [[first, reloaded(first)], []];
    for (let step = 0; step < 15; step++) {
      const tab = tabs[below(2)];
      const nodes = tab.tree.root.subtree();
      const node = nodes[below(nodes.length)];
      const moves = tab.tree.game(node).legalMoves().slice(0, 2);
      const target = moves.length && below(2) ? tab.tree.follow(node, [moves.at(-below(2))]) : node;
      written.push(`<${step}>`);
      target.comment += written.at(-1);
      if (!below(4)) target.promote();
      tab.save();
    }
    const text = fileOf(listStudies()[0]);
    assert.deepEqual(
      written.filter((comment) => !text.includes(comment)),
      [],
    );
  }
});

test("two tabs on different games of a file keep both edits, and its new name", async () => {
  useStorage();
  const { study: one } = await readStudy(GAME.repeat(2), { rules: new Rules() });
  one.save();
  const other = reloaded(one);
  other.turnTo(1);
  [one.name, one.tree.root.comment, other.node.comment] = ["Club", "first", "second"];
  for (const tab of [one, other]) tab.save();
  const [{ name, records }] = listStudies();
  assert.deepEqual([name, ...records.map(({ comment }) => comment)], ["Club", "first", "second"]);
});

test("a deleted line comes back in its place, beside what was written since", () => {
  useStorage();
  const study = annotated("moves=DE,GF&result=1-0&reason=time", "flag");
  study.tree.follow(study.node.parent, ["GC"]);
  const undo = study.removeLine();
  study.node.comment = "since";
  study.save();
  assert.equal(movesOf(reloaded(study).tree), "1. DE {since} 1... GC *");
  undo();
  study.catchUp();
  assert.equal(movesOf(study.tree), "1. DE {since} 1... GF {flag} (1... GC) 1-0");
});

test("of a file that finds no room, the open game is kept, and no other study suffers", async () => {
  const storage = useStorage({}, 3000);
  const small = annotated("moves=DA", "mine");
  const { study: large } = await readStudy(GAME.repeat(50), { rules: new Rules() });
  large.turnTo(7);
  large.node.comment = "worked on";
  assert.equal(large.save(), false);
  const kept = { ...storage };
  removeStudy(large.id);
  useStorage(kept);
  assert.equal(reloaded(large).tree.root.comment, "worked on");
  assert.equal(reloaded(small).node.comment, "mine");
});

test("damaged entries are left out of the list", () => {
  const entry = (value) => JSON.stringify({ version: 1, value });
  useStorage({
    "konigsberg.studies": entry([null, { id: "a" }, { id: "b", name: "", records: [7] }]),
    "konigsberg.study.c": entry("text"),
    "konigsberg.study.d": "{",
  });
  assert.deepEqual(listStudies(), []);
  assert.deepEqual(at("moves=DE&study=c").node.moves(), ["DE"]);
});

test("pasted moves and positions are read under the board's rules", async () => {
  const paste = (text, rules = "2023") => readStudy(text, { rules: Rules.parse(rules) });
  const first = async (...given) => (await paste(...given)).study.records[0];
  assert.equal((await first("DE GF")).rules, "2023");
  assert.equal((await paste("DE GF ED")).problems[0].code, "must-build");
  assert.equal((await first(GAME)).rules, "2025-01");
  const record = await first(" ｆｇ／２／ＥＤ，ＦＥ／——\n");
  assert.deepEqual([record.rules, record.position], ["2023", "FG/2/ED,FE/-"]);
  assert.equal((await paste("DG/3/-/-")).problems[0].details.cause, "side");
  assert.equal((await first("A-HC/3/-/-", "2025-01,players=2v2")).position, "A-HC/3/-/-");
});

test("a long file is read with breaks, in which it can be given up", async (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => (now += 20));
  const work = new AbortController();
  const reading = readStudy(GAME.repeat(9), { rules: new Rules(), signal: work.signal });
  work.abort();
  await assert.rejects(reading, { name: "AbortError" });
  const both = [9, 5].map((count) => readStudy(GAME.repeat(count), { rules: new Rules() }));
  const counts = (await Promise.all(both)).map(({ study }) => study.records.length);
  assert.deepEqual(counts, [9, 5]);
});
