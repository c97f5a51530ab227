// The menu while Python loads. What the player asks for is remembered, and asked of Python later.
const menuPlace = document.getElementById("screen");
const wishLine = element("p", { class: "loader-wish", role: "status" });
let wish; // the control that was last worked
let chosenLanguage;
let leaveTheTable;
let reading; // the Rules button, while its rules are on their way or open

function leadsToTheMenu() {
  const isInvitation = location.hash.includes("=") || location.search.includes("%23");
  return !site.elsewhere.some(parameter) && !isInvitation && !isEmbedded();
}

function setWish(control) {
  if (wish) wish.classList.remove("wished");
  wish = control;
  if (wish) wish.classList.add("wished");
  wishLine.textContent = wish ? words().wished : "";
}

/** The same control, even if the menu has been drawn again. */
function sameAs(control) {
  const name = ({ dataset }) => JSON.stringify([dataset.action, dataset.field, dataset.value]);
  return [...menuPlace.querySelectorAll("button, input")].find((other) => name(other) === name(control));
}

function work(control) {
  const same = control && sameAs(control);
  if (same && same.dataset.field) same.dispatchEvent(new Event("input", { bubbles: true }));
  else if (same) same.click();
}

async function read(control) {
  reading = control;
  const rules = await fetchRules();
  if (started || failed || reading !== control || dialog.open) return;
  if (rules) return showRules(rules, control.dataset.value);
  reading = undefined;
  setWish(control);
}

/** A returning player's menu is there in one language only, so theirs waits for Python. */
function switchLanguage(control) {
  if (personalFacts().length) return setWish(control);
  root.lang = chosenLanguage = control.lang;
  menuPlace.innerHTML = expectedMenu();
  setWish(wish && wish.dataset.action && sameAs(wish));
  document.getElementById("language").focus();
  fetchRules();
}

function answer(event) {
  event.stopPropagation(); // Python may be listening already, with no screen to act on
  const control = event.target.closest(event.type === "input" ? "[data-field]" : "[data-action]");
  if (!control) return;
  reading = undefined;
  if (control.dataset.action === "rules") read(control);
  else if (control.id === "language") switchLanguage(control);
  else setWish(control);
  const table = control.dataset.action === "resume" && rememberedTable(control.dataset.value);
  if (table) goToTheTable(table);
}

/** Python reads the address when it has started, and so goes there too. */
function goToTheTable(table) {
  setWish();
  history.pushState(JSON.stringify([String(Math.random()), table.session, "", false]), "", table.link);
  const takeAway = showTable(table);
  leaveTheTable = () => {
    leaveTheTable = undefined;
    takeAway();
  };
}

function followBack() {
  if (!leaveTheTable) return followHistory() || setWish();
  leaveTheTable();
  menuPlace.innerHTML = expectedMenu();
}

/** Returns what must be done once Python has drawn the same menu. */
function showMenu(markup) {
  menuPlace.innerHTML = markup;
  cover.classList.add("beside");
  cover.setAttribute("role", "complementary");
  line.before(wishLine);
  fetchRules();

  const listening = new AbortController();
  const options = { signal: listening.signal };
  const stopClosingRules = closeRulesOnRequest();
  isOnDialogEntry = historyNote().isDialog;
  for (const kind of ["click", "input"]) menuPlace.addEventListener(kind, answer, options);
  addEventListener("popstate", followBack, options);
  dialog.addEventListener("close", () => (reading = undefined), options);

  return () => {
    listening.abort();
    if (leaveTheTable) {
      leaveTheTable();
      // Python had read the address already, and has drawn the menu.
      if (root.dataset.phase === "menu") dispatchEvent(new PopStateEvent("popstate"));
    }
    if (chosenLanguage && chosenLanguage !== root.lang) work(document.getElementById("language"));
    const carryOn = () => {
      stopClosingRules();
      work(wish);
    };
    // A match must not begin behind the rules.
    if (dialog.open) dialog.addEventListener("close", () => setTimeout(carryOn), { once: true });
    else carryOn();
    if (dialog.open || !wish) work(reading);
  };
}
