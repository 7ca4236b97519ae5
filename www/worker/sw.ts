// Keeps one whole release in the cache, and answers from it.

/** Put in front of this script by the build: each file's address and digest. */
declare const RELEASE: { id: string; files: [string, string][] };

const worker = self as unknown as ServiceWorkerGlobalScope;
// Other copies of the page, at other paths on the same host, have caches of their own.
const family = `${worker.registration.scope} `;
const cacheName = family + RELEASE.id;

/** Stores all of the release's files or, if one is missing or stale, none of them. */
async function store(): Promise<void> {
  const requests = RELEASE.files.map(
    ([url, integrity]) => new Request(url, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function install(): Promise<void> {
  // If this fails, the release before stays in use.
  await store();
  // An open page has loaded all its files, so it loses nothing when this release takes over.
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The browser, or another app on the same host, may empty the cache and leave this worker. */
async function refill(): Promise<void> {
  const stored = await Promise.all(RELEASE.files.map(([url]) => cached(url)));
  // With no network the next visit tries again, and a newer release brings a worker of its own.
  if (stored.includes(undefined)) await store().catch(console.warn);
}

function cached(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true });
}

async function answer(request: Request): Promise<Response> {
  // Every link is the same page.
  const file = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await cached(file)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
});
