"""Favouring the imagined deals on which the rivals' moves so far make sense.

The match is played again on each deal. Where a rival would have held a card that the maxims like
better than the one it played, the deal is doubted, and the more the larger the gap.
"""

from itertools import accumulate
from operator import itemgetter

from game.chance import Chance
from game.scarpe.bots.master.maxims import MaximPlayout, Maxims
from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.deals import Deals
from game.scarpe.bots.search.knowledge import Knowledge, Place, tables_faced
from game.scarpe.bots.search.lanes import Row, anywhere, at_least, count, highest, weighted_sum
from game.scarpe.bots.search.playout import ForcedMoves
from game.scarpe.cards import CHARACTERS, DECK_SIZE
from game.scarpe.rules import TABLE_CARDS
from game.scarpe.view import ScarpeView, in_play

GAPS = (-7, 1, 7, 13, 19)
"""A move earns a doubt for each of these by which the best other card outweighs it."""
TRUST = (4, 5)
"""The fraction of a deal's odds that a doubt leaves. Rivals have their own ideas, so it is mild."""


def doubts_by_lane(knowledge: Knowledge, deals: Deals, lanes: int, maxims: Maxims) -> list[int]:
    view, everywhere = knowledge.view, (1 << lanes) - 1
    played = {event["card"]: {Place(event["seat"], 0): everywhere} for event in view["history"]}
    batch = MatchBatch(Knowledge(_at_the_start(view)), deals | played, everywhere)
    replay, doubts = MaximPlayout(batch, [0] * DECK_SIZE, Chance(), maxims), []
    for event in view["history"]:
        kind = knowledge.kinds.of[event["card"]]
        if event["seat"] != view["seat"]:
            doubts += _doubts(replay, kind)
        replay.step((), ForcedMoves({kind: everywhere}, {}))
    digits = [f"{digit:0{lanes}b}" for digit in reversed(count(doubts) or [0])]
    return [int("".join(number), 2) for number in zip(*digits, strict=True)][::-1]


def redrawn(deals: Deals, doubts: list[int], wanted: int) -> Deals:
    """So many lanes, picked at even steps through the odds, so that a likely deal comes often."""
    least, most = min(doubts), max(doubts)
    odds = {d: TRUST[0] ** (d - least) * TRUST[1] ** (most - d) for d in set(doubts)}
    total, lanes = sum(odds[doubt] for doubt in doubts), list[int]()
    for lane, reached in enumerate(accumulate(odds[doubt] for doubt in doubts)):
        lanes += [-1 - lane] * (reached * wanted // total - len(lanes))
    pick = itemgetter(*lanes)
    return {
        card: {p: int("".join(pick(f"{at:0{len(doubts)}b}")), 2) for p, at in places.items()}
        for card, places in deals.items()
    }


def _doubts(replay: MaximPlayout, kind: int) -> Row:
    signs, everywhere = replay.signs(), replay.batch.everywhere
    others = [0 if other == kind else lanes for other, lanes in signs.legal.items()]
    if not anywhere(others):
        return []
    weights, played = weighted_sum(replay.terms(signs)), signs.kinds.index(kind)
    best, terms = highest(weights, others, everywhere), []
    for place, digit in enumerate(weights):
        theirs = anywhere(lanes & fact for lanes, fact in zip(best, digit, strict=True))
        terms += [(1 << place, [theirs]), (1 << place, [everywhere ^ digit[played]])]
    gap, no_gap = weighted_sum(terms), (1 << len(weights)) - 1
    return [at_least(gap, no_gap + least, [anywhere(others)])[0] for least in GAPS]


def _at_the_start(view: ScarpeView) -> ScarpeView:
    own = [event["card"] for event in view["history"] if event["seat"] == view["seat"]]
    start, players = view.copy(), view["players"]
    start["table"] = next((table for _, table in tables_faced(view)), view["table"])
    start["hand"], start["history"], start["to_move"] = view["hand"] + own, [], 0
    start["piles"], start["scores"] = [[] for _ in range(players)], [0] * players
    start["cards_left"], start["characters"] = (
        [(len(in_play(view)) - TABLE_CARDS) // players] * players,
        [None] * CHARACTERS,
    )
    return start
