/**
 * offline.js: the service worker, which keeps a copy of the site. A page comes from the server
 * while there is one, so a reload is an update. Its scripts are named by version, and an older
 * version's stay until its last tab has closed. The saved data is never touched.
 */

/** scripts/build-web.ts writes it in. `later` are the files that are kept only once they are used. */
declare const SITE: { version: string; files: string[]; later: string[] };

/** TypeScript cannot load a service worker's own types beside a page's. */
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** After this long, a poor connection counts as none. */
const PATIENCE_MS = 3000;

/** One host may serve the app from several folders. */
const PREFIX = `gridarena ${registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** The newest copy. */
async function copyOf(address: string): Promise<Response | undefined> {
  for (const cacheName of (await ownCaches()).reverse()) {
    const copy = await caches.match(address, { cacheName });
    if (copy) return copy;
  }
  return undefined;
}

async function freshOrCopy(fresh: Promise<Response>, file: string): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer && answer.status < 500 ? answer : ((await copyOf(file)) ?? fresh);
}

async function part(request: Request, file: string): Promise<Response> {
  const copy = await copyOf(request.url);
  if (copy) return copy;
  const fresh = await fetch(request);
  if (fresh.ok && SITE.later.includes(file)) await keep(file, fresh.clone());
  return fresh;
}

/** A teacher may change an exercise in place, so the server's comes first, as for a page. */
function exercise(request: Request, file: string): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" }).then(async (response) => {
    if (response.ok) await keep(file, response.clone());
    return response;
  });
  return freshOrCopy(fresh, file);
}

async function keep(file: string, response: Response): Promise<void> {
  await (await caches.open(CACHE)).put(file, response);
}

/** All or nothing, so that a cache never holds half a version. */
async function copySite(): Promise<void> {
  const responses = await Promise.all(SITE.files.map(download));
  await Promise.all(responses.map((response, index) => keep(SITE.files[index], response)));
}

async function download(file: string): Promise<Response> {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Made anew, since some hosts redirect index.html, and a page cannot be a redirected response.
  return new Response(await response.blob(), response);
}

async function takeOver(): Promise<void> {
  const names = await ownCaches();
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((older) => caches.delete(older)));
  await clients.claim();
}

function on(type: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => listener(event as WorkerEvent));
}

on("install", (event) => event.waitUntil(copySite()));
on("activate", (event) => event.waitUntil(takeOver()));
on("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  // A live page must hear for itself that its server has gone.
  if (request.headers.get("accept") === "text/event-stream") return;
  const file = request.url.slice(registration.scope.length);
  if (file.startsWith("exercises/")) event.respondWith(exercise(request, file));
  else if (request.mode !== "navigate") event.respondWith(part(request, file));
  else event.respondWith(freshOrCopy(fetch(request), file.replace(/[?#].*/, "") || "index.html"));
});
