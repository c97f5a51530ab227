from itertools import combinations

import pytest
from coloraide import Color

from game import coloretto
from game.scarpe import cards
from ui.games.coloretto.art import SWATCHES as COLORETTO_BADGES
from ui.kit import palette


def test_the_palettes_hold_the_games_colours():
    assert tuple(palette.COLORETTO) == coloretto.COLOURS
    assert tuple(palette.SCARPE) == cards.COLOURS


@pytest.mark.parametrize("vision", ["protan", "deutan", "tritan"])
@pytest.mark.parametrize("game", ["COLORETTO", "SCARPE"])
def test_colours_stay_apart_for_colour_blind_players(game, vision):
    seen = {name: Color(s.fill).filter(vision).fit() for name, s in getattr(palette, game).items()}
    distance, a, b = min(
        (seen[a].delta_e(seen[b], method="2000"), a, b) for a, b in combinations(seen, 2)
    )
    print(f"{game} {vision}: {a} and {b} are {distance:.1f} apart")
    assert distance >= 10


@pytest.mark.parametrize(("name", "swatch"), (palette.SWATCHES | COLORETTO_BADGES).items())
def test_ink_is_readable_on_its_fill(name, swatch):
    assert Color(swatch.ink).contrast(swatch.fill) >= 4.5
