// The service worker. It keeps the page's own files, and never anything that came over the link.

/** The build writes it ahead of this file. */
declare const BUNDLE: { version: string; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim: () => Promise<void> };
  addEventListener: (type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void) => void;
};
const { scope } = worker.registration;
const cacheName = `${scope} ${BUNDLE.version}`;

async function keepFiles() {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUNDLE.files.map((file) => new Request(file, { cache: "reload" })));
}

/** A new version takes over only once the old one's pages are closed, so none of them loses a file. */
async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function serve(request: Request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(serve(event.request));
});

export {};
