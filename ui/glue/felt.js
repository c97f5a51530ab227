// <felt-pad> is paper for a finger. After each stroke, or a photograph, it hands its pixels to
// ui/features/decks/felt_dialog.py. A felt pen's line has one width, which a canvas draws by itself.
const SIZE = 224; // of a drawing, and twice that of its pixels
const SHARPNESS = 3;
const WIDTHS = { "#ffffff": 24, "#2a2630": 7 };
const USUAL_WIDTH = 15;

function paper(side) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  Object.assign(pen, { fillStyle: "#fff", lineCap: "round", lineJoin: "round", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, side, side);
  return pen;
}

class FeltPad extends HTMLElement {
  static observedAttributes = ["data-edition"];
  #pen = paper(SIZE * SHARPNESS);
  #finger;

  constructor() {
    super();
    const { canvas } = this.#pen;
    this.#pen.scale(SHARPNESS, SHARPNESS);
    canvas.style.cssText = "display:block;width:100%;touch-action:none";
    this.attachShadow({ mode: "open" }).append(canvas);
    canvas.onpointerdown = (event) => {
      if (!event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      this.#finger = this.#place(event);
      this.#drawTo(event);
    };
    canvas.onpointermove = (event) => this.#finger && event.isPrimary && this.#drawTo(event);
    canvas.onlostpointercapture = () => {
      this.#finger = null;
      this.send("finger", canvas);
    };
  }

  attributeChangedCallback() {
    queueMicrotask(() => this.#repaint()); // once the redraw has set the other attributes too
  }

  send(source, picture) {
    const field = this.querySelector("input");
    field.value = source;
    if (picture) {
      const [small, side] = [paper(SIZE / 2), Math.min(picture.width, picture.height)];
      small.drawImage(picture, (picture.width - side) / 2, (picture.height - side) / 2, side, side, 0, 0, SIZE / 2, SIZE / 2);
      const { data } = small.getImageData(0, 0, SIZE / 2, SIZE / 2);
      field.value += " " + btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
    }
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #place({ offsetX, offsetY }) {
    return [offsetX, offsetY].map((length) => (length * SIZE) / this.#pen.canvas.clientWidth);
  }

  #drawTo(event) {
    const { pen: colour } = this.dataset;
    Object.assign(this.#pen, { strokeStyle: colour, lineWidth: WIDTHS[colour] ?? USUAL_WIDTH });
    const [from, [x, y]] = [this.#finger, (this.#finger = this.#place(event))];
    this.#pen.stroke(new Path2D(`M${from}L${x + 0.01} ${y}`));
  }

  #repaint() {
    const fills = this.dataset.fills.split(" ");
    this.#pen.fillStyle = "#fff";
    this.#pen.fillRect(0, 0, SIZE, SIZE);
    for (const part of (this.dataset.drawing ?? "").split(";").filter(Boolean)) {
      this.#pen.fillStyle = fills[part[0]];
      this.#pen.fill(new Path2D(part.slice(2)), "evenodd");
    }
  }
}

customElements.define("felt-pad", FeltPad);

// The browser decodes only bitmaps this way, so nothing in a file is run or fetched.
document.addEventListener("change", async ({ target }) => {
  if (target.id !== "felt-photo" || !target.files.length) return;
  const picture = await createImageBitmap(target.files[0]).catch(() => null);
  target.value = "";
  document.querySelector("felt-pad")?.send(picture ? "photo" : "unreadable", picture);
});
