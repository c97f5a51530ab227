"""The code of each lesson, and the rival that it beats. The first of a game is where one starts."""

from typing import NamedTuple


class Solution(NamedTuple):
    beats: str
    """Empty if it beats nobody."""
    code: str


RANDOM = """\
import random


class MyBot:
    def choose(self, view):
        moves = view["legal"]
        move = random.choice(moves)
        print("I could", moves)
        print("I chose", move)
        return move
"""

_WORTH = """\
from game.coloretto.scoring import gain


def worth(view, seat, cards):
    held = view["collections"][seat]
    return gain(held, cards, view["options"]["table"], view["colours"])


"""
_ROWS = """\
class MyBot:
    def choose(self, view):
        legal, me = view["legal"], view["seat"]

        def cards(move):
            return view["rows"][int(move[-1]) - 1]["cards"]

"""
_TAKING = """\
        def appeal(move):
            return worth(view, me, cards(move))

"""
_DENYING = """\
        def appeal(move):
            spoils = 0 if alone else worth(view, me - 1, cards(move))
            return worth(view, me, cards(move)) + spoils / 2

"""
_DECIDING = """\
        takes = [move for move in legal if move.startswith("take")]
        if takes and ("draw" not in legal or max(map(appeal, takes)) >= 2):
            return max(takes, key=appeal)
        return "draw" if "draw" in legal else legal[0]
"""
_OFFER = """\
        def offer(seat, move):
            rows = [row["cards"] for row in view["rows"] if row["taken_by"] is None]
            rows.remove(cards(move))
            return max(worth(view, seat, row) for row in rows + [cards(move) + [view["drawn"]]])

"""
_PLACING = """\
        if view["drawn"]:
            return max(legal, key=lambda move: offer(me, move))

"""
_SPOILING = """\
        alone = any(row["taken_by"] is not None for row in view["rows"])
        if view["drawn"] and alone:
            return max(legal, key=lambda move: offer(me, move))
        if view["drawn"]:
            return max(legal, key=lambda move: offer(me, move) - 2 * offer(me - 1, move))

"""
_WAITING = """\
        def outlook(seat, card):
            rows = [row for row in view["rows"] if row["taken_by"] is None]
            more = [row["cards"] + [card] for row in rows if len(row["cards"]) < row["capacity"]]
            return max(worth(view, seat, row) for row in more + [row["cards"] for row in rows])

        if alone and "draw" in legal:
            pile = view["pile"]
            now = max(worth(view, me, row["cards"]) for row in view["rows"])
            later = sum(outlook(me, card) * pile[card] for card in pile) / sum(pile.values())
            if later > now + 0.3:
                return "draw"

"""

_CARDS = """\
from game.scarpe.cards import deck_named


class MyBot:
    def choose(self, view):
        deck = deck_named(view["deck"])

        def merit(move):
            card = int(move.split()[1])
            taken = [other for other in view["table"] if other in deck.matches[card]]
            points = len(taken) + 1 if taken else 0
"""
_BEST = """\
            return points

        return max(view["legal"], key=merit)
"""
_DRESSING = """\
            pile = view["piles"][view["seat"]]
            new = deck.wardrobe(taken + [card] * bool(taken)) - deck.wardrobe(pile)
            for outfit, owner in zip(deck.outfits, view["characters"]):
                if owner is None:
                    points += len(new & set(outfit)) / 2
"""
_SAFETY = """\
            seen = view["hand"] + view["table"] + sum(view["piles"], [])
            unseen = set(range(52)) - set(seen)
            left = set(view["table"]) - set(taken) if taken else {card, *view["table"]}
            haul = max([len(deck.matches[other] & left) for other in unseen], default=0)
            if haul:
                points -= 2 * (haul + 1)
"""
_KEEPING = """\
            mine = set(view["hand"]) - {card}
            points -= 0.3 * len(deck.matches[card] & unseen)
            points += 0.5 * sum(bool(deck.matches[other] & left) for other in mine)
"""
_IMAGINING = """\
from game.chance import Chance
from game.scarpe.bots.search import line_chances


class MyBot:
    def choose(self, view):
        lines = [[move] for move in view["legal"]]
        found = line_chances(view, Chance("my bot"), lines, effort=1000)
        chances = [seats[view["seat"]].chance for seats in found]
        print("My chance is", round(100 * max(chances)), "in 100")
        return view["legal"][chances.index(max(chances))]
"""

SOLUTIONS = {
    "coloretto": (
        Solution("", RANDOM),
        Solution("pig", _WORTH + _ROWS + _TAKING + _DECIDING),
        Solution("monkey", _WORTH + _ROWS + _OFFER + _PLACING + _TAKING + _DECIDING),
        Solution("tortoise", _WORTH + _ROWS + _OFFER + _SPOILING + _TAKING + _DECIDING),
        Solution("raccoon", _WORTH + _ROWS + _OFFER + _SPOILING + _WAITING + _DENYING + _DECIDING),
    ),
    "scarpe": (
        Solution("", RANDOM),
        Solution("chick", _CARDS + _BEST),
        Solution("frog", _CARDS + _SAFETY + _BEST),
        Solution("monkey", _CARDS + _SAFETY + _KEEPING + _DRESSING + _BEST),
        Solution("raccoon", _IMAGINING),
    ),
}
