/** What MDN's compatibility data says of the oldest browsers that must work. */

import { createRequire } from "node:module";
import { OLDEST } from "../compile.js";

const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} feature such as api.Element.animate */
export const entry = (feature) => feature.split(".").reduce((node, key) => node?.[key], DATA);

/** The browsers that lack the feature. @param {string} feature @param {string[]} [prefixes] in use */
export function lacking(feature, prefixes = []) {
  const support = entry(feature)?.__compat?.support;
  if (!support) return [];
  const version = (text) => Number.parseFloat(String(text).replace("≤", ""));
  const holds = (span, oldest) =>
    version(span.version_added) <= oldest &&
    !(version(span.version_removed) <= oldest) &&
    !(span.flags || span.alternative_name) &&
    (!span.prefix || prefixes.includes(span.prefix));
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => ![support[browser]].flat().some((span) => holds(span, oldest)))
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}
