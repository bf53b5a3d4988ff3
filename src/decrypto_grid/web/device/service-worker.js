// Opens the page with no network. A version takes over only once it holds all its files, and leaves
// the last one's until no tab can need them. So no tab mixes two versions, or has to be reloaded.

import "./alerts.js";
import { download, openCache } from "./downloads.js";

/** @type {any} The page's types do not describe a service worker. */
const worker = self;
/** @type {string} */
const ROOT = worker.registration.scope;
const INDEX = `${ROOT}?${PAGE.folder}`;
const ALWAYS = [...PAGE.files, ENGINE.worker, ...ENGINE.packs];

/** @param {Lang[]} langs */
async function fill(langs) {
  const cache = await openCache(ROOT);
  const keep = async (/** @type {SiteFile} */ file) =>
    (await cache.match(ROOT + file.path)) ??
    cache.put(ROOT + file.path, await download(ROOT, file));
  await Promise.all([...ALWAYS, ...langs.map((lang) => ENGINE.words[lang])].map(keep));
  if (await cache.match(INDEX)) return;
  const index = await fetch(ROOT, { cache: "no-cache" });
  // A host may be halfway through its update.
  if (!(await index.clone().text()).includes(PAGE.folder)) throw new Error("Another version");
  await cache.put(INDEX, index);
}

/** An update brings the words of each language that has been played here. */
async function install() {
  const kept = await (await openCache(ROOT)).keys();
  const langs = /** @type {Lang[]} */ (Object.keys(ENGINE.words));
  await fill(langs.filter((lang) => kept.some(({ url }) => url.includes(`/words-${lang}-`))));
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const cache = await openCache(ROOT);
  const kept = await cache.keys();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length > 1 || worker.registration.installing) return;
  const files = [...ALWAYS, ...Object.values(ENGINE.words)];
  const wanted = [INDEX, ...files.map(({ path }) => ROOT + path)];
  for (const { url } of kept) if (!wanted.includes(url)) await cache.delete(url);
}

/**
 * A page asks whether it could start with no network. The browser may have cleared some files.
 * @param {MessageEvent<{lang: Lang, folder: string}>} event
 */
async function check({ data: { lang, folder }, ports: [reply] }) {
  const current = folder === PAGE.folder;
  try {
    await fill([lang]);
    if (current) await dropOtherVersions();
    reply.postMessage({ ready: true, current });
  } catch {
    reply.postMessage({ ready: false, current });
  }
}

/** @param {Request} request */
function keyOf({ url, mode }) {
  const path = url.slice(ROOT.length).split(/[?#]/)[0];
  if (mode === "navigate") return ["", "index.html"].includes(path) && INDEX;
  return url.startsWith(ROOT) && /^(static|engine)\//.test(path) && ROOT + path;
}

/** @type {(key: string, request: Request) => Promise<Response>} */
const respond = async (key, request) => (await caches.match(key)) ?? fetch(request);

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(check(event));
worker.onfetch = (/** @type {any} */ event) => {
  const key = keyOf(event.request);
  if (key) event.respondWith(respond(key, event.request));
};
