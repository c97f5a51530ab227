"""Compiling Python for the browser, which otherwise spends half its start-up on that."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

from settecolori.site import archive, cache
from settecolori.site.archive import Files
from settecolori.site.npm import PYODIDE

NODE_SETTING = "SETTECOLORI_NODE"
PATIENCE_SECONDS = 600
RUNNER = "run_job.mjs"


class CannotCompile(Exception):
    """Node.js is missing, or it failed."""


@dataclass(frozen=True)
class Module:
    path: str
    """Such as `json/__init__.pyc`."""
    bytecode: bytes
    """Empty if the interpreter has the module built in."""
    imports: frozenset[str]
    optional_imports: frozenset[str]
    """Those inside a function, or whose absence is forgiven."""


def compiled(sources: Files, *, optimize: int = 0, stdlib: bytes = b"") -> dict[str, Module]:
    """The modules among `sources`, by name. Pyodide starts sooner given a compiled `stdlib`."""
    sources = {path: source for path, source in sources.items() if path.endswith(".py")}
    results = _results("compile_job.py", sources, stdlib, comment=str(optimize))
    return {_module_name(path): _module(path, results) for path in sources}


def compressed(files: Files, stdlib: bytes) -> Files:
    """As one entry: a zip of them in Zstandard, which is a quarter smaller than deflating each."""
    return _results("compress_job.py", files, stdlib)


def find_node() -> str | None:
    """From the setting, from PATH, or the copy inside Playwright."""
    if setting := os.environ.get(NODE_SETTING):
        return shutil.which(setting)
    playwright = importlib.util.find_spec("playwright")
    driver = playwright and playwright.origin and Path(playwright.origin).with_name("driver")
    return shutil.which("node") or (shutil.which("node", path=driver) if driver else None)


def _results(script: str, sources: Files, stdlib: bytes, comment: str = "") -> Files:
    """What a script beside this file makes of them in Pyodide, now or in an earlier build."""
    beside = Path(__file__).with_name
    job = {
        RUNNER: beside(RUNNER).read_bytes(),
        "job.py": beside(script).read_bytes(),
        "sources.zip": archive.pack(sources, comment, zipfile.ZIP_STORED),
    }
    key = cache.fingerprint({**job, "": PYODIDE.version.encode()})
    kept = cache.folder() / "bytecode" / f"{key}.zip"
    try:
        results = archive.unpack(kept.read_bytes())
        os.utime(kept)
    except (FileNotFoundError, zipfile.BadZipFile):
        data = _run_job(job, stdlib)
        cache.write_whole(kept, data)
        cache.forget_unused(kept.parent)
        results = archive.unpack(data)
    return results


def _run_job(job: Files, stdlib: bytes) -> bytes:
    node = find_node()
    if node is None:
        raise CannotCompile("Node.js was not found")
    if not stdlib:
        print("Precompiling Python's library for the browser, once...", file=sys.stderr)
    files = {name: data for name, data in PYODIDE.files.items() if not name.endswith(".map")}
    files |= job | ({"python_stdlib.zip": stdlib} if stdlib else {})
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in files.items():
            (folder / path).write_bytes(data)
        command = [node, str(folder / RUNNER), name]
        try:
            run = subprocess.run(command, capture_output=True, timeout=PATIENCE_SECONDS)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise CannotCompile(f"Node.js failed: {error}") from error
        if run.returncode or not (folder / "results.zip").exists():
            cause = run.stderr.decode(errors="replace").strip()[-400:]
            raise CannotCompile(f"Node.js failed ({cause or run.returncode})")
        return (folder / "results.zip").read_bytes()


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _module(path: str, results: Files) -> Module:
    found = json.loads(results[f"{path}.json"])
    return Module(
        f"{path}c",
        results[f"{path}c"],
        frozenset(name for name, optional in found if not optional),
        frozenset(name for name, optional in found if optional),
    )
