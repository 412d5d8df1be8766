/** Builds the folder that is served and handed out. With --check, fails if it is out of date. */

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { gunzipSync, gzipSync } from "fflate";
import { compile, lowerStyles, ROOT, WEB } from "./compile.js";

const BUNDLE = join(ROOT, "src/konigsberg/site/bundle");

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
    if (!fs.existsSync(join(WEB, path))) continue;
    const plain = path.endsWith(".gz") ? gunzipSync(source(path)) : source(path);
    const packed = gzipSync(plain, { level: 9, mem: 8, mtime: 0 });
    assets[name] = addHashed(name.replace(/\.\w+$/, ""), ".bin", packed);
  }
  return assets;
}

async function addPage(define) {
  const { script, styles } = await compile("main.js", {
    format: "iife",
    define: { ...define, "import.meta.url": "document.baseURI" },
  });
  const paths = {
    "static/main.js": addHashed("main", ".js", script),
    "static/main.css": addHashed("main", ".css", lowerStyles(styles)),
  };
  add("static/icon.svg", source("icon.svg"));
  const shell = source("index.html").toString();
  add(
    "index.html",
    shell.replace(/static\/[\w.]+/g, (path) => paths[path] ?? path),
  );
}

function filesIn(folder) {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

const assets = addAssets();
await addPage({ BUILT_ASSETS: JSON.stringify(assets) });
const screens = fs
  .readdirSync(join(WEB, "screens"))
  .filter((name) => fs.existsSync(join(WEB, "screens", name, "index.js")))
  .sort();
const contents = { screens, assets, files: [...files.keys()].sort() };
add("konigsberg-site.json", `${JSON.stringify(contents, null, 2)}\n`);

const present = filesIn(BUNDLE).map((path) => relative(BUNDLE, path).replaceAll("\\", "/"));
const stale = [...new Set([...files.keys(), ...present])].filter(
  (path) =>
    !present.includes(path) || !files.get(path)?.equals(fs.readFileSync(join(BUNDLE, path))),
);
if (!process.argv.includes("--check")) {
  for (const path of stale) {
    fs.mkdirSync(dirname(join(BUNDLE, path)), { recursive: true });
    if (files.has(path)) fs.writeFileSync(join(BUNDLE, path), files.get(path));
    else fs.rmSync(join(BUNDLE, path));
  }
} else if (stale.length) {
  console.error(`The built page is out of date (${stale.join(", ")}). Run: npm run build`);
  process.exitCode = 1;
}
