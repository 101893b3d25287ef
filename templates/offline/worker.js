// Keeps the offline page of emergency advice and what it needs. Nothing else is ever stored.
const CACHE = "signpost-" + {{ version|tojson }};
const PAGE = {{ url_for("offline.page")|tojson }};
const ASSETS = {{ assets|tojson }};

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...ASSETS])).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const dropOld = (names) => Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(dropOld).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  const kept = (address) => caches.match(address, { ignoreSearch: true, ignoreVary: true });
  if (request.mode === "navigate" || path.endsWith("/emergency")) {
    // A proxy's own error page says nothing about emergencies.
    const ours = (response) => response.status < 500 || response.headers.has("Signpost-Problem");
    event.respondWith(fetch(request).then((response) => (ours(response) ? response : kept(PAGE)), () => kept(PAGE)));
  } else if (ASSETS.some((asset) => asset.split("?")[0] === path)) {
    event.respondWith(fetch(request).catch(() => kept(path)));
  }
});
