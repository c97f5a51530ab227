// Python's memory once it has started and imported the page, made on the device and kept in a cache
// of its own. A worker makes it, so it can hold nothing of a player's. Any doubt, and it isn't used.
const cacheOf = (folder) => caches.open(`settecolori-snapshot ${folder}`);
const addressOf = ({ site, folder }) => `${folder}snapshot-${site.version}`;
const SEAL = "X-Digest";

const digest = async (data) => String(new Uint8Array(await crypto.subtle.digest("SHA-1", data)));

/** Undefined if there is none for this version, or it is damaged. */
export async function storedSnapshot(visit) {
  try {
    const reply = await (await cacheOf(visit.folder)).match(addressOf(visit));
    const data = await reply.arrayBuffer();
    return (await digest(data)) === reply.headers.get(SEAL) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** In place of any older version's. */
export async function keepSnapshot(visit, data) {
  const cache = await cacheOf(visit.folder);
  await Promise.all((await cache.keys()).map((request) => cache.delete(request)));
  await cache.put(addressOf(visit), new Response(data, { headers: { [SEAL]: await digest(data) } }));
}
