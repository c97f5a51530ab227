"""Writing the site into a folder, without ever touching a file that a build didn't put there."""

import contextlib
import json
from pathlib import Path, PurePosixPath

from settecolori.errors import CommandError
from settecolori.site.archive import Files
from settecolori.site.cache import write_whole

LEDGER = ".settecolori.json"
"""Lists what the last build wrote. It is how a folder is known to be ours."""
HARMLESS = {".git", ".DS_Store", "Thumbs.db", "CNAME", ".nojekyll"}
"""A folder with only these counts as empty: a fresh checkout of a Pages branch, say."""
LAST = ("index.html", "sw.js")


def check(folder: Path) -> set[str]:
    """The files of the earlier build in `folder`. Refuses a folder that is someone else's."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise CommandError(f"{folder} is a file. Name a new or empty folder for the site.")
    if all(path.name in HARMLESS for path in folder.iterdir()):
        return set()
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        return {
            path for path in json.loads((folder / LEDGER).read_bytes())["files"] if _inside(path)
        }
    raise CommandError(
        f"{folder} is not empty and is not a site built by settecolori, so it was left alone. "
        "Name a new or empty folder."
    )


def write(files: Files, folder: Path) -> None:
    earlier = check(folder)
    for path in files.keys() - earlier:
        if (folder / path).exists():
            raise CommandError(f"{folder / path} was not written by a build. Move it away first.")
    # Until the end the ledger lists both builds, so that an interrupted one can be run again.
    _record(folder, earlier | files.keys())
    for path in sorted(files, key=lambda path: path in LAST):
        if not (folder / path).is_file() or (folder / path).read_bytes() != files[path]:
            write_whole(folder / path, files[path])
    for path in earlier - files.keys():
        (folder / path).unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # not empty yet
            (folder / path).parent.rmdir()
    _record(folder, set(files))


def _record(folder: Path, paths: set[str]) -> None:
    write_whole(folder / LEDGER, json.dumps({"files": sorted(paths)}, indent=1).encode())


def _inside(path: str) -> bool:
    return not (Path(path).anchor or ".." in PurePosixPath(path.replace("\\", "/")).parts)
