// The service worker. It answers only for the page itself, and only when the server does not: the
// browser's own cache has every other file, under the edition's name.

/** @param {Request} request */
async function page(request) {
  const cache = await caches.open("trix");
  const response = await fetch(request.url, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) return (await cache.match("/")) ?? response ?? Response.error();
  await cache.put("/", response.clone());
  return response;
}

addEventListener("install", (/** @type {any} */ event) => event.waitUntil(page(new Request("/"))));
addEventListener("fetch", (/** @type {any} */ event) => {
  const isPage = /^\/(t\/.*)?$/.test(new URL(event.request.url).pathname);
  if (isPage && event.request.mode === "navigate") event.respondWith(page(event.request));
});
