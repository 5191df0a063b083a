// The service worker, which keeps the site for use offline. `packaging/web` fills in the names.
//
// All but the page itself is in a folder named after its content, so a kept file is never out of
// date. A new service worker takes over only when the old tabs have closed, which need their own.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = new URL(".", location.href);
const APP = new URL("@APP@/", SITE);
/** Fonts are kept once they have been needed. */
const FILES = "@FILES@".split(" ");

async function keepAll() {
  const cache = await caches.open(APP.pathname);
  for (const name of FILES) {
    const address = new URL(name, APP);
    if (!(await cache.match(address))) await cache.add(address);
  }
  await cache.add(new Request(SITE, { cache: "no-cache" }));
}

async function dropOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${SITE.pathname}app-`) && name !== APP.pathname) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const cache = await caches.open(APP.pathname);
  return fetch(request).catch(async () => (await cache.match(SITE)) ?? Response.error());
}

/** @param {Request} request */
async function file(request) {
  const kept = await caches.match(request);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(APP.href)) {
    const copy = response.clone();
    caches.open(APP.pathname).then((cache) => cache.put(request, copy).catch(console.warn));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if ([SITE.pathname, `${SITE.pathname}index.html`].includes(path)) event.respondWith(page(request));
  else if (path.startsWith(`${SITE.pathname}app-`)) event.respondWith(file(request));
});
