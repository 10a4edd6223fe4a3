// Keeps one whole version of the site for use with no network. A new version is fetched beside it, and
// takes over only when the player agrees or every tab has closed, so a page never mixes two versions.
export {};

declare const self: ServiceWorkerGlobalScope;
/** Each file's name and integrity digest. The build fills these in. */
declare const SITE_FILES: [string, string][];
declare const SITE_VERSION: string;

const { scope } = self.registration;
// Another copy of the site may live under another path of the same host.
const PREFIX = `sosu ${scope} `;
const CACHE = PREFIX + SITE_VERSION;

async function keepFiles(): Promise<void> {
  const requests = SITE_FILES.map(([name, integrity]) =>
    // The digests make a half-uploaded version fail here, leaving the old one in use.
    // The page goes without, since some hosts add to it or redirect its name.
    name === "index.html"
      ? new Request(scope, { cache: "no-cache" })
      : new Request(name, { cache: "no-cache", integrity }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
