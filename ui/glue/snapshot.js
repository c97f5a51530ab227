// Python's memory once it has started and imported the page, made on the device and kept with the
// offline copy. A worker makes it, so it can hold nothing of a player's. Any doubt, and it isn't used.
const cacheOf = ({ site, folder }) => `settecolori ${folder} ${site.version}`; // as in sw.js
const addressOf = ({ site, folder }) => `${folder}snapshot-${site.version}`;
const SEAL = "X-Digest";

const digest = async (data) => String(new Uint8Array(await crypto.subtle.digest("SHA-1", data)));

/** Undefined if there is none for this version, or it is damaged. */
export async function storedSnapshot(visit) {
  try {
    const reply = await caches.match(addressOf(visit), { cacheName: cacheOf(visit) });
    const data = await reply.arrayBuffer();
    return (await digest(data)) === reply.headers.get(SEAL) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** It goes when its version's offline copy does. */
export async function keepSnapshot(visit, data) {
  if (!(await caches.has(cacheOf(visit)))) return;
  const cache = await caches.open(cacheOf(visit));
  await cache.put(addressOf(visit), new Response(data, { headers: { [SEAL]: await digest(data) } }));
}
