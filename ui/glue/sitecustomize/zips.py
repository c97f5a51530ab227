"""Importing bytecode from zips in memory.

Pyodide's files are slow to write and to search, and `zipimport` loads each module twice.
"""

import marshal
import os
import zlib
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

ENTRY, INDEX_END = b"PK\3\4", b"PK\5\6"
SOLID = "solid"
"""A bundle's one entry: a zip of its files, which are not compressed again."""
ENTRY_BYTES, INDEX_END_BYTES, BYTECODE_HEADER_BYTES = 30, 22, 16


class ZippedModules:
    """A finder and a loader."""

    def __init__(self) -> None:
        self._home = os.getcwd()
        self._library: dict[str, memoryview] = {}
        """Deflated."""
        self._bundled: dict[str, bytes] = {}
        self._files: dict[bytes, dict[str, bytes]] = {}
        """Each bundle's. A snapshot has no disk, but with these it needn't unpack one again."""

    def add_library(self, data: bytes) -> None:
        """Its bytecode. Python finds the rest where it is."""
        self._library |= {p: entry for p, entry in entries(data).items() if p.endswith(".pyc")}

    def add_bundle(self, data: bytes) -> None:
        """Whatever is not bytecode becomes a file. Raises `ValueError` unless it is a whole zip."""
        header = data[:ENTRY_BYTES]  # which has its checksum
        if header not in self._files:
            found = entries(_inflated(entries(data).get(SOLID, memoryview(b""))))
            self._bundled = {
                p: bytes(e) for p, e in found.items() if p.endswith(".pyc")
            } | self._bundled
            self._files[header] = {p: bytes(e) for p, e in found.items() if not p.endswith(".pyc")}
        for path, contents in self._files[header].items():
            target = f"{self._home}/{path}"
            os.makedirs(os.path.dirname(target), exist_ok=True)
            with open(target, "wb") as file:
                file.write(contents)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = self._has(f"{stem}/__init__.pyc")
        file = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if not self._has(file):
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
        bytecode = self._bundled.get(file) or _inflated(self._library[file])
        exec(marshal.loads(bytecode[BYTECODE_HEADER_BYTES:]), vars(module))

    def _has(self, file: str) -> bool:
        return file in self._bundled or file in self._library

    def get_data(self, path: str) -> bytes:
        """For `pkgutil.get_data`."""
        with open(path, "rb") as file:
            return file.read()


def entries(data: bytes) -> dict[str, memoryview]:
    """The entries of a zip as the build writes it, with each one's size before it."""
    if not (data.startswith(ENTRY) and data[-INDEX_END_BYTES:].startswith(INDEX_END)):
        raise ValueError("It is not a whole zip.")
    found, whole, place = {}, memoryview(data), 0
    while data.startswith(ENTRY, place):
        size = int.from_bytes(data[place + 18 : place + 22], "little")
        name_size = int.from_bytes(data[place + 26 : place + 28], "little")
        start = place + ENTRY_BYTES + name_size
        found[data[place + ENTRY_BYTES : start].decode()] = whole[start : start + size]
        place = start + size
    return found


def _inflated(entry: memoryview) -> bytes:
    return zlib.decompress(entry, -zlib.MAX_WBITS)
