// Which menu Python is going to draw: a newcomer's, or a returning player's as they last left it.
const DAY_MS = 24 * 3600 * 1000;
const MENU_KEY = `${storagePrefix}menu`;

/** Whatever is stored that sets this player's menu apart from a newcomer's. */
function personalFacts() {
  const keys = storedKeys().sort();
  const facts = keys.filter((key) => /^(profile:|playing$)/.test(key)).map((key) => [key, stored(key)]);
  for (const key of keys.filter((key) => key.startsWith("match:"))) {
    const { begun, finished, saved } = stored(key);
    if (begun !== false && !finished) facts.push([key, saved]);
  }
  const { setups } = storedSettings();
  if (setups && setups.length) facts.push(setups);
  // Only a recent daily deal shows, and it looks different tomorrow.
  const days = keys.filter((key) => /(^|:)day:/.test(key));
  const isRecentDay = (key) => Date.parse(key.slice(-10)) > Date.now() - 3 * DAY_MS;
  if (days.some(isRecentDay)) facts.push([new Date().toDateString(), days.length]);
  return facts;
}

const stampOf = (facts) => JSON.stringify([site.version, root.lang, facts]);

/** Empty if only Python can tell: no menu is better than one that changes under the finger. */
function expectedMenu() {
  if (storedKeys().some((key) => key.startsWith("together:"))) return "";
  const facts = personalFacts();
  if (!facts.length) return document.getElementById(`menu-${root.lang}`).innerHTML;
  const { stamp, markup } = stored("menu");
  return stamp === stampOf(facts) ? markup : "";
}

function rememberMenu(markup) {
  try {
    const facts = personalFacts();
    if (facts.length) localStorage.setItem(MENU_KEY, JSON.stringify({ stamp: stampOf(facts), markup }));
    else localStorage.removeItem(MENU_KEY);
  } catch (blockedOrFull) {
    // The next visit starts with the progress bar.
  }
}
