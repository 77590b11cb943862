// Serves the site from the device. The build defines BUILD and FILES above this text.
//
// Every file but index.html lies in a folder named after its contents, so a page can only ever get the files of its own
// build. A new build is used only once all of it is here, and an old one stays while a tab may still need it.

const { scope } = registration;
const PREFIX = `chouine ${scope} `; // one host may hold several copies of the site
const CACHE = PREFIX + BUILD;

async function fetchWhole(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  // A page may not be opened from a response that was redirected, so that one is copied.
  return response.redirected ? new Response(await response.blob(), response) : response;
}

/** The size tells a file that was cut short, or a host's error page. For a digest the tab would have to hold the file. */
async function keep(cache, path, response) {
  await cache.put(path, response);
  if ((await (await cache.match(path)).blob()).size === FILES[path]) return;
  await cache.delete(path);
  throw new Error(`${path} is not this build's file`);
}

async function install() {
  const page = await fetchWhole("./");
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("the host has the page of another build");
  const files = await Promise.all(Object.keys(FILES).map(async (path) => [path, await caches.match(path)]));
  await caches.delete(CACHE); // caches are listed by age, and this must be the newest
  const cache = await caches.open(CACHE);
  for (const [path, kept] of files) await keep(cache, path, kept ?? (await fetchWhole(path)));
  await cache.put("./", page); // last, to say that all is here
  await skipWaiting();
}

/** Once a page of this build has loaded. */
async function tidy() {
  // A neighbour on the same host may have cleared it.
  if (!(await caches.match(scope, { cacheName: CACHE }))) return install();
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
}

async function respond(request) {
  const [address] = request.url.split(/[?#]/);
  const isPage = address === scope || address === `${scope}index.html`;
  return (await caches.match(isPage ? scope : address, isPage ? { cacheName: CACHE } : {})) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.data === BUILD && event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(respond(event.request));
});
