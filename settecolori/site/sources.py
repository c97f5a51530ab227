"""The project's own files, as the bundles that the page downloads.

Beside its code each has `assets/<bundle>.css`, `.svg` and `.<language>.mo`, where it needs them.
The first bundle's styles and drawings are in index.html instead.
"""

import ast
import json
import re
from collections import defaultdict
from functools import cache
from importlib import metadata
from pathlib import Path

from markdown_it import MarkdownIt
from rcssmin import cssmin

from settecolori.site import catalogues
from settecolori.site.archive import Files
from settecolori.site.bundles import FIRST, bundles_of, needs

PACKAGES = Path(__file__).resolve().parents[2]
"""Where `game` and `ui` are: the checkout, or site-packages."""
_INSTALLED_PAGE = PACKAGES / "settecolori" / "page"
PAGE = _INSTALLED_PAGE if _INSTALLED_PAGE.is_dir() else PACKAGES
"""Where index.html and the seeds are. A wheel can't keep them at its top."""
GLUE = PACKAGES / "ui" / "glue"

SHIPPED_SUFFIXES = {".py", ".json", ".css", ".html", ".svg", ".txt", ".bin"}
BUILT_SEPARATELY = ("ui/glue/", "ui/icons/")
THIRD_PARTY = ("segno",)
LAYERS = ("ui/kit/", "ui/shell/", "ui/board/", "ui/play/", "ui/games/", "ui/features/")
"""The order of style sheets: a later one wins."""


def bundles() -> dict[str, Files]:
    files = _files()
    modules = {path: ast.parse(data) for path, data in files.items() if _is_our_module(path)}
    sorted_out: dict[str, Files] = defaultdict(dict)
    for path, data in files.items():
        for name in bundles_of(path):
            sorted_out[name][path] = data
    texts = {
        name: {t for path in modules.keys() & members for t in catalogues.texts_in(modules[path])}
        for name, members in sorted_out.items()
    }
    languages = {folder.name: catalogues.read(folder) for folder in locales()}
    packed = {}
    for name, members in sorted_out.items():
        assets = {} if name == FIRST else {"css": _styles(members), "svg": _drawings(members)}
        if own := texts[name] if name == FIRST else texts[name] - texts[FIRST]:
            assets |= {f"{k}.mo": catalogues.compiled(parts, own) for k, parts in languages.items()}
        packed[name] = {p: data for p, data in members.items() if not p.endswith((".css", ".svg"))}
        packed[name] |= {f"assets/{name}.{kind}": data for kind, data in assets.items() if data}
    packed[FIRST]["assets/needs.json"] = json.dumps(needs(modules)).encode()
    return packed


def stylesheet(bundle: str) -> str:
    return _styles(_ui_files(bundle)).decode()


def minified_css(source: str) -> str:
    """An empty variable keeps its space, which older browsers may need."""
    return re.sub(r"(--[\w-]+:)(?=[;}])", r"\1 ", cssmin(source))


def drawings(bundle: str | None = None) -> str:
    """The shapes that a picture can `<use>`: a bundle's, or all."""
    return _drawings(_ui_files(bundle) if bundle else _tree("ui")).decode()


def sitecustomize() -> Files:
    paths = (GLUE / "sitecustomize").glob("*.py")
    return {f"sitecustomize/{path.name}": path.read_bytes() for path in paths}


def locales() -> list[Path]:
    return sorted({path.parent for path in (PACKAGES / "ui/locales").glob("*/*.po")})


@cache
def whole_catalogues() -> dict[str, bytes]:
    """The .mo file of each language."""
    return {folder.name: catalogues.compiled(catalogues.read(folder)) for folder in locales()}


def rules_pages() -> Files:
    markdown = MarkdownIt("commonmark").enable("table")
    return {
        rules_path(*path.stem.split(".")): markdown.render(path.read_text("utf-8")).encode()
        for path in (PAGE / "seeds").glob("*.*.md")
    }


def rules_path(game: str, language: str) -> str:
    return f"ui/features/learn/{game}.{language}.html"


def _ui_files(bundle: str) -> Files:
    return {path: data for path, data in _tree("ui").items() if bundle in bundles_of(path)}


def _files() -> Files:
    libraries = {path: data for name in THIRD_PARTY for path, data in _library(name).items()}
    return _tree("game") | _tree("ui") | rules_pages() | libraries


def _is_our_module(path: str) -> bool:
    return path.endswith(".py") and not path.startswith(THIRD_PARTY)


def _styles(files: Files) -> bytes:
    def layer(path: str) -> tuple[int, str]:
        return next(n for n, folder in enumerate(LAYERS) if path.startswith(folder)), path

    sheets = sorted((path for path in files if path.endswith(".css")), key=layer)
    return "".join(minified_css(files[path].decode()) for path in sheets).encode()


def _drawings(files: Files) -> bytes:
    shapes = b"".join(data for path, data in sorted(files.items()) if path.endswith(".svg"))
    return re.sub(rb"(?s)<!--.*?-->\s*", b"", shapes)


def _tree(package: str) -> Files:
    paths = {
        path.relative_to(PACKAGES).as_posix(): path for path in (PACKAGES / package).rglob("*")
    }
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.suffix in SHIPPED_SUFFIXES
        and not name.startswith(BUILT_SEPARATELY)
        and "/." not in name
    }


def _library(distribution: str) -> Files:
    return {
        path.as_posix(): path.read_binary()
        for path in metadata.files(distribution) or ()
        if path.parts[0] == distribution and path.suffix == ".py" and path.name != "cli.py"
    }
