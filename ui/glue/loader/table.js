// A table as it was left, to look at while Python loads. It is inert, so no tap can act on it.
const TABLE_KEY = `${storagePrefix}table`;
const tableStamp = (session) => JSON.stringify([site.version, root.lang, stored(`match:${session}`), storedSettings()]);

/** Python names the session only if all that shows may be seen by whoever comes next. */
function rememberTable(session) {
  try {
    localStorage.removeItem(TABLE_KEY);
    if (!session) return;
    const styles = [...document.querySelectorAll("style[data-bundle]")].filter(({ dataset }) => dataset.bundle in site.games);
    const markup = document.getElementById("screen").innerHTML;
    const style = styles.map((sheet) => sheet.textContent).join("");
    const shapes = [...document.querySelectorAll("#sprite [data-own]")].map((shape) => shape.outerHTML).join("");
    const table = { session, stamp: tableStamp(session), link: location.search, markup, style, shapes };
    localStorage.setItem(TABLE_KEY, JSON.stringify(table));
  } catch (blockedOrFull) {
    // The next visit starts with the progress bar.
  }
}

function rememberedTable(session) {
  const table = stored("table");
  return session && table.session === session && table.stamp === tableStamp(session) && table;
}

/** Returns what takes it away again. */
function showTable({ markup, style, shapes }) {
  const place = document.getElementById("screen");
  const sheet = element("style", {}, style);
  document.head.append(sheet);
  place.innerHTML = markup;
  // A child's drawings come before ours, and so are the ones that the cards find.
  const sprite = document.getElementById("sprite");
  const own = Object.assign(sprite.cloneNode(), { id: "own-shapes", innerHTML: `<defs>${shapes}</defs>` });
  sprite.before(own);
  place.inert = true;
  for (const control of place.querySelectorAll("[data-move], [data-select]")) {
    delete control.dataset.move;
    delete control.dataset.select;
  }
  cover.classList.add("beside");
  cover.setAttribute("role", "complementary");
  return () => {
    place.inert = false;
    sheet.remove();
    own.remove();
  };
}
