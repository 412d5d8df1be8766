/** The files that come with the page, and who serves it. assets.json names the files. */

import sources from "../assets.json" with { type: "json" };

const page = typeof document === "undefined" ? null : document;

/** Whether our own server serves the page, rather than a file host or a disk. */
export const hasServer = Boolean(page?.querySelector('meta[name="konigsberg-server"]'));

/** Whether the page is inside another, which could trick a player into a click. */
export const isFramed = page !== null && window.top !== window.self;

/** Where other pages find konigsberg.js. The single file, and a folder on a disk, offer none. */
export function scriptAddress() {
  const alone = page?.querySelector("script[data-konigsberg-asset]");
  const hosted = page && !alone && page.baseURI.startsWith("http");
  return hosted ? new URL("konigsberg.js", page.baseURI).href : null;
}

/** @param {string} name a key of assets.json @returns {Promise<Uint8Array<ArrayBuffer>>} */
export async function loadAsset(name) {
  const inline = page?.querySelector(`script[data-konigsberg-asset="${name}"]`);
  const bytes = inline ? fromBase64(inline.textContent) : await read(addressOf(name));
  const gzipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const plain = gzipped ? (await import("./gunzip.js")).gunzipSync(bytes) : bytes;
  return /** @type {Uint8Array<ArrayBuffer>} */ (plain);
}

/** @param {string} name */
export async function loadText(name) {
  return new TextDecoder().decode(await loadAsset(name));
}

/** @param {string} name */
function addressOf(name) {
  const built = typeof BUILT_ASSETS !== "undefined";
  /** @type {Record<string, string>} */
  const paths = built ? BUILT_ASSETS : sources;
  if (!paths[name]) throw new Error(`no file named ${name} comes with the page`);
  return new URL(built ? paths[name] : `../${paths[name]}`, import.meta.url);
}

/** @param {URL} address */
async function read(address) {
  if (address.protocol === "file:" && !page) {
    // A name that bundlers cannot see, since only Node comes here.
    const files = await import(["node", "fs/promises"].join(":"));
    return new Uint8Array(await files.readFile(address));
  }
  const response = await fetch(address.href);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
