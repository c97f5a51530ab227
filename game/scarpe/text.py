"""The table as text, for `print(match)`. It shows no hand."""

from collections.abc import Iterator

from game.scarpe.cards import deck_named
from game.scarpe.view import ScarpeView


def lines(view: ScarpeView) -> Iterator[str]:
    deck = deck_named(view["deck"])
    yield "Table:" if view["table"] else "Table: empty"
    for card in view["table"]:
        items = ", ".join(f"{q.copies} {q.colour} {q.garment}" for q in deck.cards[card])
        yield f"  card {card:2}, total {deck.totals[card]:2}: {items}"
    for number, (outfit, owner) in enumerate(zip(deck.outfits, view["characters"], strict=True)):
        items = ", ".join(f"{colour} {garment}" for garment, colour in outfit)
        yield f"Character {number}: {items if owner is None else f'claimed by seat {owner}'}"
    for seat, (pile, left) in enumerate(zip(view["piles"], view["cards_left"], strict=True)):
        yield f"Seat {seat}: score {view['scores'][seat]}; {len(pile)} captured, {left} to play"
