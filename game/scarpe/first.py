"""Short matches for small children. The cards and the deal are chosen; no rule is bent."""

from string import ascii_letters

from game.chance import Chance
from game.match import checked_seed
from game.scarpe.cards import DECK_SIZE, STANDARD_DECK, deck_named
from game.scarpe.rules import TABLE_CARDS, Scarpe

COUNTING_DECK, LARGEST_SMALL_TOTAL = "conta", 14
LETTERS = ascii_letters
DEALS = (
    "QZhtATlFMGNzEovjWUmVXbsD",
    "xNnaTVmQopuDYRkSWsefZCzG",
    "tobJSfELVqQXABkrlCeYnWZM",
    "cGdslQUueDrfzEkAJqyvixCL",
    "LVqSErYWtnbZIGkiBKQsmMAD",
    "LsrVgYWofaETtQbcCnexzZJG",
    "KqBTkFDVoUEpQmrdJResnfWj",
    "tQXZAmgGyeYfCrLxkpaERijb",
    "osPRpmMtdyFXkcJVqlugZWLA",
)  # fmt: skip
"""A letter for each card. No two share a total without sharing a picture. `tools.first_matches`
found them, for a child who plays at random."""


def first_match(seed: int = 0, players: int = 2) -> Scarpe:
    """Ten turns each for a child in seat 0 and `chick`. Every capture is by a shared picture."""
    deal = Chance("first match", checked_seed(seed)).choice(DEALS)
    return short_match(STANDARD_DECK, [*map(LETTERS.index, deal)], players)


def counting_match(seed: int = 0, players: int = 2) -> Scarpe:
    """The next step, with the cards that are quickest to count."""
    totals = deck_named(COUNTING_DECK).totals
    small = [card for card in range(DECK_SIZE) if totals[card] <= LARGEST_SMALL_TOTAL]
    return short_match(
        COUNTING_DECK, Chance("counting", checked_seed(seed)).shuffled(small), players
    )


def short_match(deck: str, cards: list[int], players: int) -> Scarpe:
    """Cards that can't be shared out equally stay in the box."""
    players = Scarpe.checked_players(players)
    dealt = cards[: len(cards) - (len(cards) - TABLE_CARDS) % players]
    options = Scarpe.checked_options({"hand": "short"})
    return Scarpe(players, options, {"deck": deck, "cards": dealt}, None)
