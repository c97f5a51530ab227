"""Runs inside Pyodide, whose Python has Zstandard. The one that builds the site may be older."""

import zipfile
from pathlib import Path

from compression import zstd  # type: ignore[import-not-found]

with zipfile.ZipFile("results.zip", "w") as results:
    results.writestr("library.zip.zst", zstd.compress(Path("sources.zip").read_bytes(), level=19))
