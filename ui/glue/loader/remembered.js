// Which menu Python is going to draw: a newcomer's, or a returning player's as they last left it.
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
  if (keys.some((key) => /(^|:)day:|^together:/.test(key))) facts.push("has days or tables");
  return facts;
}

const stampOf = (facts) => JSON.stringify([root.lang, facts]);
const edition = () => `${site.version} ${new Date().toDateString()}`;

/** Empty if only Python can tell: no menu is better than one that changes under the finger. */
function expectedMenu() {
  const facts = personalFacts();
  const newcomers = document.getElementById(`menu-${root.lang}`).innerHTML;
  if (!facts.length) return newcomers;
  const last = stored("menu");
  if (last.stamp !== stampOf(facts)) return "";
  return last.edition === edition() ? last.markup : withOwnParts(newcomers, last.markup);
}

/** On another day, or after an update: today's menu, with the parts that are the player's own. */
function withOwnParts(newcomers, theirs) {
  const [menu, last] = [newcomers, theirs].map((innerHTML) => Object.assign(element("div", {}), { innerHTML }));
  const carry = (selector, put) => last.querySelector(selector) && put(last.querySelector(selector));
  carry(".under-way", (saves) => menu.querySelector("main").prepend(saves));
  carry(".masthead h1 + :not(#language)", (player) => menu.querySelector("h1").after(player));
  for (const game of Object.keys(site.games)) {
    const summary = `.tile-${game} > .note`;
    carry(summary, (own) => menu.querySelector(summary).replaceWith(own));
  }
  return menu.innerHTML;
}

function rememberMenu(markup) {
  try {
    const facts = personalFacts();
    if (facts.length) localStorage.setItem(MENU_KEY, JSON.stringify({ stamp: stampOf(facts), edition: edition(), markup }));
    else localStorage.removeItem(MENU_KEY);
  } catch (blockedOrFull) {
    // The next visit starts with the progress bar.
  }
}
