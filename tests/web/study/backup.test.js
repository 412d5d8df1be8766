import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { allStored, store } from "../../../src/konigsberg/web/lib/storage.js";
import { studyAt } from "../../../src/konigsberg/web/study/library/address.js";
import { importBackup, writeBackup } from "../../../src/konigsberg/web/study/library/backup.js";
import { listStudies } from "../../../src/konigsberg/web/study/library/studies.js";
import { movesOf, useStorage } from "./support.js";

const RELEASED = JSON.parse(readFileSync(new URL("released-storage.json", import.meta.url)));
const game = (id, moves, result = "*") => ({ id, moves: moves.split(" "), result });

function browserWith(values) {
  useStorage();
  for (const [name, value] of Object.entries(values)) store(name, 1, null).write(value);
}

/** What a browser holds after it has imported another's file, twice. */
function imported(mine, theirs) {
  browserWith(theirs);
  const file = writeBackup();
  browserWith(mine);
  for (const text of [file, `\ufeff${file}\r\n`]) assert.equal(importBackup(text), "imported");
  return Object.fromEntries(Object.entries(allStored()).map(([name, { value }]) => [name, value]));
}

test("an empty browser gets all that release 0.1.0 stored", () => {
  useStorage(RELEASED.storage);
  const [file, studies, { studies: _, ...others }] = [writeBackup(), listStudies(), allStored()];
  useStorage();
  assert.equal(importBackup(file), "imported");
  assert.deepEqual(listStudies(), studies);
  for (const [name, entry] of Object.entries(others)) assert.deepEqual(allStored()[name], entry);
});

test("progress adds up, and this browser's settings stand", () => {
  const mine = { theme: "dark", lessons: ["a"], puzzles: { p: "tried", q: "clean" } };
  const theirs = { theme: "light", lessons: ["b", "a"], puzzles: { p: "helped", q: "tried" } };
  assert.deepEqual(imported(mine, { ...theirs, warn: true }), {
    theme: "dark",
    lessons: ["a", "b"],
    puzzles: { p: "helped", q: "clean" },
    warn: true,
  });
});

test("of one game the further stays, and one that went two ways becomes two", () => {
  const mine = [game("a", "DE"), game("b", "DE GF", "1-0"), game("c", "DE GF")];
  const theirs = [game("a", "DE GF"), game("b", "DE"), game("c", "DE GC"), game("d", "DA")];
  assert.deepEqual(imported({ games: mine }, { games: theirs }).games, [
    theirs[0],
    ...mine.slice(1),
    game("c-2", "DE GC"),
    theirs[3],
  ]);
});

test("the best drill, the surer rating and both ways of a game by link are kept", () => {
  const letter = (moves) => ({ rules: "2025-01", start: "DG/1/-/-", moves: moves.split(" ") });
  const holding = (drill, deviation, ahead, forked) => ({
    drill,
    "puzzle-rating": { deviation },
    "postal.a": { letter: letter(ahead), side: 1, replaced: [] },
    "postal.b": { letter: letter(forked), side: 1, replaced: [] },
  });
  const wanted = holding({ 1: 4, 2: 5 }, 80, "DE GF", "DA");
  wanted["postal.b"].replaced.push(letter("DE"));
  const mine = holding({ 1: 4, 2: 1 }, 300, "DE", "DA");
  assert.deepEqual(imported(mine, holding({ 1: 2, 2: 5 }, 80, "DE GF", "DE")), wanted);
});

test("a study that was worked on in both browsers keeps the work of both", () => {
  const storage = useStorage();
  const open = () => studyAt(new URLSearchParams("moves=DE"));
  const work = (comment, move) => {
    const study = open();
    study.node.comment = comment;
    study.tree.follow(study.node, [move]);
    study.save();
  };
  open().save();
  const shared = { ...storage };
  work("away", "GC");
  const file = writeBackup();
  useStorage(shared);
  work("here", "GF");
  for (const _ of "12") importBackup(file);
  assert.equal(movesOf(open().tree), "1. DE {here away} 1... GF (1... GC) *");
});

test("what cannot be taken is told, and changes nothing", () => {
  browserWith({ lessons: ["a"] });
  const file = writeBackup();
  const holding = (entries) => JSON.stringify({ ...JSON.parse(file), entries });
  for (const [text, outcome] of [
    ["", "foreign"],
    ["null", "foreign"],
    ["1. DE GF *", "foreign"],
    [file.slice(0, -5), "foreign"],
    [file.replace('"version":1', '"version":2'), "newer"],
    [holding({ lessons: { version: 2, value: {} } }), "partly"],
    [holding({ "study.x": { version: 1, value: { id: "x" } }, theme: null }), "partly"],
  ]) {
    assert.equal(importBackup(text), outcome);
    assert.equal(writeBackup(), file);
  }
});
