// The loader's screen: the poster, the progress, and the reason when the game can't go on.
const STALLED_MS = 20000;
const NEVER_STARTED_MS = 60000;

const cover = document.getElementById("loader");
const line = cover.querySelector(".loader-line");
let watchdog;
let started = false;
let failed = false;

function element(name, attributes, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

function button(label, action, attributes) {
  const made = element("button", Object.assign({ type: "button" }, attributes), label);
  made.onclick = () => action();
  return made;
}

/** Replace all that stands below the title. */
function show(phase, status, ...below) {
  root.dataset.phase = phase;
  line.textContent = status;
  line.hidden = !status;
  while (line.nextSibling) line.nextSibling.remove();
  cover.append(...below);
}

function showPoster(play) {
  const game = Object.keys(site.posters).includes(parameter("game")) ? parameter("game") : "";
  const cards = element("img", { class: "loader-cards", src: site.posters[game].picture, alt: "" });
  cover.querySelector(".loader-logo").replaceWith(cards);
  cover.querySelector("h1").textContent = site.posters[game].titles[root.lang];
  const weight = element("small", {}, words().weight.replace("{mb}", site.megabytes));
  show("poster", game ? words().one : words().both, button(words().play, play, { "data-action": "play" }), weight);
  if (parameter("poster")) document.head.append(element("script", { src: `${site.app}position.js` }));
}

/** Shows the bar, and returns the function that advances it by so many bytes. */
function showProgress(total) {
  const bar = element(
    "div",
    { class: "loader-bar", role: "progressbar", "aria-label": words().downloading },
    element("div", {}),
  );
  let received = 0;
  let shown;
  const advance = (bytes) => {
    received += bytes;
    const percent = Math.min(100, Math.floor((100 * received) / total));
    const done = received >= total;
    if (failed || started) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(() => explain(done ? "stuck" : "stalled"), done ? NEVER_STARTED_MS : STALLED_MS);
    // A slow phone that repaints for every packet falls behind with the download itself.
    if (percent === shown && bar.isConnected) return;
    shown = percent;
    const status = done ? words().starting : words().downloading;
    if (!bar.isConnected || line.textContent !== status) show("loading", status, bar);
    bar.setAttribute("aria-valuenow", percent);
    bar.style.setProperty("--done", `${percent}%`);
  };
  advance(0);
  return advance;
}

function explain(cause, detail) {
  const below = [element("div", { role: "alert" }, ...words()[cause].map((sentence) => element("p", {}, sentence)))];
  if (cause !== "old") below.push(button(words().retry, () => location.reload()));
  if (cause === "crash" && location.search) below.push(element("a", { href: location.pathname }, words().menu));
  if (detail) below.push(element("pre", { lang: "en" }, String(detail)));
  show("error", "", ...below);
}

/** The first failure is the cause: those that follow are its effects. */
function fail(cause, detail) {
  if (failed) return;
  failed = true;
  clearTimeout(watchdog);
  if (watchdog && !started) noteFailedStart();
  document.getElementById("app").hidden = true;
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  cover.classList.remove("beside");
  cover.setAttribute("role", "main");
  document.body.append(cover);
  explain(cause === "download" && self.origin === "null" ? "sandbox" : cause, detail);
}

function dismiss() {
  started = true;
  clearTimeout(watchdog);
  if (!failed) cover.remove();
}
