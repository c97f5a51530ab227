"""Parsing an export without building its long lists, whose entries are then read one by one."""

import json
from json.decoder import JSONArray, JSONObject  # type: ignore[attr-defined]
from typing import Any

from game.errors import Complaint, RecordError
from game.record import DECODER, parse
from ui.model.store import not_a_document

LISTS = ("results", "profiles", "matches")

Scanned = tuple[Any, int]
"""A value, and where it ends in the text."""


def parse_export(text: str) -> object:
    """What `parse` gives, except that each entry of the `LISTS` is left as its text."""
    return parse(text, _Outline())


def in_entry(name: str, number: int, cause: Complaint) -> RecordError:
    return RecordError(
        'In "{name}", number {number}: {cause}', name=name, number=number, cause=cause
    )


class _Outline(json.JSONDecoder):
    """The standard library's own parsers of an object and a list, told what to do with a value."""

    def raw_decode(self, s: str, idx: int = 0) -> Scanned:
        if not s.startswith("{", idx):
            return DECODER.raw_decode(s, idx)
        found: Scanned = JSONObject(
            (s, idx + 1), True, self._field, None, DECODER.object_pairs_hook
        )
        return found

    def _field(self, text: str, at: int) -> Scanned:
        name, number = text[max(0, at - 100) : at].rpartition('"')[0].rpartition('"')[2], 0
        if name not in LISTS or not text.startswith("[", at):
            return DECODER.raw_decode(text, at)

        def entry(text: str, start: int) -> Scanned:
            nonlocal number
            number += 1
            value, end = _SKIMMER.raw_decode(text, start)
            if not (isinstance(value, dict) and "format" in value):
                raise in_entry(name, number, not_a_document())
            return text[start:end], end

        found: Scanned = JSONArray((text, at + 1), entry)
        return found


_SKIMMER = json.JSONDecoder(parse_int=float)  # for which no number is too long
