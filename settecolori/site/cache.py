"""What is slow to fetch or to make, kept between runs. It is always safe to delete."""

import contextlib
import hashlib
import os
from pathlib import Path

from platformdirs import user_cache_path

SETTING = "SETTECOLORI_CACHE"
ZIPS_KEPT = 20


def folder() -> Path:
    return Path(os.environ.get(SETTING) or user_cache_path("settecolori", appauthor=False))


def write_whole(path: Path, data: bytes) -> None:
    """No reader, in this process or another, ever sees a part of the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def forget_unused(zips: Path) -> None:
    """Keep the files most recently used, so that editing the game doesn't fill the disk."""
    with contextlib.suppress(FileNotFoundError):  # another build is doing the same
        for path in sorted(zips.glob("*.zip"), key=os.path.getmtime)[:-ZIPS_KEPT]:
            path.unlink()


def fingerprint(files: dict[str, bytes]) -> str:
    """A short name that changes whenever a path or a content does."""
    digest = hashlib.sha256()
    for path, data in sorted(files.items()):
        digest.update(f"{path}\0{len(data)}\0".encode() + data)
    return digest.hexdigest()[:12]
