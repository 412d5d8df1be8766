/** Values kept in the browser, each with the version of its format. */

const PREFIX = "konigsberg.";

/** @typedef {{version: number, value: any}} Entry */
/** @typedef {"missing" | "full" | "newer"} Trouble why something could not be kept */

/** What the browser would not keep lasts as long as the tab. @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<{name: string, listener: () => unknown}>} */
const watchers = new Set();
/** @type {Set<(trouble: Trouble) => unknown>} */
const troubled = new Set();

globalThis.addEventListener?.("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) tellOfChange(key?.slice(PREFIX.length));
});

/**
 * Nothing is cached, so `update` always starts from what any tab wrote last. Change a list or a
 * table by `update`, never by writing a copy that was read earlier.
 * @template T
 * @param {string} name
 * @param {number} version
 * @param {T} fallback for when nothing is stored, or it is damaged, or another version wrote it
 */
export function store(name, version, fallback) {
  /** @returns {T} */
  function read() {
    const found = readEntry(name);
    if (found?.version === version && sameKind(found.value, fallback)) return found.value;
    return JSON.parse(JSON.stringify(fallback));
  }

  /** False if it will not outlast the tab. @param {T} value */
  const write = (value) => writeStored(name, { version, value });

  /** @param {(value: T) => T} change */
  const update = (change) => write(change(read()));

  /** Hear of each change, by this tab or another. @param {() => unknown} listener @param {AbortSignal} [signal] */
  function watch(listener, signal) {
    const watcher = { name, listener };
    if (!signal?.aborted) watchers.add(watcher);
    signal?.addEventListener("abort", () => watchers.delete(watcher));
  }

  return { read, write, update, watch };
}

/** For a game or a study that is to be stored. */
export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** All that this page has stored, by name. @returns {Record<string, Entry>} */
export function allStored() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ours = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const entries = [...ours, ...unsaved.keys()].sort().map((name) => [name, readEntry(name)]);
  return Object.fromEntries(entries.filter(([, entry]) => entry));
}

/** What a later version wrote is left as it is. @param {string} name @param {Entry} entry */
export function writeStored(name, entry) {
  if ((readEntry(name)?.version ?? 0) > entry.version) return report("newer");
  const text = JSON.stringify(entry);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  tellOfChange(name);
  return !unsaved.has(name) || report(attempt(() => localStorage.length) ? "full" : "missing");
}

/** @param {string} name */
export function removeStored(name) {
  unsaved.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
  tellOfChange(name);
}

/** @param {(trouble: Trouble) => unknown} listener */
export function onStorageTrouble(listener) {
  troubled.add(listener);
}

/** @param {string} name @returns {Entry | undefined} */
function readEntry(name) {
  const text = unsaved.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name));
  const entry = text ? attempt(() => JSON.parse(text)) : undefined;
  return typeof entry?.version === "number" ? entry : undefined;
}

/** Later, so that no listener runs in the middle of the writer's own work. @param {string} [name] all, if none */
function tellOfChange(name) {
  for (const watcher of watchers) {
    if (name === undefined || name === watcher.name) {
      queueMicrotask(() => watchers.has(watcher) && watcher.listener());
    }
  }
}

/** @param {Trouble} trouble */
function report(trouble) {
  for (const listener of troubled) listener(trouble);
  return false;
}

/** Where storage is forbidden, even naming it throws. @template T @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {unknown} value @param {unknown} model */
function sameKind(value, model) {
  const kind = (/** @type {unknown} */ each) => Object.prototype.toString.call(each);
  return model == null || kind(value) === kind(model);
}
