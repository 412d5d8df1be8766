/** Builds the folder that is served and handed out. With --check, fails if it is out of date. */

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { parseArgs } from "node:util";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { gunzipSync, gzipSync } from "fflate";
import { compile, lowerStyles, ROOT, WEB } from "./compile.js";

const { values: flags } = parseArgs({
  options: { check: { type: "boolean" }, elsewhere: { type: "string" } },
});
const BUNDLE = flags.elsewhere ?? join(ROOT, "src/konigsberg/site/bundle");
if (flags.elsewhere) fs.mkdirSync(BUNDLE); // It must be new, since other files in it would go.

/** @type {Map<string, Buffer>} */
const files = new Map();

const source = (path) => fs.readFileSync(join(WEB, path));
const digest = (content) => createHash("sha256").update(content).digest();

function add(path, content) {
  files.set(path, Buffer.from(content));
  return path;
}

/** A name that changes with the content, so that no cache can mix two versions. */
function addHashed(stem, suffix, content) {
  return add(`static/${stem}-${digest(content).toString("hex").slice(0, 10)}${suffix}`, content);
}

/** Packed here, since few hosts compress these. Every host serves .bin, and leaves it as it is. */
function addAssets() {
  const assets = {};
  for (const [name, path] of Object.entries(JSON.parse(source("assets.json")))) {
    const plain = path.endsWith(".gz") ? gunzipSync(source(path)) : source(path);
    const packed = gzipSync(plain, { level: 9, mem: 8, mtime: 0 });
    assets[name] = addHashed(name.replace(/\.\w+$/, ""), ".bin", packed);
  }
  return assets;
}

/** @returns {Promise<string[]>} the files that index.html loads */
async function addPage(define) {
  const { script, styles } = await compile("site/start.js", {
    format: "iife",
    define: { ...define, "import.meta.url": "document.baseURI" },
  });
  const apology = await compile("site/apology.js", { format: "iife", target: "es5" });
  const paths = {
    "static/main.js": addHashed("main", ".js", script),
    "static/main.css": addHashed("main", ".css", lowerStyles(styles)),
    "static/apology.js": addHashed("apology", ".js", apology.script),
    "static/icon.svg": addHashed("icon", ".svg", source("icon.svg")),
  };
  const shell = source("index.html").toString();
  add(
    "index.html",
    shell.replace(/static\/[\w.]+/g, (path) => paths[path] ?? path),
  );
  return Object.values(paths);
}

/** The host's page sets the size of a rem, and can override what is declared on :host. */
function insulated(styles) {
  return styles
    .replace(/:host(?:\((.+?)\))?/g, ".embed$1")
    .replace(/([\d.]+)rem\b/g, (_, rems) => `${16 * rems}px`);
}

/** One module with its styles inside, for other people's pages. */
async function addLibrary(define) {
  const { script, styles } = await compile("konigsberg.js", { format: "esm", define });
  const sheet = JSON.stringify(insulated(lowerStyles(styles)));
  add(
    "konigsberg.js",
    script.replace("BUILT_STYLES", () => sheet),
  );
}

/** What makes the folder an app: its icons and manifest, and the worker that keeps it offline. */
async function addApp(inShell, assets) {
  const integrity = (path) => `sha256-${digest(files.get(path)).toString("base64")}`;
  const digests = Object.fromEntries([...inShell, ...assets].map((p) => [p, integrity(p)]));
  const name = digest(JSON.stringify(digests) + files.get("index.html")).toString("hex", 0, 5);
  const define = { BUILT_VERSION: JSON.stringify({ name, digests, inShell }) };
  add("konigsberg-worker.js", (await compile("site/worker.js", { format: "iife", define })).script);
  add("konigsberg-app.json", source("site/manifest.json"));

  await initWasm(fs.readFileSync(join(ROOT, "node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  const background = JSON.parse(source("site/manifest.json")).theme_color;
  for (const value of [192, 512]) {
    const icon = new Resvg(source("icon.svg"), { background, fitTo: { mode: "width", value } });
    add(`static/icon-${value}.png`, icon.render().asPng());
  }
}

function filesIn(folder) {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

const assets = addAssets();
const define = { BUILT_ASSETS: JSON.stringify(assets) };
await addLibrary(define);
await addApp(await addPage(define), Object.values(assets));
const screens = fs
  .readdirSync(join(WEB, "screens"))
  .filter((name) => fs.existsSync(join(WEB, "screens", name, "index.js")))
  .sort();
const digests = [...files].map(([path, content]) => [path, digest(content).toString("hex")]);
const contents = { screens, assets, files: Object.fromEntries(digests) };
add("konigsberg-site.json", `${JSON.stringify(contents, null, 2)}\n`);

const present = filesIn(BUNDLE).map((path) => relative(BUNDLE, path).replaceAll("\\", "/"));
const stale = [...new Set([...files.keys(), ...present])].filter(
  (path) =>
    !present.includes(path) || !files.get(path)?.equals(fs.readFileSync(join(BUNDLE, path))),
);
if (!flags.check) {
  for (const path of stale) {
    fs.mkdirSync(dirname(join(BUNDLE, path)), { recursive: true });
    if (files.has(path)) fs.writeFileSync(join(BUNDLE, path), files.get(path));
    else fs.rmSync(join(BUNDLE, path));
  }
} else if (stale.length) {
  console.error(`The built page is out of date (${stale.join(", ")}). Run: npm run build`);
  process.exitCode = 1;
}
