"""Writing the site as one zip, without ever replacing a file that a build didn't make."""

import contextlib
import zipfile
from pathlib import Path

from settecolori.errors import CommandError
from settecolori.site import archive
from settecolori.site.archive import Files
from settecolori.site.cache import write_whole

MARK = "A site built by settecolori"
"""The zip's comment. It is how a file is known to be ours."""


def is_meant_by(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def check(path: Path) -> None:
    if not path.exists():
        return
    with contextlib.suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as earlier:
        if earlier.comment == MARK.encode():
            return
    raise CommandError(
        f"{path} is not a site built by settecolori, so it was left alone. Name a new file."
    )


def write(files: Files, path: Path) -> None:
    check(path)
    write_whole(path, archive.pack(files, MARK))
