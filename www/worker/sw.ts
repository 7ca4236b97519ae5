// Keeps one whole release in the cache, and answers from it.

/** Put in front of this script by the build: each file's address and digest. */
declare const RELEASE: { id: string; files: [string, string][] };

const worker = self as unknown as ServiceWorkerGlobalScope;
// Other copies of the page, at other paths on the same host, have caches of their own.
const family = `${worker.registration.scope} `;
const cacheName = family + RELEASE.id;

async function install(): Promise<void> {
  // One missing or stale file fails the whole install, and the release before stays in use.
  const requests = RELEASE.files.map(
    ([url, integrity]) => new Request(url, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
  // An open page has loaded all its files, so it loses nothing when this release takes over.
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  // Every link is the same page.
  const file = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(file, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
