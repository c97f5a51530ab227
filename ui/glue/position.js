// Puts a position on an embed's poster, before Python is loaded. The loader fetches this only for
// a link with `poster`, which ui/features/share/poster.py writes. A link's text is only ever text.
(() => {
  const here = document.currentScript.src;
  const link = (location.search + location.hash).replace(/[?&](amp;|#0*38;|#x0*26;)*/gi, "&");
  const pair = [...new URLSearchParams(link)].find(([key]) => key.toLowerCase() === "poster");
  const [pack, caption, ...lines] = (pair ? pair[1] : "").split("~");
  if (!/^[a-z]+$/i.test(pack) || !lines.length) return;

  function element(name, kind, ...children) {
    const made = document.createElement(name);
    made.className = kind;
    made.append(...children);
    return made;
  }

  const faces = new Image();
  const style = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  const loaded = [faces, style].map((file) => new Promise((resolve) => (file.onload = resolve)));
  faces.src = new URL(`faces-${pack.toLowerCase()}.svg`, here);
  style.href = new URL("position.css", here);
  document.head.append(style);

  function card(text) {
    const [face, note] = text.split(".");
    const made = element("span", "position-card", note ? element("b", "", note) : "");
    made.style.setProperty("--face", parseInt(face, 10) || 0);
    return made;
  }

  function draw() {
    const board = element("div", "position");
    const table = element("div", "position-table");
    board.style.setProperty("--faces", `url("${faces.src}")`);
    board.setAttribute("role", "img");
    board.setAttribute("aria-label", caption);
    for (const line of lines) {
      const [label, ...cards] = line.slice(1).split(",");
      const row = element("div", "position-cards", ...cards.map(card));
      const drawn = element("div", "position-line", element("bdi", "", label), row);
      if (line[0] !== "_") board.append(drawn);
      else board.appendChild(table).append(drawn);
    }
    return board;
  }

  // Until all is there, and if it never is, the usual poster stays.
  Promise.all(loaded).then(() => {
    if (document.documentElement.dataset.phase !== "poster") return;
    document.querySelector("#loader .loader-cards").replaceWith(draw());
    document.querySelector("#loader .loader-line").textContent = caption;
  });
})();
