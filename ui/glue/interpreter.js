// The `interpreter` of pyscript.toml: what PyScript takes for Pyodide's own module.
import { startPython } from "./python.js";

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

export async function loadPyodide(options) {
  if (original) Object.defineProperty(globalThis, "indexedDB", original);
  const { prepared, blame } = globalThis.settecolori;
  try {
    const [python] = await Promise.all([startPython(globalThis.settecolori, options), prepared]);
    globalThis.settecolori.python = python; // for the console, the tests and the benchmarks
    return python;
  } catch (error) {
    blame(/WebAssembly|wasm/i.test(error) ? "webassembly" : "crash", error);
    return new Promise(() => {}); // The loader has said why; PyScript has nothing to add.
  }
}
