import { read, write } from "../../../src/konigsberg/web/records/index.js";
import { GameTree } from "../../../src/konigsberg/web/study/tree/tree.js";

/** Storage as a new browser has it, or with these items, and room for so many characters. */
export function useStorage(items = {}, room = Infinity) {
  const storage = Object.create({
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (Object.values({ ...storage, [key]: text }).join("").length > room)
        throw new Error("full");
      storage[key] = text;
    },
  });
  globalThis.localStorage = Object.assign(storage, items);
  return storage;
}

export function treeOfText(moves, tags = "") {
  const result = moves.split(" ").at(-1);
  const { records, problems } = read(`[Rules "2025-01"]\n[Result "${result}"]\n${tags}\n${moves}`);
  if (problems.length) throw new Error(problems[0].message);
  return new GameTree(records[0]);
}

/** The record without its tags, on one line. */
export function movesOf(tree) {
  return write(tree.record()).split("\n\n")[1].trim().replaceAll("\n", " ");
}

/** Seeded numbers below a limit. */
export function randomBelow(seed) {
  let state = seed + 1;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
