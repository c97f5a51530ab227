"""What a seat sees of a match of Coloretto: everything but the order of the pile."""

from typing import TypedDict

from game.match import View

Tally = dict[str, int]
"""How many there are of each card. Cards of which there are none are left out."""


class RowView(TypedDict):
    capacity: int
    cards: list[str]
    taken_by: int | None


class ColorettoView(View):
    colours: list[str]
    rows: list[RowView]
    collections: list[Tally]
    starting: bool
    drawn: str | None
    pile: Tally
    discarded: Tally
    last_round: bool
    until_last_round: int
