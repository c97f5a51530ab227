"""Code that is downloaded only when it is asked for. The build makes one zip of each bundle."""

import asyncio
import json
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import js
import sitecustomize
from pyodide.ffi import JsException, to_js

from ui.browser import shell
from ui.kit import i18n
from ui.shell.device import Outdated, Unavailable

PATIENCE_MS = 60_000
HOME = Path.cwd()
ASSETS = HOME / "assets"
NEEDS: dict[str, list[str]] = json.loads((ASSETS / "needs.json").read_bytes())

_installing: dict[str, asyncio.Task[None]] = {}
_applied: set[str] = set()


async def install(name: str) -> None:
    """Make a bundle's modules importable, and those of the bundles that it needs."""
    names = [*NEEDS[name], name]
    for wanted in names:
        if wanted not in _installing:
            _installing[wanted] = asyncio.create_task(_install(wanted))
    # Shielded, since another caller may be waiting for them too.
    await asyncio.shield(asyncio.gather(*(_installing[wanted] for wanted in names)))
    for wanted in names:  # in this order, so that a bundle's styles win over those it builds on
        apply_assets(wanted)


def has(name: str) -> bool:
    return name in _applied


def apply_assets(name: str) -> None:
    """A bundle's styles, drawings and translations, once."""
    if has(name):
        return
    _applied.add(name)
    if (stylesheet := ASSETS / f"{name}.css").exists():
        style = js.document.createElement("style")
        style.textContent = stylesheet.read_text(encoding="utf-8")
        style.setAttribute("data-bundle", name)
        js.document.head.append(style)
    if (drawings := ASSETS / f"{name}.svg").exists():
        sprite = js.document.getElementById("sprite")
        sprite.insertAdjacentHTML("beforeend", drawings.read_text(encoding="utf-8"))
    for language in i18n.LANGUAGES:
        if (catalogue := ASSETS / f"{name}.{language}.mo").exists():
            i18n.learn(language, catalogue.read_bytes())


async def why_unavailable() -> Unavailable:
    """What to raise when one of this version's files could not be had."""
    with suppress(JsException, OSError):
        page = await _download(f"{shell.FOLDER}index.html", "no-cache")
        if b'id="site"' in page and shell.VERSION.encode() not in page:
            return Outdated(
                "A new version of the game is out. Reload to go on: your match is kept."
            )
    return Unavailable(
        "Part of the game couldn’t be downloaded. Check the connection and try again."
    )


async def _install(name: str) -> None:
    # The second attempt goes past the browser's cache, which may have kept a bad reply.
    for caching in ("default", "reload"):
        try:
            sitecustomize.add_bundle(await _download(shell.app_file(f"{name}.zip"), caching))
        except JsException:  # no reply at all
            break
        except (OSError, ValueError, zlib.error):
            continue
        sys.path_importer_cache.clear()  # importlib.invalidate_caches() needs trimmed modules
        return
    cause = await why_unavailable()
    del _installing[name]
    raise cause


async def _download(address: str, caching: str) -> bytes:
    options = to_js({"cache": caching, "signal": js.AbortSignal.timeout(PATIENCE_MS)})
    response = await js.fetch(address, options)
    if not response.ok:
        raise OSError(f"HTTP {response.status}")
    data: bytes = (await response.arrayBuffer()).to_bytes()
    return data
