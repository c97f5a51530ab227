"""Long loops, cut into slices between which the browser can draw and take taps."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

T = TypeVar("T")

SLICE = 100
PAUSE_SECONDS = 0.001


async def in_slices(items: Iterable[T], size: int = SLICE) -> AsyncIterator[T]:
    for done, item in enumerate(items, start=1):
        yield item
        if done % size == 0:
            await asyncio.sleep(PAUSE_SECONDS)
