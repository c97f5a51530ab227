"""Telling from its first bytes what someone has picked in place of a record."""

import re

HEAD_BYTES = 1024
"""How much of a file's beginning is enough."""

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*"
    rb"|.{4}ftyp(hei[cx]|m[is]f1|avif)|\s*(<[?!][^>]*>\s*)*<svg\b",
    re.DOTALL,
)
_RESULTS = re.compile(rb'"results"\s*:\s*\[')


def is_picture(head: bytes) -> bool:
    return _PICTURE.match(head[:HEAD_BYTES]) is not None


def is_export(head: bytes) -> bool:
    """Whether this begins an export of many matches, in any encoding."""
    return _RESULTS.search(head[:HEAD_BYTES].replace(b"\0", b"")) is not None
