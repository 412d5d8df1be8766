/** A localStorage for Node. */

export function emptyStorage(room = Infinity) {
  const storage = Object.create({
    get length() {
      return Object.keys(this).length;
    },
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      if (text.length > room) throw new DOMException("no room", "QuotaExceededError");
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  return storage;
}

/** Let promises and listeners run. */
export const settled = () => new Promise(setImmediate);
