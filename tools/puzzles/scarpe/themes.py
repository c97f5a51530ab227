"""Why a card of Scarpe beats the one that tempts instead. The first theme that fits is told."""

from collections.abc import Iterator

from game.match import Event
from game.puzzles.endings import best_move
from game.puzzles.puzzle import Reason
from game.scarpe.cards import Item
from game.scarpe.puzzles import needs, unseen
from game.scarpe.rules import Scarpe

SUBTLE = {"sacrifice", "less_is_more", "keep_card", "block", "guard", "bait"}
"""Themes that go against the cards of the moment, or need an eye on the rivals."""
CLOSE = 2
"""A player who lacks no more of a character's items than this is about to claim it."""


class Play:
    """A move, and what anyone can see that it does."""

    def __init__(self, match: Scarpe, move: str) -> None:
        assert match.to_move is not None
        self.me, self.after = match.to_move, match.copy()
        self.after.play(move)
        self.view, event, deck = self.after.view(self.me), self.after.history[-1], match.deck
        self.card: int = event["card"]
        self.taken: list[int] = event["captured"]
        self.claimed: list[int] = event["claimed"]
        table, hidden = self.view["table"], unseen(self.view)
        self.replies = [card for card in hidden if not deck.matches[card].isdisjoint(table)]
        self.risk = len(deck.matches[self.card] & hidden)
        self.partners = len(deck.matches[self.card].intersection(self.view["hand"]))
        self.exposed: set[Item] = {
            item
            for reply in self.replies
            for item in deck.wardrobe([reply, *deck.matches[reply].intersection(table)])
        }
        """What a rival could come by with the next capture."""

    def line(self) -> list[Event]:
        """The rest of a two-player ending, from this move on, with both sides at their best."""
        match, start = self.after.copy(), len(self.after.history) - 1
        while not match.is_over:
            match.play(best_move(match, self.me))
        return match.history[start:]


def reasons(match: Scarpe, best: str, tempting: str, ending: bool) -> Iterator[Reason]:
    good, bad = Play(match, best), Play(match, tempting)
    for character in set(good.claimed).difference(bad.claimed):
        yield {"theme": "claim", "character": character}
    yield from _from_lines(good, bad) if ending else _from_needs(good, bad)
    if not good.taken:
        if not good.risk and good.partners and (bad.risk or not bad.partners):
            yield {"theme": "pair"}
        if not good.risk and bad.risk:
            yield {"theme": "safe"}
        if not ending and good.partners > bad.partners:
            yield {"theme": "bait", "count": good.partners}
        return
    if len(good.taken) > len(bad.taken):
        yield {"theme": "big_catch", "count": len(good.taken), "otherwise": len(bad.taken)}
    if not good.replies and bad.replies:
        yield {"theme": "no_reply"}
    if not ending and set(good.taken) == set(bad.taken) and good.risk > bad.risk:
        yield {"theme": "shed", "count": good.risk}


def _from_lines(good: Play, bad: Play) -> Iterator[Reason]:
    line, otherwise = good.line(), bad.line()
    if not good.taken and good.card in line[1]["captured"] and not bad.risk:
        yield {"theme": "sacrifice", "card": line[1]["card"]}
    if len(good.taken) < len(bad.taken):
        yield {"theme": "less_is_more", "count": len(good.taken), "otherwise": len(bad.taken)}
    for character in _claims(line[2::2]) - _claims(otherwise[::2]):
        yield {"theme": "set_up", "character": character}
    for character in _claims(otherwise[1::2]) - _claims(line[1::2]):
        yield {"theme": "block", "character": character, "rival": 1 - good.me}
    if good.taken:
        for event in line[2::2]:
            if event["card"] == bad.card and set(event["captured"]) - set(bad.taken):
                yield {"theme": "keep_card", "card": bad.card}


def _claims(events: list[Event]) -> set[int]:
    return {character for event in events for character in event["claimed"]}


def _from_needs(good: Play, bad: Play) -> Iterator[Reason]:
    for rival in range(good.view["players"]):
        if rival != good.me and good.view["cards_left"][rival]:
            for character, items in enumerate(needs(bad.view, rival)):
                if items and items <= bad.exposed and not items <= good.exposed:
                    yield {"theme": "guard", "character": character, "rival": rival}
    pairs = zip(needs(good.view, good.me), needs(bad.view, good.me), strict=True)
    for character, (lacking, otherwise) in enumerate(pairs):
        if 0 < len(lacking) <= CLOSE and len(lacking) < len(otherwise):
            yield {"theme": "dress", "character": character, "count": len(lacking)}
