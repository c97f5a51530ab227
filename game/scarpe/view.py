"""What a seat sees of a match of Scarpe: everything but the cards that others hold."""

from game.match import View


class ScarpeView(View):
    deck: str
    """A deck's name or code."""
    hand: list[int]
    table: list[int]
    piles: list[list[int]]
    cards_left: list[int]
    characters: list[int | None]
    """For each character, the seat that has won it."""
