"""Every reason is true, as found by playing the move on the real engine, with the real hands."""

from itertools import chain
from types import SimpleNamespace

import game
from game import coach
from game.scarpe.coach import arguments
from ui.games.scarpe.coach_words import REASONS

SOLVABLE = 6


def after(match, move):
    later = match.copy()
    later.play(move)
    return later


def takers(match, cards, table):
    return sum(any(other in match.deck.matches[card] for other in table) for card in cards)


def worn(match, seat, character):
    return len(match.deck.wardrobe(match.piles[seat]) & set(match.deck.outfits[character]))


def must_win(match, seat):
    if match.is_over:
        return match.winners() == [seat]
    outcomes = (must_win(after(match, move), seat) for move in match.legal_moves())
    return any(outcomes) if match.to_move == seat else all(outcomes)


def is_true(now, then, instead, fact):
    """`now` is the match before the move, `then` after it, and `instead` after other moves."""
    me, event = now.to_move, then.history[-1]
    hand = now.view(me)["hand"]
    unseen = set(range(52)).difference(hand, now.table, *now.piles)
    kept, card = set(hand) - {event["card"]}, [event["card"]]
    assert getattr(fact, "unseen", len(unseen)) == len(unseen)

    def next_hand():
        assert fact.rival == then.to_move
        return then.view(fact.rival)["hand"]

    def risks():
        return [takers(now, unseen, [other.history[-1]["card"]]) for other in instead]

    match fact.kind:
        case "forces_win":
            return must_win(then, me)
        case "claims":
            return fact.character in event["claimed"]
        case "dresses":
            items = worn(now, me, fact.character) + len(
                now.deck.wardrobe(card + event["captured"])
                & set(now.deck.outfits[fact.character]) - now.deck.wardrobe(now.piles[me])
            )
            unclaimed = now.characters[fact.character] is None
            return unclaimed and worn(now, me, fact.character) < fact.items == items < 7
        case "takes_more":
            most = max(len(other.history[-1]["captured"]) for other in instead)
            return len(event["captured"]) == fact.count > fact.otherwise == most
        case "sweeps":
            return not then.table and fact.rival == then.to_move
        case "no_reply":
            return then.table and not takers(now, next_hand(), then.table)
        case "few_replies":
            fewest = min(takers(now, unseen, other.table) for other in instead)
            return takers(now, unseen, then.table) == fact.count < fact.otherwise == fewest
        case "sheds":
            return fact.count == takers(now, unseen, card) > min(risks())
        case "follows_up":
            return fact.count == takers(now, kept, then.table) > 0
        case "unmatched":
            return not takers(now, unseen, card)
        case "mine_alone":
            return not takers(now, unseen, card) and takers(now, kept, card)
        case "out_of_reach":
            return not takers(now, next_hand(), card)
        case "safest":
            lowest = fact.count == takers(now, unseen, card) <= min(risks())
            return lowest and fact.count < fact.otherwise == max(risks())
        case "bait":
            return takers(now, kept, card) == fact.own > fact.count == takers(now, unseen, card)
        case "has_partner":
            return fact.own == takers(now, kept, card) > 0
        case "denies":
            item, deck = tuple(fact.item), now.deck
            return (
                fact.rival != me
                and now.characters[fact.character] is None
                and fact.items == worn(now, fact.rival, fact.character)
                and item in set(deck.outfits[fact.character]) - deck.wardrobe(now.piles[fact.rival])
                and item not in deck.wardrobe(then.table)
            )


def one_move_sweeps():
    """Too rare to count on meeting: the first move clears the table and the last doesn't."""
    for seed in range(100):
        match = game.new("scarpe", 4, seed)
        while not match.is_over:
            first, last = (after(match, match.legal_moves()[end]) for end in (0, -1))
            if last.table and not first.table:
                return match
            match = last
    raise AssertionError("No match has such a move.")


def test_whatever_is_said_for_any_move_is_true(choices):
    said = set()
    for match in chain(choices("scarpe", share=0.7), [one_move_sweeps()]):
        view = match.view(match.to_move)
        later = {move: after(match, move) for move in view["legal"][:2] + view["legal"][-2:]}
        for move, then in later.items():
            others = [other for other in later if other != move]
            for instead in (others, others[-1:]):
                found = [argument.reason for argument in arguments(view, move, instead)]
                for reason in found:
                    fact = SimpleNamespace(**reason)
                    assert is_true(match, then, [later[m] for m in instead], fact), (move, reason)
                    said.add(fact.kind)
    assert said == REASONS.keys() - {"forces_win"}  # which is the analysis's to say


def test_no_win_is_promised_while_cards_are_hidden():
    match = game.new("scarpe", players=3, seed=1)
    while not match.is_over:
        move = match.legal_moves()[0]
        view = match.view(match.to_move)
        if 2 < sum(view["cards_left"]) < 12:
            assert not any(value["result"] for value in coach.values(view).values())
        match.play(move)
