// A position that answers without Python. ui/features/share/asking.py has put all that is shown
// into the link, so nothing here knows a rule. A link's text is only ever text.
const main = document.querySelector("main");
const link = new URLSearchParams(location.search.replace(/[?&](amp;)*/gi, "&") + location.hash.replace(/#0*38;/g, "&"));
const theme = ["light", "dark"].find((name) => name === link.get("theme"));
const SMALLEST_CARD = 30;
const LARGEST_CARD = 76;

function element(name, attributes, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

function read() {
  const text = link.get("q").replace(/[^\w-]/g, "").replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** The largest cards with which nothing has to scroll. */
function fit() {
  for (let size = LARGEST_CARD; size >= SMALLEST_CARD; size -= 2) {
    main.style.setProperty("--large", `${size}px`);
    if (main.scrollHeight <= main.clientHeight) break;
  }
}

function draw({ lang, pack, caption, mover, prompt, lines, names, moves, onwards }) {
  const said = element("p", { class: "said", role: "status" }, prompt);
  const controls = new Map();

  function answer(chosen) {
    for (const [move, control] of controls) {
      control.setAttribute("aria-pressed", move === chosen);
      control.setAttribute("aria-label", `${move.action}: ${move.figure}`);
      control.querySelector(".value")?.remove();
      control.append(element("b", { class: `value ${move.verdict}` }, move.figure));
    }
    said.textContent = chosen.words;
    fit();
  }

  function control(move, content, name) {
    const made = element("button", { type: "button", "data-move": move.move, "aria-label": name }, content);
    made.onclick = () => answer(move);
    controls.set(move, made);
    return made;
  }

  function card([face, note], isInHand) {
    const name = note ? `${names[face]} (${note})` : names[face];
    const made = element("span", { class: "card", role: "img", "aria-label": name }, note && element("b", {}, note));
    made.style.setProperty("--face", Number(face));
    const move = isInHand && moves.find((one) => one.face === face);
    return move ? control(move, made, `${move.action}. ${name}`) : made;
  }

  const board = element("div", { class: "board" });
  const table = element("div", { class: "table" });
  for (const [label, cards, isOnTable] of lines) {
    const isHand = !isOnTable && table.parentNode;
    const row = element("div", { class: "cards" }, ...cards.map((one) => card(one, isHand)));
    const line = element("div", { role: "group", "aria-label": label }, element("bdi", { "aria-hidden": true }, label), row);
    (isOnTable ? board.appendChild(table) : board).append(line);
  }
  const worded = moves.filter((move) => !controls.has(move)).map((move) => control(move, move.action, move.action));
  const play = element("button", { type: "button", class: "onwards", "data-action": "play" }, onwards[0]);
  const rest = new URLSearchParams({ embed: 1, playon: 1, lang, ...(theme && { theme }) });
  play.onclick = () => location.replace(`./?${onwards[1]}&${rest}`);

  main.style.setProperty("--faces", `url("${main.dataset.app}faces-${pack.replace(/\W/g, "")}.svg")`);
  Object.assign(document, { title: caption }).documentElement.lang = lang;
  main.replaceChildren(
    element("header", {}, element("div", {}, element("h1", {}, caption), element("p", {}, mover)), play),
    board,
    element("div", { class: "moves" }, ...worded),
    said,
  );
  fit();
  addEventListener("resize", fit);
}

if (theme) document.documentElement.dataset.theme = theme;
Promise.resolve().then(read).then(draw).catch(() => (document.getElementById("trouble").hidden = false));
