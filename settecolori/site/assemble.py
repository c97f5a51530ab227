"""Every file of the site. All but those at its top have their contents' hash in their path."""

import base64
import hashlib
import json
from fnmatch import fnmatch

from rjsmin import jsmin

from game import GAMES
from settecolori.site import (
    bots,
    first_screen,
    licences,
    nostr,
    page,
    pictures,
    positions,
    python,
    sources,
)
from settecolori.site.archive import Files
from settecolori.site.cache import fingerprint
from settecolori.site.npm import IDIOMORPH, PYODIDE, PYSCRIPT
from settecolori.site.publication import Publication
from settecolori.site.sources import GLUE, PAGE
from ui.routes import AWAY_FROM_THE_MENU

# Many hosts don't know that .mjs is JavaScript.
PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
PYSCRIPT_FILES = ("core.js", "core-*.js", "toml-V4Savzlc.js")
# PyScript fetches these even when pyscript.toml turns them off.
PYSCRIPT_PLUGINS = ("deprecations-*.js", "donkey-*.js", "error-*.js", "py-[egt]*.js")
GLUE_FILES = (
    "interpreter.js",
    "python.js",
    "worker.js",
    "felt.js",
    "snapshot.js",
    "snapshot-maker.js",
)
GZIPPED_RUNTIME = 3_900_000
"""What the interpreter weighs on the wire, for the poster's "about 5 MB"."""

VERSION_MARK = "$version"


def site(bundles: dict[str, Files] | None = None, publication: Publication | None = None) -> Files:
    """The site, made of the project's own `bundles` unless others are given."""
    publication = publication or Publication()
    interpreter = runtime_files()
    stdlib_zip, bundle_zips = python.zips(bundles or sources.bundles())
    app_files = _app() | {f"{name}.zip": data for name, data in bundle_zips.items()}

    runtime = f"runtime-{fingerprint(interpreter)}/"
    app = f"app-{fingerprint(app_files)}/"
    for_bots = bots.files()
    bots_folder = f"bots-{fingerprint(for_bots)}/"
    stdlib = f"stdlib-{fingerprint({'': stdlib_zip})}.zip"
    app_files["pyscript.toml"] = app_files["pyscript.toml"].replace(b"./app/", f"./{app}".encode())
    files = {
        **{runtime + name: data for name, data in interpreter.items()},
        **{app + name: data for name, data in app_files.items()},
        **{bots_folder + name: data for name, data in for_bots.items()},
        stdlib: stdlib_zip,
        **pictures.icons(),
        "manifest.webmanifest": (GLUE / "manifest.webmanifest").read_bytes(),
        "ask.html": positions.ask_page(app),
        "licences.txt": licences.text().encode(),
    }

    description = _description(files, runtime, app, stdlib)
    description |= {"relays": publication.relays, "bots": bots_folder}
    files["index.html"] = page.page(description, publication.address).encode()
    for_chat_apps = {page.PREVIEW.name: page.PREVIEW.read_bytes()} if publication.address else {}
    not_found = {"404.html": (GLUE / "404.html").read_bytes()}
    return _with_service_worker(files) | for_chat_apps | not_found


def _description(files: Files, runtime: str, app: str, stdlib: str) -> dict[str, object]:
    """What the loader, the worker and `ui.browser.shell` know about the site."""
    zips = [stdlib, f"{app}app.zip"]
    first = [f"{runtime}pyodide.asm.wasm", *zips, f"{app}pyscript.toml", f"{app}main.py"]
    modules = [path for path in files if path.startswith(runtime) and path.endswith("js")]
    return {
        "version": VERSION_MARK,
        "runtime": runtime,
        "app": app,
        "stdlib": stdlib,
        "downloads": {path: len(files[path]) for path in first},
        "games": {name: len(files[f"{app}{name}.zip"]) for name in GAMES},
        "elsewhere": AWAY_FROM_THE_MENU,
        "modules": [f"{app}interpreter.js", f"{app}python.js", f"{app}snapshot.js", *modules],
        "megabytes": round((GZIPPED_RUNTIME + sum(len(files[path]) for path in zips)) / 1e6),
        "lock": {"info": json.loads(PYODIDE.files["pyodide-lock.json"])["info"], "packages": {}},
        "posters": {
            game: {
                "titles": pictures.poster_titles(game),
                "picture": app + pictures.poster_name(game),
            }
            for game in pictures.POSTERS
        },
    }


def _with_service_worker(files: Files) -> Files:
    """Names the version, which any change to any file alters, in the page and in sw.js."""
    script = _script("sw.js")
    version = fingerprint(files | {"sw.js": script})
    files["index.html"] = page.fill(files["index.html"].decode(), VERSION_MARK, version).encode()
    hashes = json.dumps({path: _integrity(data) for path, data in sorted(files.items())}, indent=2)
    head = f'const VERSION = "{version}";\nconst FILES = {hashes};\n\n'
    return files | {"sw.js": head.encode() + script}


def runtime_files() -> Files:
    return {name: PYODIDE.files[path] for name, path in PYODIDE_FILES.items()} | {
        path.removeprefix("dist/"): data
        for path, data in sorted(PYSCRIPT.files.items())
        if any(fnmatch(path, f"dist/{pattern}") for pattern in PYSCRIPT_FILES + PYSCRIPT_PLUGINS)
    }


def _app() -> Files:
    return {
        **{name: (PAGE / name).read_bytes() for name in ("main.py", "pyscript.toml")},
        **{name: _script(name) for name in GLUE_FILES},
        **pictures.posters(),
        **positions.files(),
        **first_screen.rules_files(),
        "nostr.js": nostr.script(),
        "idiomorph.js": IDIOMORPH.files["dist/idiomorph.min.js"] + b"\n" + _script("patch.js"),
    }


def _script(name: str) -> bytes:
    return jsmin((GLUE / name).read_text("utf-8")).encode()


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
