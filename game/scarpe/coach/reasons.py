"""What can truly be said for a move in Scarpe. Odds are quoted only where they favour it.

A weight is roughly the cards by which that fact favours the move over the others.
"""

from collections.abc import Iterator, Sequence

from game.coaching import Argument, Reason, argument
from game.scarpe.cards import GARMENTS, Item
from game.scarpe.coach.position import Position
from game.scarpe.rules import CHARACTER_POINTS, cards_in
from game.scarpe.view import ScarpeView

CLOSE = 3
"""A player who lacks this many of a character's items, or fewer, is worth stopping."""
IN_PLAIN_SIGHT = ("takes_more", "sweeps", "follows_up", "has_partner")
"""The kinds of reason that follow from the hand and the table alone."""


def arguments(view: ScarpeView, move: str, others: Sequence[str]) -> list[Argument]:
    position = Position(view)
    own = _for_capturing if position.taken(move) else _for_laying
    return [*own(position, move, others), *_against_rivals(position, move, others)]


def needs_memory(reason: Reason) -> bool:
    return reason["kind"] not in IN_PLAIN_SIGHT


def _for_capturing(position: Position, move: str, others: Sequence[str]) -> Iterator[Argument]:
    count, counts = len(position.taken(move)), [len(position.taken(other)) for other in others]
    if count > max(counts):
        yield argument(count - max(counts) + 0.5, "takes_more", count=count, otherwise=max(counts))

    for character, missing in position.needs(position.me).items():
        gained = len(missing & position.won(move))
        rest = [len(missing & position.won(other)) for other in others]
        if gained == len(missing) > min(rest):
            yield argument(CHARACTER_POINTS, "claims", character=character)
        elif gained > min(rest):
            items = len(GARMENTS) - len(missing) + gained
            weight = (0.3 + max(gained - max(rest), 0)) * items / 3
            yield argument(weight, "dresses", character=character, items=items)

    if position.next is not None:
        yield from _leaves_little(position, move, others)
        yield from _spends_the_right_card(position, move, others)


def _leaves_little(position: Position, move: str, others: Sequence[str]) -> Iterator[Argument]:
    def replies(chosen: str, among: set[int]) -> int:
        return len(position.matching(position.left(chosen), among))

    open_to_reply = [replies(other, position.next_may_hold) > 0 for other in others]
    weight = 0.2 + 4 * sum(open_to_reply) / len(others)
    if not position.left(move):
        if any(map(position.left, others)):
            yield argument(weight, "sweeps", rival=position.next)
    elif any(open_to_reply) and not replies(move, position.next_may_hold):
        yield argument(weight, "no_reply", rival=position.next)
    count, unseen = replies(move, position.unseen), len(position.unseen)
    fewest = min(replies(other, position.unseen) for other in others)
    if 0 < count < fewest:
        weight = 3 * (fewest - count) / fewest
        yield argument(weight, "few_replies", count=count, unseen=unseen, otherwise=fewest)


def _spends_the_right_card(
    position: Position, move: str, others: Sequence[str]
) -> Iterator[Argument]:
    def risk(chosen: str) -> int:
        return len(position.deck.matches[cards_in(chosen)[0]] & position.unseen)

    if position.view["cards_left"][position.me] > 1:
        margin = risk(move) - min(map(risk, others))
        if margin > 0:
            weight = min(0.25 * margin, 1)
            yield argument(weight, "sheds", count=risk(move), unseen=len(position.unseen))
    follow_ups = _follow_ups(position, move)
    if follow_ups > min(_follow_ups(position, other) for other in others):
        yield argument(0.5, "follows_up", count=follow_ups)


def _follow_ups(position: Position, move: str) -> int:
    """How many of the cards that stay in hand match the table that the move leaves."""
    kept = set(position.view["hand"]) - {cards_in(move)[0]}
    return len(position.matching(position.left(move), kept))


def _for_laying(position: Position, move: str, others: Sequence[str]) -> Iterator[Argument]:
    def takers(chosen: str, among: set[int]) -> int:
        return len(position.deck.matches[cards_in(chosen)[0]] & among)

    hand, within_reach = set(position.view["hand"]), position.next_may_hold
    count, own = takers(move, position.unseen), takers(move, hand)
    rest = [takers(other, position.unseen) for other in others]
    partners = own - min(takers(other, hand) for other in others)
    if partners > 0:
        yield argument(0.1 + 0.6 * partners, "has_partner", own=own)
    if not count:
        if max(rest):
            yield argument(5, "mine_alone" if own else "unmatched")
        return
    odds = {"count": count, "unseen": len(position.unseen)}
    if count <= min(rest) and count < max(rest):
        yield argument(1 + (min(rest) - count) / 2, "safest", **odds, otherwise=max(rest))
    if not takers(move, within_reach) and any(takers(other, within_reach) for other in others):
        yield argument(4, "out_of_reach", rival=position.next)
    if partners > 0 and own > count:
        yield argument(0.2 + 0.6 * partners, "bait", **odds, own=own)


def _against_rivals(position: Position, move: str, others: Sequence[str]) -> Iterator[Argument]:
    """Items that a rival is short of, and that another move would leave open to capture."""
    view, deck = position.view, position.deck

    def exposed(chosen: str) -> set[Item]:
        return deck.wardrobe(position.matching(position.unseen, position.left(chosen)))

    left = deck.wardrobe(position.left(move))
    spared = [exposed(other) - left for other in others]
    for rival in range(view["players"]):
        if rival == position.me or not view["cards_left"][rival]:
            continue
        for character, missing in position.needs(rival).items():
            for item in sorted(missing) if len(missing) <= CLOSE else ():
                if share := sum(item in items for items in spared) / len(others):
                    facts = {"rival": rival, "character": character, "item": list(item)}
                    weight = 5 * share / len(missing)
                    yield argument(weight, "denies", **facts, items=len(GARMENTS) - len(missing))
