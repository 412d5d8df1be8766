import assert from "node:assert/strict";
import test from "node:test";
import { queryOf } from "../../../src/konigsberg/web/lib/query.js";
import { keep, keptGame, receive } from "../../../src/konigsberg/web/postal/kept.js";
import {
  addressee,
  compare,
  newLetter,
  paramsIn,
  paramsOf,
  readLetter,
} from "../../../src/konigsberg/web/postal/letter.js";

const SETUP = { rules: "2025-01", start: "DG/1/-/-", first: "阿明 & <b>", second: "" };
const first = newLetter(SETUP);
const after = (moves, resigned = false) => ({ ...first, moves: moves.split(" "), resigned });
const read = (query) => readLetter(new URLSearchParams(query));

test("a link gives back its game, and no part of it passes for the whole", () => {
  const letter = { ...after("DEF GJI", true), rules: "2025-06,wood=9" };
  const query = queryOf(paramsOf(letter));
  assert.deepEqual(read(query), letter);
  for (let length = 0; length < query.length; length++) {
    assert.equal(read(query.slice(0, length)), null);
  }
  assert.equal(read(query.replace("GJI", "GJ")), null);
});

test("a link is found in a chat message", () => {
  const query = queryOf({ screen: "postal", ...paramsOf(after("DEF")) });
  for (const text of [
    `ready? https://a.example/${query}。該你了`,
    query.replaceAll("&", "&amp;"),
  ]) {
    assert.deepEqual(readLetter(paramsIn(text)), after("DEF"));
  }
  assert.equal(readLetter(paramsIn("hello")), null);
});

test("a letter is judged against the known game", () => {
  const judge = (letter, known = after("DE GJ EA")) => compare(letter, known, 1);
  assert.deepEqual(judge(after("DE GJ EA")), { relation: "same", shared: 3 });
  assert.deepEqual(judge(after("DE GJ")), { relation: "older", shared: 2 });
  assert.deepEqual(judge(after("DE GJ EA JI")), { relation: "next", shared: 3 });
  assert.deepEqual(judge(after("DE GJ EA", true)), { relation: "next", shared: 3 });
  assert.deepEqual(judge(after("DE GJ EA JI AB")), { relation: "ahead", shared: 3 });
  assert.deepEqual(judge(after("DE GJ EA"), after("DE GJ")), { relation: "ahead", shared: 2 });
  assert.deepEqual(judge(after("DE GC EA")), { relation: "fork", shared: 1 });
  assert.equal(judge({ ...after("DE GJ EA"), rules: "2023" }).relation, "fork");
  assert.equal(judge(after("DE GJ EA JI"), after("DE GJ EA", true)).relation, "fork");
  assert.deepEqual([after("DE"), after("DE", true)].map(addressee), [2, 1]);
});

test("only the awaited letter changes the game, and a replaced version is kept", () => {
  const kept = keptGame(first.id).read;
  receive(after("DE"));
  assert.equal(kept().side, 2);
  keep(after("DE GJ"));
  for (const moves of ["DE", "DA GJ AB", "DE GJ EA JI"]) receive(after(moves));
  assert.deepEqual(kept().letter, after("DE GJ"));
  receive(after("DE GJ EA"));
  keep(after("DA"));
  assert.deepEqual(kept().replaced, [after("DE GJ EA")]);

  keptGame(first.id).write({ letter: "damaged" });
  receive(after("DE"));
  assert.deepEqual(kept().letter, after("DE"));
});
