"""Dressing the four characters, so that whatever is put on can be completed."""

from collections.abc import Sequence
from itertools import product

from game.scarpe.cards import CHARACTERS, COLOURS, GARMENTS, Item

Outfit = dict[str, str]
"""The colour of each garment that is on."""


def dressed(outfits: Sequence[Outfit], character: int, garment: str, colour: str) -> list[Outfit]:
    """A garment that had this colour takes the old one in exchange if it may, or comes off."""
    worn = [dict(outfit) for outfit in outfits]
    old = worn[character].pop(garment, None)
    displaced = next((g for g, c in worn[character].items() if c == colour), None)
    worn[character][garment] = colour
    if displaced:
        del worn[character][displaced]
        if old in _free_colours(worn, character, displaced):
            worn[character][displaced] = old
            if completed(worn) is None:
                del worn[character][displaced]
    return worn


def colour_choices(outfits: Sequence[Outfit], character: int, garment: str) -> list[str]:
    """The colours that nobody else wears there, and that leave a way to dress everyone."""
    taken = {outfit.get(garment) for other, outfit in enumerate(outfits) if other != character}
    return [
        colour
        for colour in COLOURS
        if colour not in taken and completed(dressed(outfits, character, garment, colour))
    ]


def bare(outfits: Sequence[Outfit]) -> list[tuple[int, str]]:
    """Each character and garment that is still to be put on."""
    return [(c, g) for c, g in product(range(CHARACTERS), GARMENTS) if g not in outfits[c]]


def completed(
    outfits: Sequence[Outfit], wishes: Sequence[Sequence[Item]] = ((),) * CHARACTERS
) -> list[Outfit] | None:
    """Everyone fully dressed, as wished where possible. None if there is no way."""
    worn = [dict(outfit) for outfit in outfits]

    def dress() -> bool:
        free = {place: _free_colours(worn, *place) for place in bare(worn)}
        if not free:
            return True
        character, garment = place = min(free, key=lambda place: len(free[place]))
        for colour in sorted(free[place], key=lambda c: (garment, c) not in wishes[character]):
            worn[character][garment] = colour
            if dress():
                return True
            del worn[character][garment]
        return False

    return [{g: outfit[g] for g in GARMENTS} for outfit in worn] if dress() else None


def _free_colours(outfits: Sequence[Outfit], character: int, garment: str) -> list[str]:
    taken = {*outfits[character].values(), *(outfit.get(garment) for outfit in outfits)}
    return [colour for colour in COLOURS if colour not in taken]
