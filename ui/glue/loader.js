// Everything that must happen before Python runs: the poster, the download and its progress,
// and the reason when Python can't start. ui/browser/shell.py is its other half.
(() => {
  "use strict";

  const STALLED_MS = 20000;
  const NEVER_STARTED_MS = 60000;

  const TEXT = {
    en: {
      play: "Play",
      both: "Two card games, against friends or the computer",
      one: "A card game, against friends or the computer",
      weight: "Downloads about {mb} MB",
      downloading: "Downloading the game…",
      starting: "Shuffling the cards…",
      retry: "Try again",
      menu: "Go to the menu",
      file: [
        "The game can't start from a file on disk.",
        "Browsers need it served. Run “python3 run.py” in the project's folder, or “settecolori serve” if it is installed.",
      ],
      unbuilt: [
        "This is the game's source: it has not been built.",
        "Run “python3 run.py” in the project's folder to play, or “settecolori build DIR” to make a site to publish.",
      ],
      webassembly: [
        "This browser can't run the game's WebAssembly.",
        "Use a recent Chrome, Edge, Firefox or Safari, and allow WebAssembly if a security setting turns it off.",
      ],
      download: ["Part of the game could not be downloaded.", "Check your connection, then try again."],
      sandbox: [
        "Part of the game could not be downloaded.",
        "Check your connection. In a sandboxed frame, the game's host must also send “Access-Control-Allow-Origin: *”.",
      ],
      stalled: ["The download has stopped.", "Check your connection. The game starts if it resumes, or you can try again."],
      stuck: ["The game is taking too long to start.", "Close other tabs to free some memory, then try again."],
      crash: ["Something went wrong in the game.", "Try again: a saved match goes on from its last move."],
    },
    it: {
      play: "Gioca",
      both: "Due giochi di carte, contro gli amici o il computer",
      one: "Un gioco di carte, contro gli amici o il computer",
      weight: "Scarica circa {mb} MB",
      downloading: "Scarico il gioco…",
      starting: "Mescolo le carte…",
      retry: "Riprova",
      menu: "Vai al menu",
      file: [
        "Il gioco non può partire da un file sul disco.",
        "Al browser serve un server. Esegui «python3 run.py» nella cartella del progetto, o «settecolori serve» se è installato.",
      ],
      unbuilt: [
        "Questi sono i sorgenti del gioco: il sito non è stato generato.",
        "Esegui «python3 run.py» nella cartella del progetto per giocare, o «settecolori build DIR» per creare il sito da pubblicare.",
      ],
      webassembly: [
        "Questo browser non può eseguire il WebAssembly del gioco.",
        "Usa una versione recente di Chrome, Edge, Firefox o Safari, e consenti WebAssembly se un'impostazione di sicurezza lo blocca.",
      ],
      download: ["Non è stato possibile scaricare una parte del gioco.", "Controlla la connessione, poi riprova."],
      sandbox: [
        "Non è stato possibile scaricare una parte del gioco.",
        "Controlla la connessione. In un riquadro con sandbox, il sito del gioco deve anche inviare «Access-Control-Allow-Origin: *».",
      ],
      stalled: ["Il download si è fermato.", "Controlla la connessione. Il gioco parte se riprende, oppure puoi riprovare."],
      stuck: ["Il gioco impiega troppo tempo a partire.", "Chiudi altre schede per liberare memoria, poi riprova."],
      crash: ["Qualcosa è andato storto nel gioco.", "Riprova: una partita salvata riprende dall'ultima mossa."],
    },
  };

  const root = document.documentElement;
  const screen = document.getElementById("loader");
  const line = screen.querySelector(".loader-line");
  const site = JSON.parse(document.getElementById("site").textContent);
  const folder = new URL(".", location.href);
  const url = (path) => new URL(path, folder).href;
  const text = () => TEXT[root.lang] || TEXT.en;
  const starting = new AbortController();
  let watchdog;
  let failed = false;

  /** As forgiving as ui/model/links.py. */
  function parameter(name) {
    const plain = (word) => word.trim().toLowerCase().replace(/^amp;|[.,;:!)]+$/g, "");
    const pairs = [...new URLSearchParams(location.search.replaceAll("?", "&"))];
    const found = pairs.find(([key, value]) => plain(key) === name && plain(value));
    return found ? plain(found[1]) : "";
  }

  function applySettings() {
    let settings = {};
    try {
      settings = JSON.parse(localStorage.getItem(`settecolori:${folder.pathname}:settings`)) || {};
    } catch (blockedOrDamaged) {
      // The defaults will do; the app reports on storage.
    }
    const wanted = [parameter("lang"), settings.language, ...navigator.languages];
    const codes = wanted.map((tag) => String(tag).toLowerCase().split(/[-_]/)[0]);
    root.lang = codes.find((code) => Object.keys(TEXT).includes(code)) || "en";
    if (["light", "dark"].includes(settings.theme)) root.dataset.theme = settings.theme;
  }

  function element(name, attributes, ...children) {
    const made = document.createElement(name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
    made.append(...children);
    return made;
  }

  function button(label, attributes, action) {
    const made = element("button", { type: "button", ...attributes }, label);
    made.addEventListener("click", action);
    return made;
  }

  /** Replace all that stands below the title. */
  function show(phase, status, ...below) {
    root.dataset.phase = phase;
    line.textContent = status;
    line.hidden = !status;
    while (line.nextSibling) line.nextSibling.remove();
    screen.append(...below);
  }

  function explain(cause, detail) {
    const sentences = text()[cause].map((sentence) => element("p", {}, sentence));
    const below = [
      element("div", { role: "alert" }, ...sentences),
      button(text().retry, {}, () => location.reload()),
    ];
    if (cause === "crash" && location.search) below.push(element("a", { href: location.pathname }, text().menu));
    if (detail) below.push(element("pre", { lang: "en" }, String(detail)));
    show("error", "", ...below);
  }

  /** The first failure is the cause: those that follow are its effects. */
  function fail(cause, detail) {
    if (failed) return;
    failed = true;
    clearTimeout(watchdog);
    document.getElementById("app").hidden = true;
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    document.body.append(screen);
    explain(cause === "download" && self.origin === "null" ? "sandbox" : cause, detail);
  }

  function ready() {
    clearTimeout(watchdog);
    starting.abort();
    if (!failed) screen.remove();
  }

  function showPoster() {
    const game = Object.keys(site.posters).includes(parameter("game")) ? parameter("game") : "";
    const cards = element("img", { class: "loader-cards", src: site.posters[game].picture, alt: "" });
    screen.querySelector(".loader-logo").replaceWith(cards);
    screen.querySelector("h1").textContent = site.posters[game].titles[root.lang];
    const weight = element("small", {}, text().weight.replace("{mb}", site.megabytes));
    show("poster", game ? text().one : text().both, button(text().play, { "data-action": "play" }, start), weight);
  }

  /** Shows the bar, and returns the function that advances it by so many bytes. */
  function progressBar(total) {
    const bar = element(
      "div",
      { class: "loader-bar", role: "progressbar", "aria-label": text().downloading },
      element("div", {}),
    );
    let received = 0;
    return (bytes) => {
      if (failed || starting.signal.aborted) return;
      received += bytes;
      const done = received >= total;
      const status = done ? text().starting : text().downloading;
      if (!bar.isConnected || line.textContent !== status) show("loading", status, bar);
      const percent = Math.min(100, Math.floor((100 * received) / total));
      bar.setAttribute("aria-valuenow", percent);
      bar.style.setProperty("--done", `${percent}%`);
      clearTimeout(watchdog);
      watchdog = setTimeout(() => explain(done ? "stuck" : "stalled"), done ? NEVER_STARTED_MS : STALLED_MS);
    };
  }

  /** Fetches a file, counting its bytes while whoever needs it reads the response. */
  function download(path, size, advance) {
    const response = fetch(url(path));
    const count = async (reply) => {
      if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
      const reader = reply.clone().body.getReader();
      let received = 0;
      for (let chunk; !(chunk = await reader.read()).done; ) {
        received += chunk.value.length;
        advance(chunk.value.length);
      }
      if (received !== size) throw new Error(`${received} bytes instead of ${size}`);
    };
    const counted = response.then(count).catch((error) => fail("download", `${path}: ${error.message}`));
    return { response, counted };
  }

  function attach(name, attributes) {
    return new Promise((resolve) => {
      const tag = element(name, attributes);
      tag.onload = resolve;
      tag.onerror = () => fail("download", attributes.src || attributes.href);
      document.head.append(tag);
    });
  }

  function start() {
    const advance = progressBar(Object.values(site.downloads).reduce((sum, size) => sum + size));
    advance(0);
    const downloads = new Map(
      Object.entries(site.downloads).map(([path, size]) => [url(path), download(path, size, advance)]),
    );
    const counted = Promise.all([...downloads.values()].map((file) => file.counted));
    // A broken download upsets Pyodide too, so let the download's own report come first.
    const blame = (cause, detail) => counted.then(() => fail(cause, detail));

    // PyScript and Pyodide fetch for themselves: hand them the downloads that are under way.
    const plainFetch = window.fetch;
    window.fetch = (resource, ...rest) => {
      const address = url(resource.url || resource);
      const begun = downloads.get(address);
      downloads.delete(address);
      return begun ? begun.response : plainFetch(resource, ...rest);
    };
    starting.signal.addEventListener("abort", () => (window.fetch = plainFetch));
    const blameIfOurs = (event) => {
      const error = event.error || event.reason || {};
      // Browser extensions raise errors too.
      if (`${event.filename} ${error.stack}`.includes(folder.href)) blame("crash", error);
    };
    for (const kind of ["error", "unhandledrejection"]) {
      addEventListener(kind, blameIfOurs, { signal: starting.signal });
    }

    for (const href of site.modules) attach("link", { rel: "modulepreload", href });
    const prepared = Promise.all([
      attach("link", { rel: "stylesheet", href: `${site.app}style.css` }),
      attach("script", { src: `${site.app}idiomorph.js` }),
    ]);
    Object.assign(window.settecolori, { prepared, blame });
    document.body.append(element("script", { type: "py", src: `${site.app}main.py`, config: `${site.app}pyscript.toml` }));
    const runModule = (src) => attach("script", { type: "module", src });
    runModule(`${site.app}interpreter.mjs`).then(() => runModule(`${site.runtime}core.js`));
  }

  applySettings();
  window.settecolori = { site, folder: folder.href, framed: window.top !== window, ready, fail };
  if (location.protocol === "file:") fail("file");
  else if (!site) fail("unbuilt");
  else if (typeof WebAssembly !== "object" || !WebAssembly) fail("webassembly");
  else if (["1", "true", "yes", "on"].includes(parameter("embed"))) showPoster();
  else start();
})();
