import pytest

from game.chance import Chance
from game.scarpe import COLOURS, GARMENTS, deck
from game.scarpe.limits import broken_limits


@pytest.fixture(scope="session")
def drawn_deck():
    """A legal deck drawn at random, in which nearly every card matches several others."""

    def draw(seed):
        chance = Chance("drawn deck", seed)

        def card():
            traits = (chance.shuffled(values)[:4] for values in (GARMENTS, COLOURS, range(1, 8)))
            return [
                {"garment": g, "colour": c, "count": n} for g, c, n in zip(*traits, strict=True)
            ]

        while broken_limits(data := deck() | {"cards": [card() for _ in range(52)]}):
            pass
        return data

    return draw
