"""Zips as dictionaries. The same files always make the same bytes."""

import io
import zipfile

Files = dict[str, bytes]


SOLID = "solid"


def pack_solid(files: Files) -> bytes:
    """A zip inside a zip, so that all its files are compressed as one, and a fifth smaller."""
    return pack({SOLID: pack(files, method=zipfile.ZIP_STORED)})


def pack(files: Files, comment: str = "", method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = comment.encode()
        for path, data in sorted(files.items()):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # the default depends on the machine
            entry.external_attr = 0o644 << 16  # unpacked, a web server must be able to read it
            archive.writestr(entry, data, method, compresslevel=9)
    return buffer.getvalue()


def unpack(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}
    return unpack(files[SOLID]) if SOLID in files else files
