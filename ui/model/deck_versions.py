"""How a stored deck changes, and how two copies of it merge. docs/workshop.md has the format."""

import time
from contextlib import suppress
from typing import Any

from game.errors import Complaint
from game.scarpe.code import deck_code
from game.scarpe.faces import CHARACTERS, DECK_SIZE
from ui.model.merging import Document

VERSIONS_KEPT = 100
FINGERPRINT = 8
"""So many of a code's last characters stand for it. They include its checksum."""
DRAWING = "drawing "


def upgraded(stored: Document) -> Document:
    """In format 1, `code` outlived the cards that it stood for."""
    if stored["format"] > 1:
        return stored
    usual = {"title": "", "names": [""] * CHARACTERS, "locked": [], "drawings": {}}
    versions = [fingerprint(str(stored["code"]))] if stored.get("code") else []
    history = {"format": 2, "number": 0, "changed": {}, "versions": versions}
    return _with_its_code(usual | stored | history)


def first_version(content: Document, number: int) -> Document:
    """`content` is what a deck's file holds."""
    return _with_its_code(content | {"number": number, "changed": {}, "versions": []})


def next_version(stored: Document, content: Document) -> Document:
    """Notes when each part changed, and never as earlier than a change that it follows."""
    now = max([int(time.time() * 1000), *(when + 1 for when in stored["changed"].values())])
    old, new = _parts(stored), _parts(content)
    changed = {part: now for part in old | new if old.get(part) != new.get(part)}
    return _with_its_code(stored | content | {"changed": stored["changed"] | changed})


def merged(here: Document, arriving: Document, base: Document) -> Document:
    """Each part as it was changed last. Where neither copy says when, it stays as it is here."""
    if here == base and here["format"] == 1:
        return arriving
    ours, theirs = upgraded(here), upgraded(arriving)
    newer = {p: when for p, when in theirs["changed"].items() if when > ours["changed"].get(p, 0)}
    if not newer:
        return here
    parts, their_parts = _parts(ours), _parts(theirs)
    parts |= {part: their_parts.get(part, value) for part, value in parts.items() if part in newer}
    parts |= {part: their_parts.get(part) for part in newer if part.startswith(DRAWING)}
    history = {
        "changed": ours["changed"] | newer,
        "versions": [*dict.fromkeys(ours["versions"] + theirs["versions"])],
    }
    return _with_its_code(ours | _whole(parts) | history)


def loses_work(here: Document, arriving: Document) -> bool:
    """Whether they differ in a part of which neither says that it came later, as in format 1."""
    ours, theirs = upgraded(here), upgraded(arriving)
    our_parts = _parts(ours)
    return any(
        our_parts.get(part) != value and ours["changed"].get(part) == theirs["changed"].get(part)
        for part, value in _parts(theirs).items()
    )


def fingerprint(code: str) -> str:
    return code[-FINGERPRINT:]


def _parts(deck: Document) -> dict[str, Any]:
    """What can change by itself. The outfits can't: no two characters wear the same thing."""
    return {
        "title": deck["title"],
        "characters": deck["characters"],
        **{f"name {n}": name for n, name in enumerate(deck["names"])},
        **{f"card {n}": (card, n in deck["locked"]) for n, card in enumerate(deck["cards"])},
        **{DRAWING + subject: drawing for subject, drawing in deck["drawings"].items()},
    }


def _whole(parts: dict[str, Any]) -> Document:
    cards = [parts[f"card {n}"] for n in range(DECK_SIZE)]
    drawings = (part for part in parts if part.startswith(DRAWING) and parts[part])
    return {
        "title": parts["title"],
        "characters": parts["characters"],
        "names": [parts[f"name {n}"] for n in range(CHARACTERS)],
        "cards": [card for card, _is_locked in cards],
        "locked": [n for n, (_card, is_locked) in enumerate(cards) if is_locked],
        "drawings": {part.removeprefix(DRAWING): parts[part] for part in drawings},
    }


def _with_its_code(deck: Document) -> Document:
    """Each playable state is a version. The first is never forgotten: older saves know only it."""
    code, versions = "", deck["versions"]
    with suppress(Complaint):
        code = deck_code(deck)
        versions = [*dict.fromkeys([*versions, fingerprint(code)])]
    return deck | {"code": code, "versions": versions[:1] + versions[1:][1 - VERSIONS_KEPT :]}
