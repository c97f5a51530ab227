"""A PNG of 256 colours, which a canvas can't make. Cards come to a quarter of its size."""

import struct
import zlib
from collections import Counter
from functools import cache
from math import dist

COLOURS, SAMPLE_EVERY = 256, 7
ROUGHLY, HALF_A_STEP = 0xF0F0F0, 0x080808


def indexed_png(rgba: bytes, width: int) -> bytes:
    """The commonest colours are kept exactly, and the rest take the nearest of those."""
    pixels = memoryview(rgba).cast("I")
    common = [colour for colour, _ in Counter(pixels[::SAMPLE_EVERY]).most_common(COLOURS)]
    palette = [tuple(colour.to_bytes(4, "little")[:3]) for colour in common]

    @cache
    def nearest(colour: int) -> int:
        wanted = tuple(colour.to_bytes(3, "little"))
        return palette.index(min(palette, key=lambda other: dist(wanted, other)))

    places = {colour: nearest(colour & ROUGHLY | HALF_A_STEP) for colour in set(pixels)}
    places |= {colour: place for place, colour in enumerate(common)}
    indexed = bytes(map(places.__getitem__, pixels))
    rows = [b"\0" + indexed[start : start + width] for start in range(0, len(indexed), width)]
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, len(rows), 8, 3, 0, 0, 0),
        b"PLTE" + b"".join(map(bytes, palette)),
        b"IDAT" + zlib.compress(b"".join(rows)),
        b"IEND",
    )
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
