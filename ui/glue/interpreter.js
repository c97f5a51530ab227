// The `interpreter` of pyscript.toml: what PyScript takes for Pyodide's own module.
import { startPython } from "./python.js";
import { storedSnapshot } from "./snapshot.js";

const SNAPSHOT_AFTER_MS = 4000;

// PyScript opens two databases before it starts Python, and hangs where IndexedDB is denied, as
// it is in most blogs. The game needs neither, so this runs first and hands it empty ones.
const succeeding = (result) => {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
};
const emptyDatabase = {
  close() {},
  transaction: () => ({ objectStore: () => ({ getAllKeys: () => succeeding([]) }) }),
};
const original = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
Object.defineProperty(globalThis, "indexedDB", {
  configurable: true,
  value: { open: () => succeeding(emptyDatabase) },
});

// PyScript also subclasses Worker as it loads. Where there is none, the page does the thinking.
globalThis.Worker ??= class {
  constructor() {
    throw new Error("This browser has no workers");
  }
};

/** Once the offline copy is there to make it from, and the first move has had its time. */
async function makeSnapshot(visit) {
  await navigator.serviceWorker.ready;
  await new Promise((rested) => setTimeout(rested, SNAPSHOT_AFTER_MS));
  new Worker(new URL("snapshot-maker.js", import.meta.url), { type: "module" }).postMessage(visit);
}

async function start({ site, folder, prepared, blame, framed, hasFailed }) {
  try {
    const app = fetch(`${folder}${site.app}app.zip`).then((reply) => reply.arrayBuffer());
    // Opening the caches takes time, so a first visit doesn't look.
    const snapshot = !hasFailed && !framed && navigator.serviceWorker?.controller && storedSnapshot({ site, folder });
    const [python] = await Promise.all([startPython({ site, folder, snapshot }, [app]), prepared]);
    if (!python.isResumed && !framed) makeSnapshot({ site, folder }).catch(() => {});
    globalThis.settecolori.python = python; // for the console, the tests and the benchmarks
    return python;
  } catch (error) {
    blame(/WebAssembly|wasm/i.test(error) ? "webassembly" : "crash", error);
    return new Promise(() => {}); // The loader has said why; PyScript has nothing to add.
  }
}

// At once, so that Python starts while PyScript is still reading its plugins and its settings.
const starting = start(globalThis.settecolori);

export function loadPyodide() {
  if (original) Object.defineProperty(globalThis, "indexedDB", original);
  return starting;
}

// Python has no `import()` of its own.
window.settecolori.load = (address) => import(address);
