"""What a rival's choices hint about its hand. The hints are never taken as proof."""

from collections.abc import Iterator, Mapping

from game.scarpe.bots.search.knowledge import Knowledge, Place, tables_faced
from game.scarpe.view import in_play

UNITS = 8
"""A weight of this many halves the odds."""
MOST_DOUBT = 3
"""No place gets less than an eighth of the odds of the likeliest, however a rival has played."""

TELLS = (
    "same_kind",
    "matches_laid",
    "as_safe",
    "safer",
    "much_safer",
    "far_safer",
    "sweeps_instead",
    "takes_more",
    "takes_fewer",
    "dresses_better",
    "dresses_as_well",
    "dresses_worse",
)
"""How an unseen card compares with the one that a rival laid, or captured with."""


def doubts(knowledge: Knowledge, weights: Mapping[str, int]) -> dict[int, dict[Place, int]]:
    """For each card and each of its places, how many times to halve the odds that it is there."""
    evidence = {card: dict.fromkeys(places, 0) for card, places in knowledge.places.items()}
    for card, (seat, turns), tell in tells(knowledge) if weights else ():
        for place in evidence[card]:
            if place.seat == seat and place.turns <= turns:
                evidence[card][place] += weights[tell]
    for places in evidence.values():
        least = min(places.values())
        for place, weight in places.items():
            places[place] = min(MOST_DOUBT, (weight - least + UNITS // 2) // UNITS)
    return evidence


def tells(knowledge: Knowledge) -> Iterator[tuple[int, Place, str]]:
    """An unseen card, the rival and turn that it bears on, and one of `TELLS`."""
    view, deck, kind_of = knowledge.view, knowledge.deck, knowledge.kinds.of
    worn = {item for outfit in deck.outfits for item in outfit}
    wanted = [set(worn) for _ in range(view["players"])]
    unplayed = in_play(view)

    def haul(card: int, taken: frozenset[int], seat: int) -> tuple[int, int]:
        return len(taken), len(wanted[seat] & deck.wardrobe([card, *taken]))

    for number, (event, table) in enumerate(tables_faced(view)):
        turns, seat = divmod(number, view["players"])
        played, captured = event["card"], frozenset(event["captured"])
        unplayed.difference_update(table, [played])
        when, cards = Place(seat, turns), knowledge.unseen if seat != view["seat"] else []
        if not captured:
            risk = len(deck.matches[played] & unplayed)
            for card in cards:
                if kind_of[card] == kind_of[played]:
                    yield card, when, "same_kind"
                elif card in deck.matches[played]:
                    yield card, when, "matches_laid"
                elif (safer := risk - len(deck.matches[card] & unplayed)) >= 0:
                    yield card, when, ("as_safe", "safer", "much_safer", "far_safer")[min(3, safer)]
            continue
        chosen = haul(played, captured, seat)
        for card in cards if view["options"]["capture"] == "all" else []:
            if taken := deck.matches[card].intersection(table):
                yield card, when, _compared(haul(card, taken, seat), chosen, len(table))
        wanted[seat] -= deck.wardrobe([played, *captured])
        for character in event["claimed"]:
            wanted = [items.difference(deck.outfits[character]) for items in wanted]


def _compared(haul: tuple[int, int], chosen: tuple[int, int], table: int) -> str:
    if haul[0] > chosen[0]:
        return "sweeps_instead" if haul[0] == table else "takes_more"
    if haul[0] < chosen[0]:
        return "takes_fewer"
    if haul[1] == chosen[1]:
        return "dresses_as_well"
    return "dresses_better" if haul[1] > chosen[1] else "dresses_worse"
