/**
 * The studies that this browser keeps. Each has a key of its own, so that a large one neither slows
 * nor blocks the others. None is ever dropped to make room.
 */

import { allStored, removeStored, store } from "../../lib/storage.js";

/**
 * @typedef {object} StoredStudy
 * @property {string} id
 * @property {string} date of its last change, in ISO form
 * @property {string} name
 * @property {import("./stored-record.js").StoredRecord[]} records
 * @property {string} [source] the game or the shared link that it began as
 */

export const STUDY_PREFIX = "study.";

/** Release 0.1.0 kept all in one list. A study leaves it when it is next saved. */
const released = store("studies", 1, /** @type {StoredStudy[]} */ ([]));

/** @param {string} id */
const entryOf = (id) => store(STUDY_PREFIX + id, 1, /** @type {StoredStudy | null} */ (null));

/** Newest first. */
export function listStudies() {
  const own = Object.entries(allStored())
    .filter(([name, { version }]) => name.startsWith(STUDY_PREFIX) && version === 1)
    .map(([, { value }]) => value);
  const all = [...released.read(), ...own].filter(isStudy);
  const byId = new Map(all.map((study) => [study.id, study]));
  return [...byId.values()].sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
}

/** @param {string} id */
export function findStudy(id) {
  return [entryOf(id).read(), ...released.read()].filter(isStudy).find((each) => each.id === id);
}

/** False if the browser has no room for it. @param {StoredStudy} study */
export function saveStudy(study) {
  const saved = entryOf(study.id).write(study);
  if (saved) leaveReleasedList(study.id);
  return saved;
}

/** @param {string} id */
export function removeStudy(id) {
  removeStored(STUDY_PREFIX + id);
  leaveReleasedList(id);
}

/** @param {string} id @param {() => unknown} listener @param {AbortSignal} signal */
export function watchStudy(id, listener, signal) {
  entryOf(id).watch(listener, signal);
}

/** One line of moves, with no name and no word written. @param {StoredStudy} study */
export function isScratch({ name, records: [record, ...others] }) {
  const written = record.plies.some(
    ({ mark, comment, intro, variations }) => mark || comment || intro || variations?.length,
  );
  return !(name || others.length || record.comment || written || Object.keys(record.tags).length);
}

/** @param {any} study @returns {study is StoredStudy} */
export function isStudy(study) {
  /** @param {any} record */
  const isRecord = (record) => Array.isArray(record?.plies) && record.tags instanceof Object;
  const { id, name, records } = study ?? {};
  const named = typeof id === "string" && typeof name === "string";
  return named && Array.isArray(records) && records.length > 0 && records.every(isRecord);
}

/** @param {string} id */
function leaveReleasedList(id) {
  const list = released.read();
  const others = list.filter((study) => study?.id !== id);
  if (others.length < list.length) released.write(others);
}
