/** Fails where the page uses a feature that one of the oldest browsers lacks. */

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { compile, ENTRIES, lowerStyles, ROOT, WEB } from "../compile.js";
import { unsupportedInData, unsupportedInScripts } from "./scripts.js";
import { unsupportedInStyles } from "./styles.js";

/** web/site/fallbacks.js and dialog.js supply these. */
const SUPPLIED = [
  /^javascript\.builtins\.(Array|String|TypedArray)\.at$/,
  /^javascript\.builtins\.Array\.findLast(Index)?$/,
  /^javascript\.builtins\.Object\.hasOwn$/,
  /^api\.AbortSignal\.(reason|throwIfAborted)$/,
  /^api\.HTMLDialogElement\b/,
];
/** The page is whole without these, only plainer. */
const ORNAMENTS = [
  /^css\.selectors\.(focus-visible|backdrop|marker)$/,
  /^css\.properties\.(accent-color|overscroll-behavior|scrollbar-|text-wrap|contain\b)/,
  /^css\.selectors\.-(webkit|moz)-/,
  /^css\.properties\.(font-family|user-select\.all|cursor|resize|-webkit-|backdrop-filter)/,
];

const builds = await Promise.all(ENTRIES.map((entry) => compile(entry, { format: "esm" })));
const ours = [...new Set(builds.flatMap(({ inputs }) => Object.keys(inputs)))]
  .filter((path) => !path.startsWith("node_modules/"))
  .map((path) => join(ROOT, path.replace(/ with \{.*/, "")));
const inFiles = (suffix, check) =>
  ours
    .filter((path) => path.endsWith(suffix))
    .flatMap((path) => check(readFileSync(path, "utf8")).map((use) => ({ ...use, path })));

const faults = [
  ...unsupportedInScripts(ours.filter((path) => path.endsWith(".js"))),
  ...inFiles(".json", unsupportedInData),
  ...inFiles(".css", (styles) => unsupportedInStyles(lowerStyles(styles))),
]
  .filter(({ feature }) => ![...SUPPLIED, ...ORNAMENTS].some((known) => known.test(feature)))
  .map(({ path, line, feature, lacking }) => {
    const place = relative(WEB, path) + (line ? `:${line}` : "");
    return `${place}: ${feature} is not in ${lacking.join(", ")}`;
  });
for (const fault of new Set(faults)) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
