import itertools

import pytest

import game
from game.chance import Chance


@pytest.fixture(scope="session")
def choices():
    """Positions with a choice to make, from loose play under every option and player count.

    Every other match of Scarpe has a deck of its own: the standard cards, under other ids.
    """
    deck = game.scarpe.deck()
    own_deck = {"deck": game.scarpe.deck_code(deck | {"cards": deck["cards"][::-1]})}

    def choices(name, share):
        rules = game.GAMES[name]
        setups = itertools.product(rules.player_counts, *rules.choices.values())
        for seed, (players, *values) in enumerate(setups):
            options = dict(zip(rules.choices, values, strict=True))
            materials = own_deck if name == "scarpe" and seed % 2 else {}
            match = game.new(name, players, seed, **options, **materials)
            chance = Chance("choices", seed)
            while not match.is_over:
                legal, view = match.legal_moves(), match.view(match.to_move)
                if len(legal) > 1 and (chance.random() < share or len(match.history) < 2):
                    yield match
                wild = chance.random() < 0.3
                match.play(chance.choice(legal) if wild else game.bot("casual").choose(view))

    return choices
