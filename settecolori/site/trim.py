"""Which part of the standard library ships: what the code imports, and what that imports."""

from collections.abc import Iterable, Mapping

from settecolori.site.bytecode import Module

ENCODINGS = ("ascii", "cp437", "cp1252", "latin_1", "unicode_escape", "utf_8", "utf_8_sig")
WIDE_ENCODINGS = tuple(f"utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be"))

IMPORTED_UNSEEN = frozenset(
    {
        # by the interpreter's C code
        *("site", "zipimport", "traceback", "linecache"),
        *("_pylong", "copyreg", "numbers"),
        # by Pyodide's C and JavaScript
        *("_pyodide.docstring", "_pyodide._future_helper", "_pyodide._importhook"),
        *("_pyodide.jsbind", "pyodide.code", "pyodide.ffi", "pyodide.webloop"),
        *("pyodide._package_loader", "_sysconfigdata__emscripten_wasm32-emscripten"),
        "pyscript",
        # by name: zips, .mo files, and records as editors save them
        *(f"encodings.{name}" for name in ENCODINGS + WIDE_ENCODINGS),
    }
)

NEVER_CALLED = frozenset(
    {
        *("_pyrepl", "argparse", "doctest", "getopt", "optparse", "pdb", "pydoc", "unittest"),
        *("bz2", "compression", "gzip", "lzma", "tarfile", "py_compile", "tracemalloc"),
        *("email", "ftplib", "getpass", "http", "mimetypes", "netrc", "urllib", "webbrowser"),
        *("ctypes", "multiprocessing", "plistlib", "xml", "decimal", "fractions", "statistics"),
        *("importlib.metadata", "importlib.readers", "concurrent.futures.process"),
        *("_pydatetime", "_ssl", "ssl", "concurrent.futures.interpreter", "rlcompleter"),
        *("_ast_unparse", "_strptime", "difflib", "pickle", "pprint"),
    }
)
"""What the library's own functions import for jobs that no page does: shells, mail, debuggers.

These ship only if our code imports them, or a module can't be imported without them.
"""

BUILT_IN_UNDER_ANOTHER_NAME = frozenset({"importlib._bootstrap", "importlib._bootstrap_external"})


def needed(code: Iterable[Module], library: Mapping[str, Module]) -> set[str]:
    """The names in `library` that `code` can come to import."""
    wanted = set(IMPORTED_UNSEEN)
    for module in code:
        wanted |= module.imports | module.optional_imports
    found: set[str] = set()
    while wanted:
        name = wanted.pop()
        if name in library and name not in found:
            found.add(name)
            wanted |= {name.rpartition(".")[0], *library[name].imports}
            wanted.update(filter(_may_be_called, library[name].optional_imports))
    return {name for name in found if library[name].bytecode} - BUILT_IN_UNDER_ANOTHER_NAME


def _may_be_called(name: str) -> bool:
    return not any(f"{name}.".startswith(f"{never}.") for never in NEVER_CALLED)
