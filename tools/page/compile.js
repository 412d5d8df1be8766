/** Turns the page's modules into one script and one style sheet that old browsers can read. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { transform } from "lightningcss";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const WEB = join(ROOT, "src/konigsberg/web");

/** The modules from which all the page's code is reached. */
export const ENTRIES = ["site/start.js", "site/worker.js", "konigsberg.js"];

/** The oldest browsers that must work, by their names in MDN's data. */
export const OLDEST = { chrome: 90, firefox: 102, safari_ios: 15 };

const { chrome, firefox, safari_ios: ios } = OLDEST;
const STYLE_TARGETS = { chrome: chrome << 16, firefox: firefox << 16, ios_saf: ios << 16 };

/**
 * @param {string} entry a module in web/
 * @param {esbuild.BuildOptions} [options]
 * @returns {Promise<{script: string, styles: string, inputs: esbuild.Metafile["inputs"]}>}
 */
export async function compile(entry, options) {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [join(WEB, entry)],
    outdir: "out",
    write: false,
    metafile: true,
    bundle: true,
    minify: !process.env.KONIGSBERG_READABLE,
    charset: "utf8",
    preserveSymlinks: true,
    target: [`chrome${chrome}`, `firefox${firefox}`, `ios${ios}`],
    loader: { ".svg": "dataurl" },
    logLevel: "warning",
    ...options,
  });
  const text = (suffix) => outputFiles.find(({ path }) => path.endsWith(suffix))?.text ?? "";
  const { inputs } = metafile;
  return { script: licences(inputs) + text(".js"), styles: text(".css"), inputs };
}

/** @param {string} styles @param {import("lightningcss").Visitor<{}>} [visitor] */
export function lowerStyles(styles, visitor) {
  const options = { filename: "page.css", minify: true, targets: STYLE_TARGETS, visitor };
  return transform({ ...options, code: Buffer.from(styles) }).code.toString();
}

/** Our licence and those of the libraries among the inputs, as a comment. */
function licences(inputs) {
  const folders = Object.keys(inputs).map(
    (path) => /^node_modules\/(@.+?\/)?[^/]+/.exec(path)?.[0],
  );
  const notices = [".", ...new Set(folders.filter(Boolean).sort())].map((folder) => {
    const read = (file) => readFileSync(join(ROOT, folder, file), "utf8");
    const file = readdirSync(join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file to ship with it`);
    return `${JSON.parse(read("package.json")).name}\n\n${read(file).replace(/\r/g, "").trim()}`;
  });
  return `/*! ${notices.join("\n\n")}\n*/\n`;
}
