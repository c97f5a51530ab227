"""Swapping garments, colours or totals throughout a deck changes its look, and not its play."""

from itertools import combinations

from game.chance import Chance
from game.scarpe.cards import COLOURS, COUNTS, GARMENTS, QUARTERS, Quarter
from game.scarpe.workshop.drafts import Draft

COUNT_SETS = list(combinations(COUNTS, QUARTERS))
TOTALS = sorted({sum(counts) for counts in COUNT_SETS})


def relabelled(draft: Draft, chance: Chance) -> Draft:
    """One of 25 million decks whose cards match, and dress the characters, as this one's do."""
    garments = dict(zip(GARMENTS, chance.shuffled(GARMENTS), strict=True))
    colours = dict(zip(COLOURS, chance.shuffled(COLOURS), strict=True))
    return draft._replace(
        cards=tuple(
            tuple(q and Quarter(garments[q.garment], colours[q.colour], q.copies) for q in card)
            for card in draft.cards
        ),
        outfits=tuple({garments[g]: colours[c] for g, c in o.items()} for o in draft.outfits),
    )
