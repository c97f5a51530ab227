"""Every file of the site. All but those at its top have their contents' hash in their path."""

import base64
import hashlib
import json
from fnmatch import fnmatch

from settecolori.site import licences, pictures, python, sources
from settecolori.site.archive import Files
from settecolori.site.cache import fingerprint
from settecolori.site.npm import IDIOMORPH, PYODIDE, PYSCRIPT
from settecolori.site.publication import Publication
from settecolori.site.sources import GLUE, PAGE

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
PYSCRIPT_FILES = ("core.js", "core-*.js", "toml-V4Savzlc.js")
# PyScript fetches these even when pyscript.toml turns them off.
PYSCRIPT_PLUGINS = ("deprecations-*.js", "donkey-*.js", "error-*.js", "py-[egt]*.js")
GLUE_FILES = ("interpreter.mjs", "python.mjs", "worker.mjs")
GZIPPED_RUNTIME = 3_900_000
"""What the interpreter weighs on the wire, for the poster's "about 5 MB"."""

VERSION_MARK = "$version"
HEAD = """<link rel="icon" href="icon.svg" type="image/svg+xml">
    <link rel="apple-touch-icon" href="apple-touch-icon.png">
    <link rel="manifest" href="manifest.webmanifest">"""


def site(bundles: dict[str, Files] | None = None, publication: Publication | None = None) -> Files:
    """The site, made of the project's own `bundles` unless others are given."""
    publication = publication or Publication()
    interpreter = runtime_files()
    stdlib_zip, bundle_zips = python.zips(bundles or sources.bundles())
    app_files = _app() | {f"{name}.zip": data for name, data in bundle_zips.items()}

    runtime = f"runtime-{fingerprint(interpreter)}/"
    app = f"app-{fingerprint(app_files)}/"
    stdlib = f"stdlib-{fingerprint({'': stdlib_zip})}.zip"
    app_files["pyscript.toml"] = app_files["pyscript.toml"].replace(b"./app/", f"./{app}".encode())
    files = {
        **{runtime + name: data for name, data in interpreter.items()},
        **{app + name: data for name, data in app_files.items()},
        stdlib: stdlib_zip,
        **pictures.icons(),
        "manifest.webmanifest": (GLUE / "manifest.webmanifest").read_bytes(),
        "licences.txt": licences.text().encode(),
    }

    description = _description(files, runtime, app, stdlib) | {"relays": publication.relays}
    files["index.html"] = _page(json.dumps(description).replace("<", r"\u003c")).encode()
    return _with_service_worker(files)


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
        "modules": [*modules, f"{app}interpreter.mjs", f"{app}python.mjs"],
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
    script = (GLUE / "sw.js").read_bytes()
    version = fingerprint(files | {"sw.js": script})
    files["index.html"] = _fill(files["index.html"].decode(), VERSION_MARK, version).encode()
    hashes = json.dumps({path: _integrity(data) for path, data in sorted(files.items())}, indent=2)
    head = f'const VERSION = "{version}";\nconst FILES = {hashes};\n\n'
    return files | {"sw.js": head.encode() + script}


def runtime_files() -> Files:
    return {name: PYODIDE.files[name] for name in PYODIDE_FILES} | {
        path.removeprefix("dist/"): data
        for path, data in sorted(PYSCRIPT.files.items())
        if any(fnmatch(path, f"dist/{pattern}") for pattern in PYSCRIPT_FILES + PYSCRIPT_PLUGINS)
    }


def _app() -> Files:
    return {
        **{name: (PAGE / name).read_bytes() for name in ("main.py", "pyscript.toml")},
        **{name: (GLUE / name).read_bytes() for name in GLUE_FILES},
        **pictures.posters(),
        "style.css": sources.stylesheet(),
        "idiomorph.js": IDIOMORPH.files["dist/idiomorph.min.js"],
    }


def _page(description: str) -> str:
    """index.html, with all that its first paint needs inside it."""
    style, script = ((GLUE / f"loader.{kind}").read_text("utf-8") for kind in ("css", "js"))
    page = (PAGE / "index.html").read_text("utf-8")
    for mark, content in {
        '<link rel="icon" href="data:,">': HEAD,
        '<link rel="stylesheet" href="ui/glue/loader.css">': f"<style>\n{style}</style>",
        ">null<": f">{description}<",
        "<!-- logo -->": pictures.logo(),
        '<script src="ui/glue/loader.js"></script>': f"<script>\n{script}</script>",
    }.items():
        page = _fill(page, mark, content)
    return page


def _fill(page: str, mark: str, content: str) -> str:
    before, after = page.split(mark)  # raises unless it is there exactly once
    return before + content + after


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
