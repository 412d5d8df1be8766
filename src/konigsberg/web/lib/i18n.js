/** The page's language, and catalogues of messages. */

export const LANGUAGES = { en: "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文" };
/** @typedef {keyof typeof LANGUAGES} Language */

/** @type {Language} */
let current = globalThis.navigator?.languages?.map(match).find(Boolean) ?? "en";

/** @param {string} tag such as zh-TW @returns {Language | undefined} */
function match(tag) {
  if (/^en\b/i.test(tag)) return "en";
  if (!/^(zh|yue)\b/i.test(tag)) return undefined;
  return !/-hans\b/i.test(tag) && /^yue|-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

/** @returns {Language} */
export function language() {
  return current;
}

/** A language that we lack changes nothing. @param {string | null | undefined} tag */
export function setLanguage(tag) {
  current = match(tag ?? "") ?? current;
}

/**
 * Make text in another language, as a board in someone else's page does.
 * @template T
 * @param {string | null | undefined} tag
 * @param {() => T} write is not waited for
 */
export function inLanguage(tag, write) {
  const usual = current;
  setLanguage(tag);
  try {
    return write();
  } finally {
    current = usual;
  }
}

/** @param {number} number @param {Intl.NumberFormatOptions} [options] */
export function formatNumber(number, options) {
  return number.toLocaleString(current, options);
}

/** With the time of day. @param {string | number} moment */
export function formatDate(moment) {
  return new Date(moment).toLocaleString(current, { dateStyle: "medium", timeStyle: "short" });
}

/** "A, B and C". Chinese sets letters and digits off with a space. @param {Iterable<string>} items */
export function formatList(items) {
  const parts = new Intl.ListFormat(current).formatToParts(items).map(({ value }) => value);
  const gap = (/** @type {string} */ edge) => (/\w/.test(edge) ? " " : "");
  const spaced = parts.map((part, at) =>
    part === "和" && at % 2 ? gap(parts[at - 1].slice(-1)) + part + gap(parts[at + 1][0]) : part,
  );
  return spaced.join("");
}

/** Chinese leaves no space after a full stop. @param {(string | false | null | undefined)[]} parts */
export function sentences(...parts) {
  return parts.filter(Boolean).join(current === "en" ? " " : "");
}

/**
 * @template {Record<string, string>} Messages
 * @param {{en: Messages, "zh-Hant": Record<keyof Messages, string>, "zh-Hans": Record<keyof Messages, string>}} catalogue
 */
export function translator(catalogue) {
  /** @param {keyof Messages} key @param {Record<string, unknown>} [values] for each {name} */
  const translate = (key, values = {}) =>
    catalogue[current][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
  /** @param {string} key @returns {key is keyof Messages & string} */
  const has = (key) => typeof catalogue.en[key] === "string";
  return Object.assign(translate, { has, catalogue });
}
