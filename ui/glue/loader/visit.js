// What the loader knows of this visit: the site, the link, the settings and the browser.
const root = document.documentElement;
const site = JSON.parse(document.getElementById("site").textContent);
const folder = new URL(".", location.href);
const url = (path) => new URL(path, folder).href;
const storagePrefix = `settecolori:${folder.pathname}:`;
const plainFetch = window.fetch.bind(window);
const words = () => WORDS[root.lang];

/** As forgiving as the app's own reading of links. */
function parameter(name) {
  // An ampersand that a blog wrote as "&#038;" puts the rest of the link in the fragment.
  const link = (location.search + location.hash).replace(/[?&](amp;|#0*38;|#x0*26;)*/gi, "&");
  const plain = (word) => word.toLowerCase().replace(/^\s+|[\s.,;:!)\]}>"'“”‘’»…]+$/g, "");
  const pairs = [...new URLSearchParams(link.split("#")[0])];
  const found = pairs.find(([key, value]) => plain(key) === name && plain(value));
  return found ? plain(found[1]) : "";
}

const isEmbedded = () => ["1", "true", "yes", "on"].includes(parameter("embed"));

// Where storage is blocked or damaged these find nothing. The app reports on it.
function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix));
    return ours.map((key) => key.slice(storagePrefix.length));
  } catch (blocked) {
    return [];
  }
}

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(storagePrefix + key)) || {};
  } catch (blockedOrDamaged) {
    return {};
  }
}

/** Those of the profile in use. */
function storedSettings() {
  const { id } = stored("playing");
  return stored(id !== "first" && stored(`profile:${id}`).id ? `of:${id}:settings` : "settings");
}

function isKeptOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch (blockedOrAbsent) {
    return false;
  }
}

function applySettings() {
  const settings = storedSettings();
  const wanted = [parameter("lang"), settings.language].concat(navigator.languages);
  const codes = wanted.map((tag) => String(tag).toLowerCase().split(/[-_]/)[0]);
  root.lang = codes.find((code) => Object.keys(WORDS).includes(code)) || "en";
  const theme = [parameter("theme"), settings.theme].find((name) => ["light", "dark", "auto"].includes(name));
  if (theme && theme !== "auto") root.dataset.theme = theme;
}

/** The first came with Safari 16.4, the oldest that runs Pyodide. The style sheets need the others. */
function isRecent() {
  return (
    "".isWellFormed && CSS.supports("color", "color-mix(in srgb, red, red)") && CSS.supports("selector(:has(*))")
  );
}

/** An iPad says that it is a Mac. */
function isIos() {
  return /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Mac/.test(navigator.platform) && navigator.maxTouchPoints > 1);
}

// The browser may have cached a bad reply, so after a failed start the next one goes past its
// cache. The history keeps that note through a reload, even in a frame that is denied storage.
function noteFailedStart() {
  history.replaceState({ startFailed: true, earlier: history.state }, "");
}

function takeNoteOfFailedStart() {
  const { startFailed, earlier } = history.state || {};
  if (startFailed) history.replaceState(earlier, "");
  return startFailed;
}
