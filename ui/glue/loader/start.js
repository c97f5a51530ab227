// Downloads the game and starts PyScript. ui/browser/shell.py is the loader's other half.
// All of the loader keeps to the syntax of 2017, so that an old browser can say that it is old.
const FETCHED_ALONE = 2; // the WebAssembly and the standard library, which are all that starts Python
const HANDOVER = 0.94; // the rest of a file arrives while the next request goes out
let handOver = () => {};

function blameReply(path, reply, detail) {
  const gone = reply && [404, 410].includes(reply.status);
  fail(gone ? "missing" : "download", `${path}: ${detail}`);
}

/** Counts a file's bytes while whoever needs it reads the response. */
async function count(path, size, response, advance) {
  let reply;
  try {
    reply = await response;
    if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
    if (isKeptOffline()) return advance(size); // it was checked as it was stored, and counting is slow
    const reader = reply.clone().body.getReader();
    let received = 0;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      received += chunk.value.length;
      advance(chunk.value.length);
    }
    if (received !== size) throw new Error(`${received} bytes instead of ${size}`);
  } catch (error) {
    blameReply(path, reply, error.message);
  }
}

/** The first files have the line to themselves in turn, so each is set up while the rest arrives. */
function download(sizes, cache) {
  const advance = showProgress(Object.values(sizes).reduce((sum, size) => sum + size));
  let lineIsFree = Promise.resolve();
  const begin = ([path, size], place) => {
    const response = lineIsFree.then(() => plainFetch(url(path), { cache }));
    let makeWay = () => {};
    if (place < FETCHED_ALONE && !isKeptOffline()) lineIsFree = new Promise((resolve) => (makeWay = resolve));
    let awaited = size * HANDOVER;
    const counted = count(path, size, response, (bytes) => {
      advance(bytes);
      if ((awaited -= bytes) <= 0) makeWay();
    });
    counted.then(makeWay);
    return [url(path), { response, counted }];
  };
  return new Map(Object.entries(sizes).map(begin));
}

/** A tag's failure comes with no reason, so ask for its file again. */
async function blameTag(path) {
  const reply = await plainFetch(url(path), { cache: "reload" }).catch(() => {});
  const type = reply && reply.ok && reply.headers.get("Content-Type");
  // A page in place of a script is a hotspot's login, or a host's answer to any unknown path.
  const isCode = reply && reply.ok && /js$/.test(path) && !/^\s*</.test(await reply.text().catch(() => "<"));
  if (isCode && !/(java|ecma)script/.test(type)) fail("mislabelled", `${path}: ${type}`);
  else blameReply(path, reply, reply ? `HTTP ${reply.status}` : "no reply");
}

function attach(name, attributes) {
  return new Promise((resolve) => {
    const tag = element(name, attributes);
    tag.onload = resolve;
    tag.onerror = () => blameTag(attributes.src || attributes.href);
    document.head.append(tag);
  });
}

/** A link to a table needs no game but its own. */
function firstDownloads() {
  const linked = Object.keys(site.games).filter((game) => [parameter("game"), parameter("daily")].includes(game));
  const games = linked.length ? linked : Object.keys(site.games);
  return Object.assign({}, site.downloads, ...games.map((game) => ({ [`${site.app}${game}.zip`]: site.games[game] })));
}

async function start(cache) {
  const downloads = download(firstDownloads(), cache);
  const counted = Promise.all([...downloads.values()].map((file) => file.counted));
  // A broken download upsets Pyodide too, so let the download's own report come first.
  const blame = (cause, detail) => counted.then(() => fail(cause, detail));

  // PyScript and Pyodide fetch for themselves: hand them the downloads that are under way.
  window.fetch = (resource, ...rest) => {
    const address = url(resource.url || resource);
    const begun = downloads.get(address);
    downloads.delete(address);
    return begun ? begun.response : plainFetch(resource, ...rest);
  };
  const blameIfOurs = (event) => {
    const error = event.error || event.reason || {};
    // Browser extensions raise errors too.
    if (!started && `${event.filename} ${error.stack}`.includes(folder.href)) blame("crash", error);
  };
  for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, blameIfOurs);

  const menu = leadsToTheMenu() && expectedMenu();
  const table = !isEmbedded() && rememberedTable(historyNote().entry[1]);
  if (menu) handOver = showMenu(menu);
  else if (table) handOver = showTable(table);

  const idiomorph = `${site.app}idiomorph.js`;
  if (cache) {
    // A tag can't be told to go past the cache, but this replaces what is in it.
    const renew = (path) => plainFetch(url(path), { cache }).then((reply) => reply.blob());
    await Promise.allSettled([idiomorph, ...site.modules].map(renew));
  }
  for (const href of site.modules) attach("link", { rel: "modulepreload", href });
  Object.assign(window.settecolori, { prepared: attach("script", { src: idiomorph }), blame, hasFailed: Boolean(cache) });
  document.body.append(element("script", { type: "py", src: `${site.app}main.py`, config: `${site.app}pyscript.toml` }));
  await attach("script", { type: "module", src: `${site.app}interpreter.js` });
  attach("script", { type: "module", src: `${site.runtime}core.js` });
}

function ready() {
  dismiss();
  // Python is still on the stack, and nothing is painted before this runs.
  if (!failed) Promise.resolve().then(handOver);
}

applySettings();
window.settecolori = { site, folder: folder.href, framed: window.top !== window, ready, fail, rememberMenu, rememberTable };
// A worker can't tell an iPad from a Mac, so it is told along with the site.
if (site) site.avoidWasmGc = isIos();

if (location.protocol === "file:") fail("file");
else if (!site) fail("unbuilt");
else if (!isRecent()) fail("old");
else if (typeof WebAssembly !== "object" || !WebAssembly) fail("webassembly");
else if (takeNoteOfFailedStart()) start("reload");
else if (isEmbedded() && !parameter("playon")) showPoster(start);
else start();
