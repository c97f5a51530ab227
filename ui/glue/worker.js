// The Web Worker's first lines: start Python, then pass each question to ui/browser/calls.py.
import { startPython } from "./python.js";
import { storedSnapshot } from "./snapshot.js";

async function download(address) {
  // The second attempt goes past the browser's cache, which may have kept a bad reply.
  for (const cache of ["default", "reload"]) {
    const data = await (await fetch(address, { cache })).arrayBuffer();
    if (new TextDecoder().decode(data.slice(0, 2)) === "PK") return data;
  }
  throw new Error(`${address} is not a zip`);
}

async function start({ site, folder, lock }) {
  const bundle = (name) => download(new URL(`${site.app}${name}.zip`, folder));
  const snapshot = storedSnapshot({ site, folder });
  const python = await startPython({ site, folder, snapshot }, ["app", "thinking"].map(bundle));
  self.python = python; // for the benchmark, which reads the size of its memory
  const { reply_to } = python.pyimport("ui.browser.calls");
  const { add_bundle, started } = python.pyimport("sitecustomize");
  started();
  const equipment = new Map();
  const add = async (name) => add_bundle(python.toPy(await bundle(name)).tobytes());
  const equipped = (name) => equipment.get(name) ?? equipment.set(name, add(name)).get(name);
  self.onmessage = ({ data: [question, ...names] }) =>
    Promise.all(names.map(equipped)).then(() => self.postMessage(reply_to(question))).catch(giveUp);
  self.postMessage(JSON.stringify({ started: true, locked: await holdForLife(lock) }));
}

// No event tells a page that its worker was killed, but the worker's locks are released.
function holdForLife(name) {
  return new Promise((held) =>
    navigator.locks.request(name, () => new Promise(() => held(true))).catch(() => held(false)),
  ).catch(() => false);
}

const giveUp = (error) => self.postMessage(JSON.stringify({ failed: String(error) }));
self.onmessage = ({ data }) => start(JSON.parse(data)).catch(giveUp);
