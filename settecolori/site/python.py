"""The Python that the site carries: the standard library and the bundles, as zips."""

import sys

from settecolori.site import archive, bytecode, sources, trim
from settecolori.site.archive import Files
from settecolori.site.npm import PYODIDE, PYSCRIPT

WITHOUT_DOCSTRINGS = 2
FOR_THE_JOBS = ("_ast_unparse", "compression.zstd", "zipfile")


def zips(bundles: dict[str, Files]) -> tuple[bytes, dict[str, bytes]]:
    """The standard library and each bundle: compiled and trimmed if possible, else as source."""
    try:
        stdlib, bundles = _compiled(bundles)
    except bytecode.CannotCompile as cause:
        print(
            f"{cause}, so Python was not precompiled: the site works, but will start more slowly.\n"
            "For a quick start, install Node.js 20 or later and run this again.",
            file=sys.stderr,
        )
        stdlib = archive.pack(_stock_library() | sources.sitecustomize())
    return stdlib, {name: archive.pack_solid(files) for name, files in bundles.items()}


def _compiled(bundles: dict[str, Files]) -> tuple[bytes, dict[str, Files]]:
    library = bytecode.compiled(_stock_library() | _pyscript_package(), optimize=WITHOUT_DOCSTRINGS)
    pyscript = library["pyscript"]

    def library_files(names: set[str]) -> Files:
        return {library[name].path: library[name].bytecode for name in names}

    everything = {path: data for files in bundles.values() for path, data in files.items()}
    tools = [pyscript, *(library[name] for name in FOR_THE_JOBS)]
    for_the_jobs = archive.pack(library_files(trim.needed(tools, library) | set(FOR_THE_JOBS)))
    first_of_all = sources.sitecustomize()
    ours = bytecode.compiled(
        everything | first_of_all, optimize=WITHOUT_DOCSTRINGS, stdlib=for_the_jobs
    ).values()
    code = {name: [m for m in ours if m.path[:-1] in files] for name, files in bundles.items()}
    core = trim.needed([pyscript, *code["app"]], library)
    customised = {m.path: m.bytecode for m in ours if m.path[:-1] in first_of_all}
    codecs = {name for name in core if name.startswith("encodings")}  # needed before `customised`
    rest = bytecode.compressed(library_files(core - codecs), for_the_jobs)
    return archive.pack(library_files(codecs) | customised | rest), {
        name: {path: data for path, data in files.items() if not path.endswith(".py")}
        | {module.path: module.bytecode for module in code[name]}
        | library_files(trim.needed(code[name], library) - core)  # what only this bundle needs
        for name, files in bundles.items()
    }


def _stock_library() -> Files:
    return archive.unpack(PYODIDE.files["python_stdlib.zip"])


def _pyscript_package() -> Files:
    """PyScript carries this as source, which Python would compile at every start."""
    return {
        path.removeprefix("src/stdlib/"): data
        for path, data in PYSCRIPT.files.items()
        if path.startswith("src/stdlib/pyscript/")
    }
