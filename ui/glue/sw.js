// The service worker. Each version of the site has a cache of its own, used only once complete.
// The build puts `VERSION` and `FILES` (each path with its hash) above these lines.

const PAGE = "index.html";
const { scope } = self.registration;
const PREFIX = `settecolori ${scope} `; // other copies on this host have other scopes
const CACHE = PREFIX + VERSION;

/** A path that holds its contents' hash means the same file in every version. */
const isHashed = (path) => /^(app|bots|runtime|stdlib)-[0-9a-f]{12}\b/.test(path);
/** These are kept only once the page for bots has been opened, which leaves this mark. */
const isForBots = (path) => /^bots-|\/bots\.zip$/.test(path);
const USES_BOTS = `${scope}uses-bots`;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function stored(path) {
  for (const cacheName of isHashed(path) ? await ourCaches() : [CACHE]) {
    const response = await caches.match(scope + path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function download(path) {
  if (path === PAGE) {
    // Some hosts add to a page or redirect to its folder, so it is known by its version alone.
    const page = await (await fetch(scope + path, { cache: "no-cache" })).text();
    if (!page.includes(VERSION)) throw new Error(`${PAGE} belongs to another version`);
    return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  const checked = (cache) => fetch(scope + path, { cache, integrity: FILES[path] });
  // What the page has just loaded is in the browser's own cache.
  return checked("force-cache").catch(() => checked("reload"));
}

/** Stores whatever is missing: all of it at first, and again if the browser has thrown some away. */
async function fill() {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map((request) => pathOf(request.url));
  const usesBots = await caches.match(USES_BOTS);
  if (usesBots) await cache.put(USES_BOTS, usesBots);
  const missing = Object.keys(FILES).filter((path) => !kept.includes(path) && (usesBots || !isForBots(path)));
  const keep = async (path) => cache.put(scope + path, (await stored(path)) || (await download(path)));
  // Let every file finish: after a failure, the next attempt fetches only what is missing.
  const failure = (await Promise.allSettled(missing.map(keep))).find((file) => file.reason);
  if (failure) throw failure.reason;
}

/** Old versions stay for as long as a tab may be running one. */
async function tidy(asker) {
  const names = await ourCaches(); // oldest first; a later one is an upgrade, perhaps half done
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.every((tab) => tab.id === asker.id || !isPage(tab.url));
  const upgrading = self.registration.installing || self.registration.waiting;
  if (alone && !upgrading) await Promise.all(older.map((name) => caches.delete(name)));
}

function pathOf(address) {
  const { origin, pathname } = new URL(address);
  return (origin + pathname).startsWith(scope) ? (origin + pathname).slice(scope.length) || PAGE : "";
}
const isPage = (address) => pathOf(address) === PAGE;

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data === `running ${VERSION}`) event.waitUntil(tidy(event.source));
  if (event.data === "keep bots") {
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(USES_BOTS, new Response())).then(fill).catch(() => {}));
  }
  if (event.data === "fill") {
    const isWhole = fill().then(() => true, () => false);
    event.waitUntil(isWhole.then((answer) => event.ports[0].postMessage(answer)));
  }
});

self.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method === "GET" && (Object.hasOwn(FILES, path) || isHashed(path))) {
    event.respondWith(stored(path).catch(() => {}).then((response) => response || fetch(event.request)));
  }
});
