"""A deck as a code, for links and records. docs/python.md describes the format."""

from collections.abc import Sequence
from typing import Any

from game.errors import SetupError
from game.packing import Packer, Unpacker, sealed, unsealed
from game.scarpe.faces import CHARACTERS, COLOURS, DECK_SIZE, GARMENTS, QUARTERS, DeckData
from game.scarpe.limits import ALLOWED, faults

FORMAT = "1"
"""A code's first character. No deck's name starts with a digit."""
CHECK_DIGITS = 6


def deck_code(data: object) -> str:
    """About 310 letters and digits, and more with names. An illegal deck raises its first fault."""
    deck, packer = _legal(data), Packer()
    for card in deck["cards"]:
        for trait, allowed in ALLOWED.items():
            _put_different(packer, [quarter[trait] for quarter in card], allowed)
    for outfit in deck["characters"]:
        _put_different(packer, [outfit[garment] for garment in GARMENTS], COLOURS)
    if any(deck.get("names", ())):
        for byte in "\n".join(deck["names"]).encode():
            packer.put(byte, range(256))
    return FORMAT + sealed(packer.number, CHECK_DIGITS)


def decoded(code: str) -> DeckData:
    number = unsealed(code[1:], CHECK_DIGITS)
    if number is None:
        raise SetupError("The deck's code is damaged or cut short. Copy all of it again.")
    if code[0] != FORMAT:
        raise SetupError("The deck's code is damaged, or from a newer version of Sette Colori.")
    unpacker = Unpacker(number)
    deck: DeckData = {
        "cards": [_take_card(unpacker) for _ in range(DECK_SIZE)],
        "characters": [_take_outfit(unpacker) for _ in range(CHARACTERS)],
    }
    if rest := unpacker.number:
        names = rest.to_bytes((rest.bit_length() + 7) // 8, "little")
        deck["names"] = names.decode(errors="surrogateescape").split("\n")
    return _legal(deck)


def _legal(data: Any) -> DeckData:
    for fault in faults(data):
        raise fault
    return dict(data)


def _take_card(unpacker: Unpacker) -> list[dict[str, object]]:
    traits = [_take_different(unpacker, QUARTERS, allowed) for allowed in ALLOWED.values()]
    return [dict(zip(ALLOWED, quarter, strict=True)) for quarter in zip(*traits, strict=True)]


def _take_outfit(unpacker: Unpacker) -> dict[str, object]:
    return dict(zip(GARMENTS, _take_different(unpacker, len(GARMENTS), COLOURS), strict=True))


def _put_different(packer: Packer, values: Sequence[object], allowed: Sequence[object]) -> None:
    left = list(allowed)
    for value in values:
        packer.put(value, left)
        left.remove(value)


def _take_different(unpacker: Unpacker, count: int, allowed: Sequence[object]) -> list[object]:
    left, values = list(allowed), []
    for _ in range(count):
        values.append(unpacker.take(left))
        left.remove(values[-1])
    return values
