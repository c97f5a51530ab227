// The Web Worker's first lines: start Python, then pass each question to ui/browser/calls.py.
import { startPython } from "./python.js";

async function download(address) {
  // The second attempt goes past the browser's cache, which may have kept a bad reply.
  for (const cache of ["default", "reload"]) {
    const data = await (await fetch(address, { cache })).arrayBuffer();
    if (new TextDecoder().decode(data.slice(0, 2)) === "PK") return data;
  }
  throw new Error(`${address} is not a zip`);
}

async function start({ site, folder, lock }) {
  const bundles = ["app", "thinking"].map((name) => download(new URL(`${site.app}${name}.zip`, folder)));
  const python = await startPython({ site, folder }, bundles);
  self.python = python; // for the benchmark, which reads the size of its memory
  const { reply_to } = python.pyimport("ui.browser.calls");
  python.pyimport("sitecustomize").started();
  self.onmessage = ({ data }) => self.postMessage(reply_to(data));
  self.postMessage(JSON.stringify({ started: true, locked: await holdForLife(lock) }));
}

// No event tells a page that its worker was killed, but the worker's locks are released.
function holdForLife(name) {
  return new Promise((held) =>
    navigator.locks.request(name, () => new Promise(() => held(true))).catch(() => held(false)),
  ).catch(() => false);
}

self.onmessage = ({ data }) =>
  start(JSON.parse(data)).catch((error) => self.postMessage(JSON.stringify({ failed: String(error) })));
