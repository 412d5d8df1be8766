import assert from "node:assert/strict";
import test from "node:test";
import { allStored, onStorageTrouble, store } from "../../../src/konigsberg/web/lib/storage.js";
import { emptyStorage, settled } from "./browser-storage.js";

const troubles = [];
onStorageTrouble((trouble) => troubles.push(trouble));

test("an update starts from what another tab wrote", () => {
  const storage = emptyStorage();
  const list = store("list", 1, []);
  list.update((all) => [...all, "mine"]);
  storage["konigsberg.list"] = '{"version":1,"value":["mine","theirs"]}';
  list.update((all) => [...all, "again"]);
  assert.deepEqual(list.read(), ["mine", "theirs", "again"]);
});

test("damage reads as the fallback", () => {
  const storage = emptyStorage();
  for (const text of ["not json", "null", '{"version":2,"value":7}', '{"value":[1]}']) {
    storage["konigsberg.list"] = text;
    assert.deepEqual(store("list", 2, []).read(), [], text);
  }
});

test("what a later version wrote is left alone", () => {
  const storage = emptyStorage();
  storage["konigsberg.list"] = '{"version":9,"value":[1]}';
  assert.equal(store("list", 1, []).write([2]), false);
  assert.equal(storage["konigsberg.list"], '{"version":9,"value":[1]}');
  assert.equal(troubles.pop(), "newer");
});

test("only our own entries are listed", () => {
  emptyStorage().setItem("blog.theme", '{"version":1,"value":"x"}');
  store("theme", 1, "").write("dark");
  assert.deepEqual(allStored(), { theme: { version: 1, value: "dark" } });
});

test("a watcher hears of its own name until its signal aborts", async () => {
  emptyStorage();
  const [one, heard, watching] = [store("one", 1, 0), [], new AbortController()];
  one.watch(() => heard.push(one.read()), watching.signal);
  one.write(1);
  store("other", 1, 0).write(2);
  await settled();
  watching.abort();
  one.write(3);
  await settled();
  assert.deepEqual(heard, [1]);
});

test("with no room, a value lasts in the tab, and what was stored stays", () => {
  const storage = emptyStorage(40);
  const note = store("note", 1, "");
  note.write("short");
  assert.equal(note.write("long".repeat(20)), false);
  assert.equal(troubles.pop(), "full");
  assert.equal(note.read().length, 80);
  assert.match(storage["konigsberg.note"], /short/);
  assert.equal(note.write("brief"), true);
  assert.equal(note.read(), "brief");
});

test("where storage is forbidden, a value lasts in the tab", () => {
  const get = () => assert.fail("forbidden");
  Object.defineProperty(globalThis, "localStorage", { get, configurable: true });
  assert.equal(store("seat", 1, "").write("mine"), false);
  assert.equal(troubles.pop(), "missing");
  assert.deepEqual(allStored(), { seat: { version: 1, value: "mine" } });
});
