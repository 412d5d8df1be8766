/**
 * The service worker. It keeps one whole version of the page, and answers from that first.
 * A newer version takes over only once all its files have arrived, and shows at the next visit.
 */

import { hasSimd } from "../engine/simd.js";

const worker = /** @type {any} */ (self);
const HOME = new URL("./", location.href).href;
const SHELL = `${HOME}index.html`;
// Several copies of the page may share an origin, and so its caches.
const FAMILY = `konigsberg ${HOME} `;
const CACHE = FAMILY + BUILT_VERSION.name;
// The page works without these, so a first visit does not pay for them.
const EXTRA = "static/extra-";

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && (address === HOME || address === SHELL)) {
    event.respondWith(kept(SHELL, request, CACHE));
    event.waitUntil(tidy(event.resultingClientId));
  } else if (address.startsWith(HOME + EXTRA)) {
    event.respondWith(keptOnceFetched(address, request));
  } else if (address.startsWith(`${HOME}static/`)) {
    // These are named by their content, so a tab of an older version finds its own.
    event.respondWith(kept(address, request));
  }
});

/** @param {string} address @param {Request} request @param {string} [cacheName] */
async function kept(address, request, cacheName) {
  const found = await caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
  return found ?? fetch(request);
}

/** @param {string} address @param {Request} request */
async function keptOnceFetched(address, request) {
  const integrity = BUILT_VERSION.digests[address.slice(HOME.length)];
  const response = await kept(address, new Request(request, { integrity }));
  // Opening a cache that another app has cleared would make an empty one pass for this version.
  if (integrity && response.ok && (await caches.has(CACHE))) {
    const copy = response.clone();
    caches
      .open(CACHE)
      .then((cache) => cache.put(address, copy))
      .catch(() => {});
  }
  return response;
}

async function install() {
  const files = await Promise.all(
    needed().map(async ([path, integrity]) => {
      const get = (/** @type {RequestCache} */ cache) => fetch(HOME + path, { integrity, cache });
      const response =
        (await caches.match(HOME + path)) ?? (await get("force-cache").catch(() => get("reload")));
      return { address: HOME + path, response: await plain(response) };
    }),
  );
  // Hosts may add to a page, so it has no digest. It must name this version's files and no others.
  const shell = await plain(await fetch(SHELL, { cache: "no-cache" }));
  const text = await shell.clone().text();
  if (!BUILT_VERSION.inShell.every((path) => text.includes(path))) {
    throw new Error("index.html is of another version");
  }
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
  await cache.put(SHELL, shell);
  await worker.skipWaiting();
}

/** All this version's files but the extras, and the kernels' other build, which it would never run. */
function needed() {
  return Object.entries(BUILT_VERSION.digests).filter(([path]) =>
    path.startsWith("static/kernel")
      ? path.includes("-simd-") === hasSimd()
      : !path.startsWith(EXTRA),
  );
}

/** A navigation refuses a redirected answer. Any other stays itself, so that its code is cached. @param {Response} response */
async function plain(response) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  if (!response.redirected) return response;
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return new Response(await response.blob(), { headers });
}

/** @param {string} arriving the tab that is opening, which needs only this version */
async function tidy(arriving) {
  // Another app on this origin may have cleared every cache but its own, or a browser
  // that was updated may now run the other build.
  const found = await Promise.all(
    needed().map(([path]) => caches.match(HOME + path, { cacheName: CACHE, ignoreVary: true })),
  );
  if (!found.every(Boolean)) await install();
  /** @type {{id: string}[]} */
  const tabs = await worker.clients.matchAll();
  if (tabs.some(({ id }) => id !== arriving)) return;
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
