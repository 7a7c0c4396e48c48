// Keeps a copy of the site, so that it works offline. A new build takes over once its tabs are closed.
const PREFIX = `nqueens ${self.registration.scope} `;
const CACHE = PREFIX + "@VERSION@";
/** Python and the fonts are not among them: each is kept when it is first fetched. */
const FILES = ["./", ..."@FILES@".split(" ")];

/** Some hosts redirect x.html to x. A browser refuses a page that a worker gives it as redirected, so a plain copy is kept under both names. @param {Cache} cache @param {string} path */
async function keep(cache, path) {
    const response = await fetch(path, { cache: "no-cache" });
    if (!response.ok)
        throw new Error(`${path} could not be fetched.`);
    const body = await response.blob();
    await Promise.all([path, response.url].map(name => cache.put(name, new Response(body, { headers: { "Content-Type": body.type } }))));
}

self.addEventListener("install", event => event.waitUntil(
    caches.open(CACHE).then(cache => Promise.all(FILES.map(path => keep(cache, path))))));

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
    if (response.ok && ["pyodide/", "fonts/"].some(folder => event.request.url.startsWith(self.registration.scope + folder)))
        event.waitUntil(cache.put(event.request, response.clone()));
    return response;
})()));
