// The service worker. It keeps one whole build on this device, and serves pages from that.
// A new build is kept beside the old, and waits until no page of the old is in use.
// The build puts `site` above: its name, its pages, each other file's sum, and those for later.

const HOME = registration.scope, OURS = `dicelab ${HOME} `, STORE = OURS + site.build;
const addressOf = (path) => HOME + path.split("/").map(encodeURIComponent).join("/");

async function download(path) {
  const integrity = site.sums[path];
  const had = integrity && (await caches.match(addressOf(path))); // An unchanged file keeps its address.
  if (had) return had;
  const ask = (cache) => fetch(addressOf(path), { integrity, cache });
  const response = await (integrity ? ask("force-cache").catch(() => ask("reload")) : ask("reload"));
  const body = await response.blob();
  // A host may add to a page, so a page has no sum. It must still be this build's.
  if (!integrity && !(await body.text()).includes(site.build)) throw new Error(`${path} is not ours`);
  // A new response, as one that was redirected may not be given for a page.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

const tabs = async () =>
  (await clients.matchAll({ includeUncontrolled: true })).filter((tab) => tab.url.startsWith(HOME));

async function keepAll() {
  try {
    const store = await caches.open(STORE);
    for (const path of [...Object.keys(site.sums), ...site.pages]) {
      if (await store.match(addressOf(path))) continue;
      if (site.later.includes(path) && !(await caches.match(addressOf(path)))) continue;
      await store.put(addressOf(path), await download(path));
    }
  } catch (error) {
    // Half a build would take the room that pupils' work needs. Otherwise, the next try carries on.
    const isFull = error.name === "QuotaExceededError";
    if (isFull) await caches.delete(STORE);
    for (const tab of await tabs()) tab.postMessage(isFull ? "full" : "failed");
    throw error;
  }
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== STORE) await caches.delete(name);
  }
  await clients.claim();
}

async function serve(path) {
  const store = await caches.open(STORE), kept = await store.match(addressOf(path));
  if (kept) return kept;
  const response = await download(path);
  await store.put(addressOf(path), response.clone()).catch(() => {}); // It can be used even so.
  return response;
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
// The start page asks for this. Any other tab may be in a lesson.
addEventListener("message", (event) => event.waitUntil(tabs().then((all) => all.length === 1 && skipWaiting())));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const name = decodeURIComponent(request.url.slice(HOME.length).replace(/[?#].*/, "")) || "index.html";
  const path = [name, `${name}.html`].find((each) => Object.hasOwn(site.sums, each) || site.pages.includes(each));
  if (path) event.respondWith(serve(path).catch(() => fetch(request)));
});
