// The page's side of the sandbox. A bot runs in a worker inside a sandboxed frame. The frame has no
// origin, and so no storage, and its policy allows no connection. The worker inherits both.
import "./editor.js";

const { site, folder } = window.settecolori;
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' data:; worker-src data:";
const BUNDLES = ["app", "thinking", "bots", ...Object.keys(site.games).map((game) => `master-${game}`)];
const START_MS = 90000;
const LULL_MS = 500;

/** Runs in the frame. It passes on one short answer to each question, whatever the worker sends. */
function relay() {
  onmessage = ({ data: files, ports: [page] }) => {
    onmessage = null;
    let isAsked = true;
    const answer = (text) => {
      if (isAsked) page.postMessage(typeof text === "string" && text.length < 4e6 ? text : "");
      isAsked = false;
    };
    try {
      const worker = new Worker(`data:text/javascript,${encodeURIComponent(files.worker)}`, { type: "module" });
      worker.onmessage = ({ data }) => answer(data);
      worker.onerror = () => answer("");
      page.onmessage = ({ data }) => ((isAsked = true), worker.postMessage(data));
      worker.postMessage(files);
    } catch {
      answer("");
    }
  };
}

async function download(path, as) {
  const reply = await fetch(new URL(path, folder));
  if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
  return reply[as]();
}

async function start() {
  const text = (path) => download(path, "text");
  const bytes = (path) => download(path, "arrayBuffer");
  const [worker, starter, pyodide, engine, wasm, stdlib, ...bundles] = await Promise.all([
    ...[`${site.bots}worker.js`, `${site.app}python.js`].map(text),
    ...["pyodide.js", "pyodide.asm.js"].map((name) => text(site.runtime + name)),
    ...[`${site.runtime}pyodide.asm.wasm`, site.stdlib].map(bytes),
    ...BUNDLES.map((name) => bytes(`${site.app}${name}.zip`)),
  ]);
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${relay})()</script>`;
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  const { port1: port, port2 } = new MessageChannel();
  const answer = () => new Promise((resolve) => (port.onmessage = ({ data }) => resolve(data)));
  const files = { site, worker, starter, pyodide, engine, wasm, stdlib, bundles };
  frame.contentWindow.postMessage(files, "*", [port2, wasm, stdlib, ...bundles]);
  const first = await Promise.race([answer(), new Promise((giveUp) => setTimeout(giveUp, START_MS))]);
  return { frame, isWalledIn: first === "walled in", ask: (request) => (port.postMessage(request), answer()) };
}

// The next one is started ahead, so that Run needn't wait. No bot's code has been in it.
let spare, inUse, lull;
const end = (sandbox) => sandbox?.then(({ frame }) => frame.remove(), () => {});

const keepOffline = async () => (await navigator.serviceWorker.ready).active.postMessage("keep bots");

export function prepare() {
  keepOffline().catch(() => {}); // a sandboxed frame may not even ask
  (spare ??= start()).catch(() => (spare = null));
}

export async function renew() {
  close();
  [inUse, spare] = [spare ?? start(), null];
  return (await inUse).isWalledIn;
}

export async function ask(request) {
  clearTimeout(lull);
  const answer = inUse ? await (await inUse).ask(request) : "";
  lull = setTimeout(prepare, LULL_MS);
  return answer;
}

export function close() {
  inUse = void end(inUse);
}

export function discard() {
  clearTimeout(lull);
  close();
  spare = void end(spare);
}
