"""The project's own files, sorted into the bundles that the page downloads."""

import io
import re
from collections import defaultdict
from datetime import UTC, datetime
from functools import cache
from importlib import metadata
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from markdown_it import MarkdownIt

from settecolori.errors import CommandError
from settecolori.site.archive import Files

PACKAGES = Path(__file__).resolve().parents[2]
"""Where `game` and `ui` are: the checkout, or site-packages."""
_INSTALLED_PAGE = PACKAGES / "settecolori" / "page"
PAGE = _INSTALLED_PAGE if _INSTALLED_PAGE.is_dir() else PACKAGES
"""Where index.html and the seeds are. A wheel can't keep them at its top."""
GLUE = PACKAGES / "ui" / "glue"

SHIPPED_SUFFIXES = {".py", ".json", ".css", ".html", ".svg", ".txt", ".bin"}
BUILT_SEPARATELY = ("ui/glue/", "ui/locales/", "ui/styles/")
THINKING = re.compile(r"game/(\w+/)?(coach|bots/search)\b")
EXTRA = re.compile(r"ui/extras/(\w+)/")
THIRD_PARTY = {"printing": "segno"}
UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # the time of the build would make each a new version


def bundles() -> dict[str, Files]:
    """`app` starts the page, `thinking` is for the worker, and each extra is one more."""
    sorted_out: dict[str, Files] = defaultdict(dict, app={}, thinking={})
    translations = {f"ui/locales/{language}.mo": data for language, data in catalogues().items()}
    for path, data in (_tree("game") | _tree("ui") | translations | _rules_pages()).items():
        extra = EXTRA.match(path)
        sorted_out[extra[1] if extra else "thinking" if THINKING.match(path) else "app"][path] = (
            data
        )
    for bundle, distribution in THIRD_PARTY.items():
        sorted_out[bundle] |= _library(distribution)
    return dict(sorted_out)


def stylesheet() -> bytes:
    return b"\n".join(path.read_bytes() for path in sorted((PACKAGES / "ui/styles").glob("*.css")))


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


@cache
def catalogues() -> dict[str, bytes]:
    """The .mo file of each language."""
    languages = {path.parent for path in (PACKAGES / "ui/locales").glob("*/*.po")}
    return {folder.name: compile_catalogue(folder) for folder in languages}


def compile_catalogue(folder: Path) -> bytes:
    """All the .po files of one language, as one .mo file."""
    merged: Catalog | None = None
    for path in sorted(folder.glob("*.po")):
        try:
            part = pofile.read_po(io.BytesIO(path.read_bytes()), folder.name, abort_invalid=True)
        except (pofile.PoFileError, UnicodeError) as error:
            raise CommandError(f"{path} is not a valid catalogue: {error}") from error
        if merged is None:
            merged = Catalog(folder.name, fuzzy=False, charset="utf-8")
            merged.mime_headers = [("Plural-Forms", part.plural_forms)]
            merged.creation_date = merged.revision_date = UNDATED
        for message in part:
            if message.id:
                merged[message.id] = message
    compiled = io.BytesIO()
    mofile.write_mo(compiled, merged or Catalog())
    return compiled.getvalue()


def _rules_pages() -> Files:
    markdown = MarkdownIt("commonmark").enable("table")
    return {
        f"ui/extras/learn/{path.stem}.html": markdown.render(path.read_text("utf-8")).encode()
        for path in (PAGE / "seeds").glob("*.*.md")
    }
