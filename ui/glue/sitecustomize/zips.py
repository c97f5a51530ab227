"""Importing bytecode from zips in memory.

Pyodide's files are slow to write and to search, and `zipimport` loads each module twice.
"""

import io
import marshal
import os
import zlib
from _frozen_importlib import ModuleSpec

from _zstd import ZstdDecompressor  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

ENTRY, INDEX_END = b"PK\3\4", b"PK\5\6"
SOLID = "solid"
"""A bundle's one entry: a zip of its files, which are not compressed again."""
LIBRARY = "library.zip.zst"
"""The same for the standard library, in Zstandard."""
ENTRY_BYTES, INDEX_END_BYTES, BYTECODE_HEADER_BYTES = 30, 22, 16


class ZippedModules:
    """A finder and a loader."""

    def __init__(self) -> None:
        self._home = os.getcwd()
        self._waiting: dict[str, bytes] = {}
        """Each module's bytecode until it has run. Kept longer, it would swell the snapshot."""
        self._files: dict[bytes, dict[str, bytes]] = {}
        """Each bundle's. A snapshot has no disk, but with these it needn't unpack one again."""

    def add_library(self, data: bytes) -> None:
        """Python finds the codecs by itself, and all of a library that is not compiled."""
        if library := entries(data).get(LIBRARY):
            # Piece by piece, since all memory that was ever used goes into the snapshot.
            stream = ZstdDecompressor()
            stream.decompress(_inflated(library), 0)
            self._waiting |= _read_entries(lambda size: stream.decompress(b"", size))

    def add_bundle(self, data: bytes) -> None:
        """Whatever is not bytecode becomes a file. Raises `ValueError` unless it is a whole zip."""
        header = data[:ENTRY_BYTES]  # which has its checksum
        if header not in self._files:
            found = entries(_inflated(entries(data).get(SOLID, b"")))
            self._waiting |= {p: e for p, e in found.items() if p.endswith(".pyc")}
            self._files[header] = {p: e for p, e in found.items() if not p.endswith(".pyc")}
        for path, contents in self._files[header].items():
            target = f"{self._home}/{path}"
            os.makedirs(os.path.dirname(target), exist_ok=True)
            with open(target, "wb") as file:
                file.write(contents)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._waiting
        file = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if file not in self._waiting:
            return None
        spec = ModuleSpec(name, self, origin=f"{self._home}/{file}", loader_state=file)  # type: ignore[arg-type]
        spec.has_location = True
        spec.submodule_search_locations = [f"{self._home}/{stem}"] if is_package else None
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind."""

    def exec_module(self, module: "ModuleType") -> None:
        assert module.__spec__
        file = module.__spec__.loader_state
        exec(marshal.loads(self._waiting[file][BYTECODE_HEADER_BYTES:]), vars(module))
        del self._waiting[file]

    def get_data(self, path: str) -> bytes:
        """For `pkgutil.get_data`."""
        with open(path, "rb") as file:
            return file.read()


def entries(data: bytes) -> dict[str, bytes]:
    if not (data.startswith(ENTRY) and data[-INDEX_END_BYTES:].startswith(INDEX_END)):
        raise ValueError("It is not a whole zip.")
    return _read_entries(io.BytesIO(data).read)


def _read_entries(read: "Callable[[int], bytes]") -> dict[str, bytes]:
    """Those of a zip as the build writes it, with each one's size before it."""
    found = {}
    while (header := read(ENTRY_BYTES)).startswith(ENTRY):
        name = read(int.from_bytes(header[26:28], "little")).decode()
        found[name] = read(int.from_bytes(header[18:22], "little"))
    return found


def _inflated(entry: bytes) -> bytes:
    return zlib.decompress(entry, -zlib.MAX_WBITS)
