// Python's memory once it has started and imported the page, made on the device and kept with the
// offline copy. A worker makes it, so it can hold nothing of a player's. Any doubt, and it isn't used.
const cacheOf = ({ site, folder }) => `settecolori ${folder} ${site.version}`; // as in sw.js
const addressOf = ({ site, folder }) => `${folder}snapshot-${site.version}`;

// Moving these megabytes is what takes the time. So the blocks that are all zeros are left out, the
// rest are read straight into place, and the check is not `crypto.subtle`, which would copy them.
const BLOCK = 2 ** 18;
const LAYOUT = "X-Layout";
const blockAt = (memory, start) => memory.subarray(start, start + BLOCK);

function checksum(memory, starts) {
  const words = new Int32Array(memory.buffer);
  let sum = 0;
  for (const start of starts) {
    const end = Math.min((start + BLOCK) >> 2, words.length);
    for (let at = start >> 2; at < end; at++) sum = (Math.imul(sum, 1000003) + words[at]) | 0;
  }
  return sum;
}

/** Undefined if there is none for this version, or it is damaged. */
export async function storedSnapshot(visit) {
  try {
    const reply = await caches.match(addressOf(visit), { cacheName: cacheOf(visit) });
    const { length, starts, sum } = JSON.parse(reply.headers.get(LAYOUT));
    const memory = new Uint8Array(length);
    const reader = reply.body.getReader();
    for (let read = 0, rest; (rest = (await reader.read()).value); ) {
      while (rest.length) {
        const part = rest.subarray(0, BLOCK - (read % BLOCK));
        memory.set(part, starts[Math.floor(read / BLOCK)] + (read % BLOCK));
        read += part.length;
        rest = rest.subarray(part.length);
      }
    }
    return checksum(memory, starts) === sum ? memory : undefined;
  } catch {
    return undefined;
  }
}

/** It goes when its version's offline copy does. */
export async function keepSnapshot(visit, memory) {
  if (!(await caches.has(cacheOf(visit)))) return;
  const everyStart = Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, block) => block * BLOCK);
  const starts = everyStart.filter((start) => blockAt(memory, start).some(Boolean));
  const layout = { length: Math.min(starts.at(-1) + BLOCK, memory.length), starts, sum: checksum(memory, starts) };
  const blocks = new Blob(starts.map((start) => blockAt(memory, start)));
  const cache = await caches.open(cacheOf(visit));
  await cache.put(addressOf(visit), new Response(blocks, { headers: { [LAYOUT]: JSON.stringify(layout) } }));
}
