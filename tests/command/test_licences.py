"""licences.txt against what the pinned packages say about themselves."""

import json
import re

from settecolori.site import assemble, licences
from settecolori.site.npm import PYODIDE, PYSCRIPT

TEXT = licences.text()


def test_it_names_every_library_in_the_runtimes_source_maps():
    maps = [PYSCRIPT.files.get(f"dist/{path}.map") for path in assemble.runtime_files()]
    maps.append(PYODIDE.files["pyodide.mjs.map"])
    sources = "\n".join(path for data in maps if data for path in json.loads(data)["sources"])
    bundled = set(re.findall(r"(?:node_modules|vendor/\w+)/((?:@[\w-]+/)?[\w-]+)", sources))
    assert {"add-promise-listener", "error-stack-parser"} < bundled
    assert [name for name in bundled if name not in TEXT] == []


def test_it_has_the_names_and_years_that_are_compiled_in():
    compiled = PYODIDE.files["pyodide.asm.wasm"] + PYODIDE.files["pyodide.asm.mjs"]
    for words in (
        "hiwire",
        "mimalloc",
        "MiniLZ4",
        "HACL*",
        "Copyright (c) 2001 Python Software Foundation",
        "1995-2024 Jean-loup Gailly and Mark Adler",
    ):
        assert words.encode() in compiled
        assert words in TEXT
