"""What a seat sees of a match of Scarpe: everything but the cards that others hold."""

from typing import NotRequired

from game.match import View
from game.scarpe.faces import DECK_SIZE


class ScarpeView(View):
    deck: str
    """A deck's name or code."""
    hand: list[int]
    table: list[int]
    piles: list[list[int]]
    cards_left: list[int]
    aside: NotRequired[list[int]]
    characters: list[int | None]
    """For each character, the seat that has won it."""


def in_play(view: ScarpeView) -> set[int]:
    return set(range(DECK_SIZE)).difference(view.get("aside", ()))


def unseen_in(view: ScarpeView) -> set[int]:
    """The cards that this seat has yet to see."""
    return in_play(view).difference(view["hand"], view["table"], *view["piles"])
