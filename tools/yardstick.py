"""Two fixed one-move-deep players, and a duel against them.

Published figures are measured against these, so their play must never change. They read only
views and do their own scoring, which keeps them independent of the engine that they measure.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import Any, Protocol

import game
from game import View
from game.coloretto.view import ColorettoView
from game.scarpe.cards import STANDARD_DECK, DeckData
from game.scarpe.view import ScarpeView

COLOURS = ("lightblue", "green", "violet", "brown", "yellow", "orange", "red")
TABLES = {"easy": (0, 1, 3, 6, 10, 15, 21), "hard": (0, 1, 4, 8, 7, 6, 5)}


class Player(Protocol):
    def choose(self, view: Any) -> str: ...


@cache
def _best(counts: tuple[int, ...], jokers: int, table: str) -> int:
    totals = []
    for extra in combinations_with_replacement(range(len(counts)), jokers):
        values = sorted(TABLES[table][min(6, n + extra.count(i))] for i, n in enumerate(counts))
        totals.append(sum(values[-3:]) - sum(values[:-3]))
    return max(totals)


def score(
    collection: Mapping[str, int],
    table: str = "easy",
    extra: Sequence[str] = (),
    colours: Sequence[str] = COLOURS,
) -> int:
    """A Coloretto collection's score, with the `extra` cards added, by brute force."""

    def held(card: str) -> int:
        return collection.get(card, 0) + extra.count(card)

    counts = tuple(sorted(held(colour) for colour in colours))
    return _best(counts, held("joker") + held("golden"), table) + 2 * held("plus2")


class ColorettoGreedy:
    """Takes a row worth 5 or more; places for its own gain less the best rival's."""

    def __init__(self, seed: int = 0) -> None:
        self.rng = random.Random(seed)

    def choose(self, view: ColorettoView) -> str:
        rows, me = view["rows"], view["seat"]
        legal: list[str] = view["legal"]
        if legal[0].startswith("start"):
            unused = [m for m in legal if not any(c.get(m.split()[1]) for c in view["collections"])]
            return self.rng.choice(unused or legal)
        drawn = [view["drawn"]] if view["drawn"] else []

        def gain(seat: int, move: str) -> int:
            cards = rows[int(move.split()[1]) - 1]["cards"] + drawn
            held, table = view["collections"][seat], str(view["options"]["table"])
            return score(held, table, cards) - score(held, table)

        if drawn:
            out = {row["taken_by"] for row in rows} | {me}
            rivals = [seat for seat in range(view["players"]) if seat not in out]
            return max(
                legal, key=lambda m: gain(me, m) - max((gain(r, m) for r in rivals), default=0)
            )
        take = max((m for m in legal if m != "draw"), key=lambda m: gain(me, m), default=None)
        return take if take and ("draw" not in legal or gain(me, take) >= 5) else "draw"


class ScarpeGreedy:
    """Captures the most, towards a character; lays the card that fewest unseen cards match."""

    def __init__(self, deck: DeckData, seed: int = 0) -> None:
        self.rng = random.Random(seed)
        self.items = [{(q["garment"], q["colour"]) for q in card} for card in deck["cards"]]
        self.outfits = [set(outfit.items()) for outfit in deck["characters"]]
        totals = [sum(q["count"] for q in card) for card in deck["cards"]]

        def match(a: int, b: int) -> bool:
            return a != b and (totals[a] == totals[b] or bool(self.items[a] & self.items[b]))

        self.matches = [{b for b in range(52) if match(a, b)} for a in range(52)]

    def choose(self, view: ScarpeView) -> str:
        table = set(view["table"])
        unseen = set(range(52)).difference(view["hand"], table, *view["piles"])
        owners = zip(self.outfits, view["characters"], strict=True)
        free = [outfit for outfit, owner in owners if owner is None]
        owned = {item for card in view["piles"][view["seat"]] for item in self.items[card]}

        def value(move: str) -> float:
            card, *chosen = (int(word) for word in move.split()[1::2])
            taken = set(chosen) or self.matches[card] & table
            if not taken:
                return self.rng.random() / 2 - len(self.matches[card] & unseen)
            wardrobe = owned.union(self.items[card], *(self.items[c] for c in taken))
            progress = sum(10 if o <= wardrobe else 0.4 * len(o & wardrobe) for o in free)
            return len(taken) + progress + 5 * (taken == table) + self.rng.random() / 10

        legal: list[str] = view["legal"]
        return max(legal, key=value)


def greedy(name: str, seed: int, deck: str = STANDARD_DECK) -> Player:
    if name == "coloretto":
        return ColorettoGreedy(seed)
    return ScarpeGreedy(game.scarpe.deck(deck), seed)


class Greedy:
    """The greedy player of whichever game and deck it is shown: `tools.yardstick:Greedy`."""

    def __init__(self, seed: int = 0) -> None:
        self._player_of = lru_cache(4)(lambda name, deck: greedy(name, seed, deck))

    def choose(self, view: View) -> str:
        return self._player_of(view["game"], view.get("deck")).choose(view)


def duel(
    name: str,
    make_hero: Callable[[int], Player],
    make_rival: Callable[[int], Player],
    players: int,
    games: int,
    first_seed: int = 0,
    **options: object,
) -> tuple[float, float]:
    """The hero's share of wins and its 95% margin. Each deal is played from every seat."""
    shares = []
    for n in range(games):
        hero = n % players
        match = game.new(name, players=players, seed=first_seed + n // players, **options)
        bots = [(make_hero if s == hero else make_rival)(n * players + s) for s in range(players)]
        while (seat := match.to_move) is not None:
            match.play(bots[seat].choose(match.view(seat)))
        scores = match.scores()
        shares.append((scores[hero] == max(scores)) / scores.count(max(scores)))
    share = sum(shares) / games
    return share, 1.96 * (share * (1 - share) / games) ** 0.5
