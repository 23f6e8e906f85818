// The site's other files, each fetched when it is first needed, and kept in the browser's cache.
//
// They are compressed ahead, since a plain host would not. What is made of them is under the page's
// security policy, and does not depend on the types that a host gives to its files.

/** @typedef {(received: number, total: number) => void} OnProgress These are in bytes. */

/** @type {Map<FileName, Blob>} */
const loaded = new Map();

/** Whether the browser has refused to keep a file, which will then be downloaded at the next visit too. */
export let isCacheFull = false;

/** There is none on a plain http:// address, nor where the user has denied sites their storage. */
async function openCache() {
  try {
    return await caches.open("monodomino");
  } catch {
    return undefined;
  }
}

/** @param {Cache} cache */
async function forgetOlderBuilds(cache) {
  const folder = new URL("files/", location.href).href;
  const wanted = Object.values(FILES).map(({ address }) => new URL(address, location.href).href);
  for (const request of await cache.keys()) {
    if (request.url.startsWith(folder) && !wanted.includes(request.url)) await cache.delete(request);
  }
}

/** @param {FileName} name @param {(bytes: number) => void} onBytes @param {AbortSignal} [signal] */
async function download(name, onBytes, signal) {
  const response = await fetch(FILES[name].address, { signal });
  if (!response.ok || !response.body) throw new Error(`${FILES[name].address}: ${response.status}`);
  const counter = new TransformStream({
    transform(bytes, controller) {
      onBytes(bytes.length);
      controller.enqueue(bytes);
    },
  });
  // This also fails for a file that was cut short, or for a Wi-Fi login's page in its place.
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {FileName[]} names @param {OnProgress} [onProgress] @param {AbortSignal} [signal] */
export async function load(names, onProgress, signal) {
  const cache = await openCache();
  for (const name of names.filter((name) => !loaded.has(name))) {
    const kept = await cache?.match(FILES[name].address).then((response) => response?.blob()).catch(() => undefined);
    if (kept?.size === FILES[name].size) loaded.set(name, kept);
  }
  const missing = names.filter((name) => !loaded.has(name));
  const total = missing.reduce((sum, name) => sum + FILES[name].packedSize, 0);
  let received = 0;
  if (cache && missing.length > 0) await forgetOlderBuilds(cache).catch(() => {});
  const fetchAndKeep = async (/** @type {FileName} */ name) => {
    const file = await download(name, (bytes) => onProgress?.((received += bytes), total), signal);
    loaded.set(name, file);
    await cache?.put(FILES[name].address, new Response(file)).catch(() => (isCacheFull = true));
  };
  await Promise.all(missing.map(fetchAndKeep));
  return /** @type {Record<FileName, Blob>} */ (Object.fromEntries(names.map((name) => [name, loaded.get(name)])));
}
