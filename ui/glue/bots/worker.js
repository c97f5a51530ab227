// The sandbox's worker. It can fetch nothing, so it is handed all of Python as it starts.
const MOST_MEMORY = 400 * 2 ** 20;
const NOWHERE = "https://sandbox.invalid/";

/** Only the browser's own refusals count. A `data:` address tries the policy and reaches nobody. */
async function isWalledIn() {
  const refuses = (deed) => Promise.resolve().then(deed).then(() => false, () => true);
  const refusals = await Promise.all([
    refuses(() => fetch("data:,")),
    refuses(() => indexedDB.open("wall")),
    refuses(() => caches.keys()),
  ]);
  return self.origin === "null" && refusals.every(Boolean);
}

function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("no more memory");
    return grow.call(this, pages);
  };
}

/** Python looks at this many times a second, and takes a 2 for Ctrl-C. */
function alarmFor(python) {
  let due = Infinity;
  python.setInterruptBuffer({
    get 0() {
      if (due === Infinity || Date.now() < due) return 0;
      due = Date.now() + 100;
      return 2;
    },
    set 0(_) {},
  });
  return (seconds) => (due = seconds ? Date.now() + 1000 * seconds : Infinity);
}

async function start({ site, starter, pyodide, engine, wasm, stdlib, bundles }) {
  if (!(await isWalledIn())) return "open";
  const module = (text) => import(`data:text/javascript,${encodeURIComponent(text)}`);
  const { fetch } = self;
  self.fetch = async (address) => new Response(String(address).endsWith(".wasm") ? wasm : stdlib);
  limitMemory();
  const { startPython } = await module(starter);
  const python = await startPython({ site, folder: NOWHERE, modules: [pyodide, engine].map(module) }, bundles);
  self.fetch = fetch;
  const runner = python.pyimport("ui.features.bots.runner").Runner(alarmFor(python));
  python.pyimport("sitecustomize").started();
  self.onmessage = ({ data }) => self.postMessage(runner.reply_to(data));
  return "walled in";
}

self.onmessage = ({ data }) => start(data).then(self.postMessage.bind(self), (error) => reportError(error));
