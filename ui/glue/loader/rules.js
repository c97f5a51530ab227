// The rules, for reading while Python loads. They open in the app's own dialog, which Python takes over.
const DOUBLE_TAP_MS = 500;

const dialog = document.getElementById("dialog");
const rulesByLanguage = {};
let rulesOpenedAt = 0;
let isOnDialogEntry = false;

/** Gives nothing if they can't be had. */
function fetchRules() {
  const fetched = () => plainFetch(url(`${site.app}rules-${root.lang}.json`)).then((reply) => reply.json());
  return rulesByLanguage[root.lang] || (rulesByLanguage[root.lang] = fetched().catch(() => {}));
}

function showRules({ style, sheets }, game) {
  document.head.append(element("style", {}, style));
  document.getElementById("sheet").innerHTML = sheets[game];
  dialog.showModal();
  rulesOpenedAt = performance.now();
  addEntryForBack();
  plainFetch(url(`${site.app}learn.zip`)).catch(() => {}); // Python will ask for it at once
}

// Back closes the dialog. The entries are those of ui/shell/history.py, which carries on from them.
function historyNote() {
  const [visit, session, cameFrom, isDialog] = JSON.parse(typeof history.state === "string" ? history.state : "[]");
  return { entry: [visit || String(Math.random()), session || "", cameFrom === undefined ? null : cameFrom], isDialog };
}

function addEntryForBack() {
  if (isOnDialogEntry || window.top !== window) return;
  const { entry } = historyNote();
  isOnDialogEntry = true;
  history.replaceState(JSON.stringify([...entry, false]), "");
  history.pushState(JSON.stringify([...entry, true]), "");
}

/** After Back or Forward. Says whether all that it did was to close the rules. */
function followHistory() {
  const [wasOpen, wasOnDialogEntry] = [dialog.open, isOnDialogEntry];
  isOnDialogEntry = historyNote().isDialog;
  if (wasOpen) dialog.close();
  else if (wasOnDialogEntry) history.back(); // they were closed by hand, so Back means more
  return wasOpen;
}

/** Returns the function that stops it. */
function closeRulesOnRequest() {
  const listening = new AbortController();
  const listen = (kind, listener) => dialog.addEventListener(kind, listener, { signal: listening.signal });
  let isOnBackdrop = false;
  listen("pointerdown", (event) => (isOnBackdrop = event.target === dialog));
  listen("click", (event) => {
    const isSecondTap = event.detail && performance.now() - rulesOpenedAt < DOUBLE_TAP_MS;
    const isAway = isOnBackdrop && event.target === dialog;
    if (!isSecondTap && (isAway || event.target.closest("[data-action=close]"))) dialog.close();
  });
  return () => listening.abort();
}
