"""The figures of docs/deck.md, as Markdown tables, on deals that the search never sees."""

from collections.abc import Iterator
from itertools import product

import game
from game.chance import Chance
from game.scarpe import Scarpe
from game.scarpe.cards import CHARACTERS, Deck, deck_named
from tools import yardstick
from tools.deck.faces import random_deck
from tools.deck.players import GREEDY, RANDOM
from tools.deck.search import DEALS_SEARCHED
from tools.deck.simulator import TURNS, rules_for
from tools.deck.tally import MAX_GAP, Tally, against_greedy, self_play

FRESH = range(DEALS_SEARCHED, 2 * DEALS_SEARCHED)
QUICK_DEALS = FRESH[:100_000]
SLOW_DEALS = FRESH[:4000]
PLAYOUTS = 200
PLAYERS = Scarpe.player_counts


def lines() -> Iterator[str]:
    decks = [deck_named(), Deck(random_deck(Chance("random deck")))]
    yield from _heading("", "arcobaleno", "a random deck")
    columns = [dict(_figures(deck)) for deck in decks]
    for name in columns[0]:
        yield _row(name, *(column[name] for column in columns))

    yield from _heading("greedy, on the engine", "wins by seat", "bare", "gap", "characters")
    for players in PLAYERS:
        played = on_the_engine(players, SLOW_DEALS)
        figures = f"{played.bare_turns:.1f}%", played.median_gap, f"{played.characters:.2f}"
        yield _row(f"{players} players", _shares(played.seats), *figures)

    yield from _heading("house rules", "play", *(f"{players} players" for players in PLAYERS))
    for options in house_rules():
        for name, style in (("greedy", GREEDY), ("random", RANDOM)):
            tables = (rules_for(decks[0], players, **options) for players in PLAYERS)
            seats = (_shares(self_play(rules, style, QUICK_DEALS).seats) for rules in tables)
            yield _row(" ".join(f"`{key}={value}`" for key, value in options.items()), name, *seats)


def house_rules() -> list[dict[str, str | bool]]:
    """Every way to depart from the default options, single departures first."""
    defaults = Scarpe.checked_options({})
    departures = [
        {
            name: value
            for name, value in zip(defaults, values, strict=True)
            if value != defaults[name]
        }
        for values in product(*Scarpe.choices.values())
    ]
    return sorted(filter(None, reversed(departures)), key=len)


def on_the_engine(players: int, deals: range) -> Tally:
    """Greedy self-play without the simulator: the game's own rules, and the yardstick itself."""
    seats, bare_turns, gaps, claims = [0.0] * players, 0, [0] * (MAX_GAP + 1), [0.0] * CHARACTERS
    greedy = yardstick.greedy("scarpe", deals.start)
    for seed in deals:
        match = game.new("scarpe", players, seed)
        while match.to_move is not None:
            view = match.view(match.to_move)
            bare_turns += not view["table"]
            match.play(greedy.choose(view))
        for seat in match.winners():
            seats[seat] += 100 / len(match.winners()) / len(deals)
        gaps[max(match.scores()) - min(match.scores())] += 1
        for character, owner in enumerate(match.view(0)["characters"]):
            claims[character] += (owner is not None) / len(deals)
    return Tally(seats, 100 * bare_turns / (TURNS * len(deals)), gaps, claims)


def _figures(deck: Deck) -> Iterator[tuple[str, object]]:
    tables = [rules_for(deck, players) for players in PLAYERS]
    greedy = [self_play(rules, GREEDY, QUICK_DEALS) for rules in tables]
    by_play = {
        "greedy": greedy,
        "random": [self_play(rules, RANDOM, QUICK_DEALS) for rules in tables],
        "searching": [self_play(rules, PLAYOUTS, SLOW_DEALS) for rules in tables],
    }
    yield "cards that a card matches", f"{sum(map(len, deck.matches)) / len(deck.cards):.1f}"
    for name, tallies in by_play.items():
        for played in tallies:
            yield f"wins by seat, {len(played.seats)} {name} players", _shares(played.seats)
    yield "turns facing a bare table, 2 / 3 / 4 players", _shares([t.bare_turns for t in greedy])
    yield "median gap in points, 2 players", greedy[0].median_gap
    yield "characters claimed per match, 4 players", f"{greedy[-1].characters:.2f}"
    yield "each character's part of them", _shares(greedy[-1].character_parts)
    skill = [
        against_greedy(rules, PLAYOUTS, SLOW_DEALS[: len(SLOW_DEALS) // rules["players"]])
        for rules in tables
    ]
    yield "searching player's wins against greedy, 2 / 3 / 4 players", _shares(skill)


def _shares(shares: list[float]) -> str:
    return " / ".join(f"{share:.1f}" for share in shares)


def _heading(*names: str) -> list[str]:
    return ["", _row(*names), "|---" * len(names) + "|"]


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"
