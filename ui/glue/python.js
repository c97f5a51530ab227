// Starts Pyodide from the site's own files, for the page and for the worker.

// Where it can, Pyodide runs each task on a stack of its own (JSPI), which the game doesn't need.
// Chromium's heap profiler, on in a random share of its launches, reads past the end of such a
// stack and crashes the tab.
delete globalThis.WebAssembly?.Suspending;

// wasm-gc has crashed Pyodide on iOS (https://github.com/pyodide/pyodide/issues/5428). It is in two
// small modules, each with a `ref.test`, and Pyodide does without them if they don't compile.
function refuseWasmGc() {
  const checked = (source) => {
    const bytes = new Uint8Array(source);
    if (bytes.some((byte, place) => byte === 0xfb && bytes[place + 1] === 0x14)) {
      throw new WebAssembly.CompileError("wasm-gc is avoided on iOS");
    }
    return source;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (source) => compile(checked(source));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [source]) => new Module(checked(source)) });
}

/** `bundles` are the promised contents of zips. */
export async function startPython(visit, bundles) {
  const [python, ...zips] = await Promise.all([resumed(visit), ...bundles]);
  const { add_bundle } = python.pyimport("sitecustomize");
  for (const zip of zips) add_bundle(python.toPy(zip).tobytes());
  return python;
}

/** From `visit.snapshot`, if it promises one that works. That froze `random`, so it is stirred. */
async function resumed(visit) {
  const _loadSnapshot = await visit.snapshot;
  if (_loadSnapshot) {
    try {
      const python = await startPyodide({ ...visit, options: { _loadSnapshot } });
      python.runPython('__import__("random").seed()');
      return Object.assign(python, { isResumed: true });
    } catch {
      // Snapshots are an experimental part of Pyodide.
    }
  }
  return startPyodide(visit);
}

async function startPyodide({ site, folder, modules, options }) {
  const indexURL = new URL(site.runtime, folder).href;
  const { compile, instantiateStreaming, Module } = WebAssembly;
  if (site.avoidWasmGc) refuseWasmGc();
  try {
    // The build names them .js, because many hosts don't know that .mjs is JavaScript.
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
      modules ?? [import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)],
    );
    return await new Promise((resolve, reject) => {
      // Left alone, Pyodide waits for ever if its WebAssembly fails, or has the wrong media type.
      WebAssembly.instantiateStreaming = async (source, imports) => {
        try {
          const response = await source;
          return await (response.headers.get("Content-Type") === "application/wasm"
            ? instantiateStreaming(response, imports)
            : WebAssembly.instantiate(await response.arrayBuffer(), imports));
        } catch (error) {
          reject(error);
          throw error;
        }
      };
      const stdLibURL = new URL(site.stdlib, folder).href;
      loadPyodide({ indexURL, stdLibURL, createPyodideModule, lockFileContents: site.lock, ...options }).then(resolve, reject);
    });
  } finally {
    Object.assign(WebAssembly, { compile, instantiateStreaming, Module });
  }
}
