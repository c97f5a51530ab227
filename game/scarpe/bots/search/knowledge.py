"""What a seat can work out about the hidden cards."""

from collections.abc import Iterator
from typing import NamedTuple

from game.match import Event
from game.scarpe.bots.search.kinds import kinds_in
from game.scarpe.cards import DECK_SIZE, deck_named
from game.scarpe.rules import SHORT_HAND
from game.scarpe.view import ScarpeView, unseen_in


class Place(NamedTuple):
    """Where a card was dealt: to a seat, which had it in hand after so many of its own turns."""

    seat: int
    turns: int


class Knowledge:
    """The `room` in each place that the viewer can't see into, and each card's `places`.

    Cards that rivals have played from a short hand count too, since they used up a place.
    """

    def __init__(self, view: ScarpeView) -> None:
        self.view = view
        self.deck = deck_named(view["deck"])
        self.kinds = kinds_in(self.deck)
        self.short = view["options"]["hand"] == "short"
        self.turns = [0] * view["players"]
        # The turns that a seat must have had before it could hold a card.
        self.not_before = [[0] * DECK_SIZE for _ in self.turns]
        self.last_to_capture: int | None = None
        played: dict[int, Place] = {}
        for event, table in tables_faced(view):
            seat = event["seat"]
            played[event["card"]] = Place(seat, self.turns[seat])
            self.turns[seat] += 1
            if event["captured"]:
                self.last_to_capture = seat
            else:
                for card in {c for other in table for c in self.deck.matches[other]}:
                    if card not in played:
                        self.not_before[seat][card] = self.turns[seat]

        self.unseen = sorted(unseen_in(view))
        self.room = self._room()
        self.places = {card: self._places_for(card) for card in self.unseen}
        for card, (seat, turns) in played.items():
            if self.short and seat != view["seat"]:
                possible = self._places_for(card)
                self.places[card] = [p for p in possible if p.seat == seat and p.turns <= turns]

    def _room(self) -> dict[Place, int]:
        room = {}
        for seat, left in enumerate(self.view["cards_left"]):
            mine = seat == self.view["seat"]
            if not mine:
                room[Place(seat, 0)] = SHORT_HAND if self.short else left
            if self.short:
                draws = self.turns[seat] + left - SHORT_HAND
                for turns in range(self.turns[seat] + 1 if mine else 1, draws + 1):
                    room[Place(seat, turns)] = 1
        return room

    def _places_for(self, card: int) -> list[Place]:
        return [place for place in self.room if place.turns >= self.not_before[place.seat][card]]

    @property
    def is_complete(self) -> bool:
        """Whether one rival's hand holds every card that the viewer can't see."""
        left = self.view["cards_left"]
        return len(left) == 2 and not (self.short and max(left) > SHORT_HAND)


def tables_faced(view: ScarpeView) -> Iterator[tuple[Event, list[int]]]:
    """Each move of an unfinished match, with the table as it was before."""
    tables = [view["table"]]
    for event in reversed(view["history"]):
        tables.append([card for card in tables[-1] if card != event["card"]] + event["captured"])
    return zip(view["history"], reversed(tables[1:]), strict=True)
