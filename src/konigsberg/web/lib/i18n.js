/** The page's language, and catalogues of messages. */

import { store } from "./storage.js";

export const LANGUAGES = { en: "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文" };
/** @typedef {keyof typeof LANGUAGES} Language */

const chosen = store("language", 1, "");
const inAddress = new URLSearchParams(location.search).get("lang") ?? "";
let current = [inAddress, chosen.read(), ...navigator.languages].map(match).find(Boolean) ?? "en";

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

/** @param {string} tag */
export function setLanguage(tag) {
  current = match(tag) ?? current;
  chosen.write(current);
}

/** @param {number} number @param {Intl.NumberFormatOptions} [options] */
export function formatNumber(number, options) {
  return number.toLocaleString(current, options);
}

/** "A, B and C". @param {Iterable<string>} items */
export function formatList(items) {
  return new Intl.ListFormat(current).format(items);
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
  const has = (key) => Object.hasOwn(catalogue.en, key);
  return Object.assign(translate, { has, catalogue });
}
