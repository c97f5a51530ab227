"""A deal that fits all that a seat has seen.

Each card that didn't start on the table was dealt to a slot: so far down some seat's share. A card
played was in that seat's hand by then, and whoever laid a card held none that could capture. This
leaves every card some slots, and a deal is a matching of cards to them.
"""

from typing import NamedTuple

from game.chance import Chance
from game.match import Deal
from game.scarpe.cards import deck_named
from game.scarpe.rules import SHORT_HAND, TABLE_CARDS
from game.scarpe.view import ScarpeView, in_play

TRADES = 800
"""Enough for every card to be offered a few dozen."""


class Slot(NamedTuple):
    """In this order, slots sort as they are dealt."""

    depth: int
    seat: int


Choices = dict[int, set[Slot]]
"""For each card, where it may have been dealt."""


def imagined_deal(view: ScarpeView, chance: Chance) -> Deal:
    table = _first_table(view)
    choices = _choices(view, table)
    dealt = _any_matching(choices, chance)
    _trade(dealt, choices, chance)
    return {"deck": view["deck"], "cards": table + [dealt[slot] for slot in sorted(dealt)]}


def _first_table(view: ScarpeView) -> list[int]:
    """Cards captured together, or still lying together, keep their order."""
    played = {event["card"] for event in view["history"]}
    left = [c for event in view["history"] for c in event["captured"] + event.get("leftovers", [])]
    return [card for card in left + view["table"] if card not in played]


def _choices(view: ScarpeView, first_table: list[int]) -> Choices:
    players, matches = view["players"], deck_named(view["deck"]).matches
    share = (len(in_play(view)) - TABLE_CARDS) // players
    hand_size = SHORT_HAND if view["options"]["hand"] == "short" else share
    slots = {Slot(depth, seat) for depth in range(share) for seat in range(players)}

    def reached(seat: int, turns: int) -> set[Slot]:
        """The slots whose cards a seat has picked up, after so many turns of its own."""
        return {Slot(depth, seat) for depth in range(min(share, hand_size + turns))}

    unplayed = {card: set(slots) for card in sorted(in_play(view)) if card not in first_table}
    played: Choices = {}
    table = set(first_table)
    for number, event in enumerate(view["history"]):
        held = reached(event["seat"], number // players)
        played[event["card"]] = unplayed.pop(event["card"]) & held
        if event["captured"]:
            table.difference_update(event["captured"])
        else:
            for card, possible in unplayed.items():
                if not table.isdisjoint(matches[card]):
                    possible -= held
            table.add(event["card"])
    mine = reached(view["seat"], share - view["cards_left"][view["seat"]])
    return played | {
        card: possible & mine if card in view["hand"] else possible - mine
        for card, possible in unplayed.items()
    }


def _any_matching(choices: Choices, chance: Chance) -> dict[Slot, int]:
    """By augmenting paths: a card takes a free slot, or one whose card can move on."""
    dealt: dict[Slot, int] = {}

    def settle(card: int, tried: set[Slot]) -> bool:
        untried = sorted(choices[card] - tried)
        tried.update(untried)
        free = [slot for slot in untried if slot not in dealt]
        for slot in [chance.choice(free)] if free else chance.shuffled(untried):
            if free or settle(dealt[slot], tried):
                dealt[slot] = card
                return True
        return False

    for card in chance.shuffled(choices):
        if not settle(card, set()):
            raise ValueError(f"Card {card} can't have been dealt to anyone.")
    return dealt


def _trade(dealt: dict[Slot, int], choices: Choices, chance: Chance) -> None:
    """Even out the matching's bias. Late in a match, cards may only be able to move in threes."""
    slots = sorted(dealt)
    for trade in range(TRADES):
        ring = [chance.choice(slots) for _ in range(2 + trade % 2)]
        moved = {slot: dealt[ring[index - 1]] for index, slot in enumerate(ring)}
        if len(moved) == len(ring) and all(slot in choices[card] for slot, card in moved.items()):
            dealt.update(moved)
