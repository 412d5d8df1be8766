/** Values kept in the browser, each with the version of its format. */

/**
 * Storage may be full, forbidden or damaged: reading then gives the fallback, and writing false.
 * What a later version wrote is left as it is.
 * @template T
 * @param {string} name
 * @param {number} version
 * @param {T} fallback
 */
export function store(name, version, fallback) {
  const key = `konigsberg.${name}`;

  function stored() {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @returns {T} */
  function read() {
    const found = stored();
    const usable = found?.version === version && sameKind(found.value, fallback);
    return usable ? found.value : structuredClone(fallback);
  }

  /** @param {T} value */
  function write(value) {
    if (stored()?.version > version) return false;
    try {
      localStorage.setItem(key, JSON.stringify({ version, value }));
      return true;
    } catch {
      return false;
    }
  }

  return { read, write, update: (/** @type {(value: T) => T} */ change) => write(change(read())) };
}

/** @param {unknown} value @param {unknown} model */
function sameKind(value, model) {
  const kind = (/** @type {unknown} */ each) => Object.prototype.toString.call(each);
  return model == null || kind(value) === kind(model);
}
