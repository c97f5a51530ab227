// Starts Pyodide from the site's own files, for the page and for the worker.

// Where it can, Pyodide runs each task on a stack of its own (JSPI), which the game doesn't need.
// Chromium's heap profiler, on in a random share of its launches, reads past the end of such a
// stack and crashes the tab.
delete globalThis.WebAssembly?.Suspending;

export async function startPython({ site, folder }, options = {}) {
  const indexURL = new URL(site.runtime, folder).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const { instantiateStreaming } = WebAssembly;
  try {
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
      loadPyodide({ ...options, indexURL, stdLibURL, lockFileContents: site.lock }).then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
