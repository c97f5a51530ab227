"""Parsing an export a few results at a time. In one go, a full one holds a phone up for seconds."""

import asyncio
import re
from contextlib import suppress
from typing import Any

from game.errors import RecordError
from game.record import parse
from ui.model.results import BETWEEN_BREATHS, BREATH_SECONDS

_OPENING = re.compile(r'\{\s*(?:"format"\s*:\s*\d+\s*,\s*)?"results"\s*:\s*\[')
_FLAT_OBJECT = r'\{(?:[^{}"]++|"(?:[^"\\]++|\\.)*+")*+\}'
_RUN = re.compile(rf"(?:\s*{_FLAT_OBJECT}\s*,){{{BETWEEN_BREATHS}}}")


async def parse_export(text: str) -> object:
    """What `parse` gives, or raises."""
    if opening := _OPENING.match(text):
        taken, at = list[object](), opening.end()
        with suppress(RecordError):  # whose line and column would be those of a part
            while run := _RUN.match(text, at):
                some: Any = parse(f"[{run[0][:-1]}]")
                taken, at = taken + some, run.end()
                await asyncio.sleep(BREATH_SECONDS)
            rest: Any = parse(opening[0] + text[at:])
            return rest | {"results": taken + rest["results"]}
    return parse(text)
