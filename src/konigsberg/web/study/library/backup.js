/** All that a browser has stored, as one file. Reading one adds to what is there, and takes nothing away. */

import { allStored, writeStored } from "../../lib/storage.js";
import { compare } from "../../postal/letter.js";
import { mergeText, mergeTrees } from "../tree/merge.js";
import { toStored, treeOf } from "./stored-record.js";
import { findStudy, isStudy, STUDY_PREFIX, saveStudy } from "./studies.js";

const FORMAT = "konigsberg-data";
const VERSION = 1;
/** Values that say less than any other, such as a puzzle that was only tried. */
const PROVISIONAL = [undefined, null, "", "tried"];

/** @type {Record<string, (mine: any, theirs: any) => unknown>} By the first part of a name. */
const OWN_MERGES = {
  drill: (mine, theirs) => {
    const bests = Object.keys(theirs).map((side) => [
      side,
      Math.max(mine[side] ?? 0, theirs[side]),
    ]);
    return { ...mine, ...Object.fromEntries(bests) };
  },
  "puzzle-rating": (mine, theirs) => (theirs.deviation < mine.deviation ? theirs : mine),
  postal: (mine, theirs) => {
    const { relation } = compare(theirs.letter, mine.letter, mine.side);
    const forks = [
      ...mine.replaced,
      ...theirs.replaced,
      ...(relation === "fork" ? [theirs.letter] : []),
    ];
    const replaced = [...new Map(forks.map((fork) => [JSON.stringify(fork), fork])).values()];
    return { ...(relation === "next" || relation === "ahead" ? theirs : mine), replaced };
  },
};

/** @typedef {import("./studies.js").StoredStudy} StoredStudy */

export function writeBackup() {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries: allStored() });
}

/**
 * @param {string} text
 * @returns {"imported" | "partly" | "newer" | "foreign"} `partly`: some of it found no room, was
 *   damaged, or is in another version of its format
 */
export function importBackup(text) {
  const file = parsed(text);
  if (file?.format !== FORMAT || !isTable(file.entries)) return "foreign";
  if (file.version !== VERSION) return "newer";
  const present = new Map(Object.entries(allStored()));
  const kept = Object.entries(file.entries).flatMap(([name, entry]) => {
    if (name !== "studies" && !name.startsWith(STUDY_PREFIX)) {
      return succeeds(() => importEntry(name, present.get(name), entry));
    }
    const studies = entry?.version === 1 ? [entry.value].flat() : [null];
    return studies.map((study) => succeeds(() => importStudy(study)));
  });
  return kept.every(Boolean) ? "imported" : "partly";
}

/** One damaged item must not keep the others out. @param {() => boolean} work */
function succeeds(work) {
  try {
    return work();
  } catch {
    return false;
  }
}

/** @typedef {import("../../lib/storage.js").Entry} Entry */

/** @param {string} name @param {Entry | undefined} mine @param {Entry} theirs */
function importEntry(name, mine, { version, value }) {
  if (typeof version !== "number" || (mine && mine.version !== version)) return false;
  const merge = OWN_MERGES[name.split(".")[0]] ?? merged;
  return writeStored(name, { version, value: mine ? merge(mine.value, value) : value });
}

/** @param {unknown} theirs */
function importStudy(theirs) {
  if (!isStudy(theirs)) return false;
  const mine = findStudy(theirs.id);
  return saveStudy(mine ? mergedStudy(mine, theirs) : theirs);
}

/** @param {StoredStudy} mine @param {StoredStudy} theirs @returns {StoredStudy} */
function mergedStudy(mine, theirs) {
  const records = [...mine.records];
  for (const [index, record] of theirs.records.entries()) {
    const own = mine.records[index];
    if (own?.rules !== record.rules || own.position !== record.position) {
      if (!records.some((each) => same(each, record))) records.push(record);
    } else if (!same(own, record)) {
      const tree = treeOf(own);
      mergeTrees(tree, treeOf(record));
      records[index] = toStored(tree.record());
    }
  }
  const date = [mine.date, theirs.date].sort()[1];
  return { ...mine, date, name: mergeText(mine.name, theirs.name, "", " / "), records };
}

/**
 * Lists and tables get what they lack. Where two settings differ, this browser's stands.
 * @param {any} mine @param {any} theirs @returns {any}
 */
function merged(mine, theirs) {
  if (PROVISIONAL.includes(mine)) return theirs ?? mine;
  if (isGame(mine)) return isGame(theirs) && continues(theirs, mine) ? theirs : mine;
  if (Array.isArray(mine) && Array.isArray(theirs)) return mergedList(mine, theirs);
  if (!isTable(mine) || !isTable(theirs)) return mine;
  const table = new Map(Object.entries(mine));
  for (const [key, value] of Object.entries(theirs)) table.set(key, merged(table.get(key), value));
  return Object.fromEntries(table);
}

/** Items go by their `id`. A game that went two ways becomes two. @param {any[]} mine @param {any[]} theirs */
function mergedList(mine, theirs) {
  const keyOf = (/** @type {any} */ item) => JSON.stringify(item?.id ?? item);
  const list = [...mine];
  const places = new Map(mine.map((item, index) => [keyOf(item), index]));
  for (let item of theirs) {
    let place = places.get(keyOf(item));
    while (place !== undefined && item?.id && parted(list[place], item)) {
      item = { ...item, id: `${item.id}-2` };
      place = places.get(keyOf(item));
    }
    if (place === undefined) list.push(item);
    else if (item?.id) list[place] = merged(list[place], item);
  }
  return list;
}

/** @typedef {{moves: string[], result?: string}} PlayedGame */

/** @param {any} value @returns {value is PlayedGame} */
function isGame(value) {
  return Array.isArray(value?.moves);
}

/** Whether one game holds all that the other does. @param {PlayedGame} later @param {PlayedGame} earlier */
function continues(later, earlier) {
  if ((earlier.result ?? "*") === "*") return earlier.moves.every((m, i) => m === later.moves[i]);
  return earlier.result === later.result && same(earlier.moves, later.moves);
}

/** @param {unknown} one @param {unknown} other */
function parted(one, other) {
  return isGame(one) && isGame(other) && !continues(one, other) && !continues(other, one);
}

/** @param {unknown} value @returns {value is Record<string, any>} */
function isTable(value) {
  return value instanceof Object && !Array.isArray(value);
}

/** @param {unknown} one @param {unknown} other */
function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}
