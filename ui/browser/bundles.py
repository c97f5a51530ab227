"""Code that is downloaded only when it is asked for. The build makes one zip of each bundle."""

import asyncio
import io
import sys
import zipfile
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

import js
from pyodide.ffi import JsException, to_js

from ui.browser import shell

PATIENCE_MS = 60_000
HOME = Path.cwd()

_installing: dict[str, asyncio.Task[None]] = {}


class Unavailable(Exception):
    """The download failed. Asking again tries again."""


async def install(name: str) -> None:
    """Make a bundle's modules importable, and apply its style.css if it has one."""
    if name not in _installing:
        _installing[name] = asyncio.create_task(_install(name))
    await asyncio.shield(_installing[name])  # another caller may be waiting for it too


async def _install(name: str) -> None:
    try:
        archive = zipfile.ZipFile(io.BytesIO(await _download(f"{name}.zip")))
        archive.extractall(HOME)
    except (JsException, OSError, zipfile.BadZipFile) as error:
        del _installing[name]
        raise Unavailable(f"{name}: {error}") from error
    sys.path_importer_cache.clear()  # importlib.invalidate_caches() needs trimmed modules
    stylesheet = HOME / "ui" / "extras" / name / "style.css"
    if stylesheet.exists():
        style = js.document.createElement("style")
        style.textContent = stylesheet.read_text(encoding="utf-8")
        js.document.head.append(style)


async def _download(file: str) -> bytes:
    options = to_js({"signal": js.AbortSignal.timeout(PATIENCE_MS)})
    response = await js.fetch(shell.app_file(file), options)
    if not response.ok:
        raise OSError(f"HTTP {response.status}")
    data: bytes = (await response.arrayBuffer()).to_bytes()
    return data


class _BundledLibrary:
    """Finds a module that came in a bundle while its package did not, like `urllib.request`."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(HOME.joinpath(*name.split(".")[:-1]))])


sys.meta_path.append(_BundledLibrary)
