"""licences.txt: the terms of everything that the site carries."""

from importlib import metadata
from pathlib import Path

from settecolori.site.nostr import NOSTR_TOOLS
from settecolori.site.npm import IDIOMORPH, PYODIDE, PYSCRIPT
from settecolori.site.sources import PAGE, THIRD_PARTY

NOTICES = Path(__file__).with_name("notices")
"""The texts that the packages themselves leave out."""

CREDIT = """\
Coloretto was designed by Michael Schacht and is published by ABACUSSPIELE.
This is an unofficial implementation, with its own artwork.
"""
PYODIDE_SOURCE = "Its source is at https://github.com/pyodide/pyodide.\n\n"
PYTHON_CHANGES = "The standard library here may be precompiled, with unused modules left out.\n\n"


def text() -> str:
    sections = {
        "Sette Colori": f"{CREDIT}\n{(PAGE / 'LICENSE').read_text('utf-8')}",
        f"Pyodide {PYODIDE.version}": PYODIDE_SOURCE + _notice("pyodide"),
        "Python": PYTHON_CHANGES + _notice("python"),
        "Libraries compiled into Pyodide": _notice("inside-pyodide"),
        f"PyScript {PYSCRIPT.version}": PYSCRIPT.files["LICENSE"].decode(),
        "Libraries bundled in PyScript": _notice("inside-pyscript"),
        "CodeMirror, as PyScript bundles it": _notice("codemirror"),
        f"Idiomorph {IDIOMORPH.version}": IDIOMORPH.files["LICENSE"].decode(),
        f"nostr-tools {NOSTR_TOOLS.version}": NOSTR_TOOLS.files["LICENSE"].decode(),
        "Libraries bundled in nostr-tools": _notice("inside-nostr-tools"),
    }
    for library in map(metadata.distribution, THIRD_PARTY):
        [licence] = (path for path in library.files or () if path.name == "LICENSE")
        sections[f"{library.name} {library.version}"] = licence.read_text("utf-8")
    rule = "=" * 79
    contents = "This site is made of:\n\n" + "".join(f"  {title}\n" for title in sections)
    return "\n\n".join(
        [contents, *(f"{rule}\n{title}\n{rule}\n\n{terms}" for title, terms in sections.items())]
    )


def _notice(name: str) -> str:
    return (NOTICES / f"{name}.txt").read_text("utf-8")
