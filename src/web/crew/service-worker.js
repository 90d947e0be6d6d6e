// Keeps the crew's page and its files, so that the page opens with no signal. It keeps no data, and
// its scope is that page alone. The build puts `self.BUILD` before this.
const { id, entry, files } = self.BUILD;
const PREFIX = 'kervan-crew-';
const CACHE = PREFIX + id;
const PAGE = new URL(self.registration.scope).pathname;

/** One bar of signal can take a minute to fail. */
const PATIENCE_MS = 4000;

async function keepFiles() {
  const page = await fetch(PAGE, { cache: 'no-store' });
  // During an upgrade, another server may answer with the page of another build.
  if (!(await page.clone().text()).includes(entry)) throw new Error('The page is of another build');
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  await cache.put(PAGE, page);
  await self.skipWaiting();
}

async function dropOlderBuilds() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

function kept(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

/** The server's page whenever the server answers, so that a phone with a signal has the latest. */
async function openPage(request) {
  const fresh = fetch(request);
  const inTime = await Promise.race([
    fresh.catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return inTime?.ok ? inTime : ((await kept(PAGE)) ?? fresh);
}

self.addEventListener('install', (event) => event.waitUntil(keepFiles()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderBuilds()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin) return;
  if (pathname === PAGE) event.respondWith(openPage(request));
  else if (files.includes(pathname))
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
});
