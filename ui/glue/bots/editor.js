// <code-editor> shows CodeMirror in place of the textarea inside it. It lives in a shadow tree,
// where no redraw touches it. A new `data-edition` loads the textarea's text; `data-line` marks a fault.
import { basicSetup, EditorView } from "$codemirror";
import { indentWithTab } from "$codemirror_commands";
import { python } from "$codemirror_lang-python";
import { x as language } from "$codemirror_language";
import { Compartment, EditorState } from "$codemirror_state";
import { v as view } from "$codemirror_view";

// PyScript's build exports these two packages whole, under a letter each.
const { indentUnit } = language;
const { Decoration, keymap } = view;

const LOOK = EditorView.theme({
  "&": { maxHeight: "60vh", fontSize: "max(16px, 1rem)" }, // an iPhone zooms in on anything smaller
  ".cm-content, .cm-gutter": { minHeight: "14em" },
  ".cm-scroller": { overflow: "auto" },
  ".cm-gutters": { color: "#555" },
  ".cm-line.faulty": { background: "#ffd9d4", boxShadow: "inset 3px 0 #b3261e" },
});

class CodeEditor extends HTMLElement {
  static observedAttributes = ["data-edition", "data-line"];
  #fault = new Compartment();
  #view;
  #edition;

  attributeChangedCallback() {
    queueMicrotask(() => this.#follow()); // once the redraw has reached the textarea too
  }

  #follow() {
    const field = this.querySelector("textarea");
    if (!this.isConnected || !field) return;
    if (!this.#view) {
      const root = this.attachShadow({ mode: "open" });
      this.#view = new EditorView({ root, parent: root });
      for (const kind of ["keydown", "input"]) root.addEventListener(kind, (event) => event.target.closest(".cm-editor") && event.stopPropagation());
    }
    if (this.#edition !== this.dataset.edition) this.#view.setState(this.#stateOf(field));
    this.#edition = this.dataset.edition;
    const { doc } = this.#view.state;
    const number = Number(this.dataset.line);
    const start = number >= 1 && number <= doc.lines ? [doc.line(number).from] : [];
    const marks = Decoration.set(start.map((from) => Decoration.line({ class: "faulty" }).range(from)));
    const scrolls = start.map((from) => EditorView.scrollIntoView(from));
    this.#view.dispatch({ effects: [this.#fault.reconfigure(EditorView.decorations.of(marks)), ...scrolls] });
  }

  #stateOf(field) {
    const report = ({ docChanged, state }) => {
      if (!docChanged) return;
      const current = this.querySelector("textarea");
      current.value = state.doc.toString();
      current.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const extensions = [
      basicSetup,
      python(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      LOOK,
      this.#fault.of([]),
      EditorView.contentAttributes.of({ "aria-label": field.getAttribute("aria-label"), tabindex: 0 }),
      EditorView.updateListener.of(report),
    ];
    return EditorState.create({ doc: field.value, extensions });
  }
}

customElements.define("code-editor", CodeEditor);
