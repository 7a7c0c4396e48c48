// Keeps a copy of the site, so that it works offline. A new build takes over once its tabs are closed.
const PREFIX = `nqueens ${self.registration.scope} `;
const CACHE = PREFIX + "@VERSION@";
/** Python is not among them: it is kept when it is first fetched. */
const FILES = ["./", ..."@FILES@".split(" ")];

self.addEventListener("install", event => event.waitUntil(
    caches.open(CACHE).then(cache => cache.addAll(FILES.map(path => new Request(path, { cache: "no-cache" }))))));

self.addEventListener("activate", event => event.waitUntil((async () => {
    for (const name of await caches.keys()) {
        if (name.startsWith(PREFIX) && name !== CACHE)
            await caches.delete(name);
    }
    await self.clients.claim();
})()));

self.addEventListener("fetch", event => event.respondWith((async () => {
    const cache = await caches.open(CACHE);
    const kept = await cache.match(event.request, { ignoreSearch: true });
    if (kept)
        return kept;
    const response = await fetch(event.request);
    if (response.ok && event.request.url.startsWith(self.registration.scope + "pyodide/"))
        event.waitUntil(cache.put(event.request, response.clone()));
    return response;
})()));
