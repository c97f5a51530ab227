"""The figures of docs/deck.md, as Markdown tables, on deals that the search never sees."""

from collections.abc import Iterator
from itertools import product

from game.chance import Chance
from game.scarpe import Scarpe
from game.scarpe.cards import CHARACTERS, DECKS, Deck, deck_named
from tools import yardstick
from tools.deck.faces import random_deck
from tools.deck.markdown import heading, row
from tools.deck.players import GREEDY, RANDOM
from tools.deck.search import DEALS_SEARCHED
from tools.deck.simulator import TURNS, rules_for
from tools.deck.tally import MAX_GAP, Tally, against_greedy, self_play

FRESH = range(DEALS_SEARCHED, 2 * DEALS_SEARCHED)
QUICK_DEALS = FRESH[:100_000]
SLOW_DEALS = FRESH[:4000]
PLAYOUTS = 200
PLAYERS = Scarpe.player_counts
STYLES = {"greedy": GREEDY, "random": RANDOM}


def lines() -> Iterator[str]:
    decks = [*map(deck_named, DECKS), Deck(random_deck(Chance("random deck")))]
    yield from heading("", *DECKS, "a random deck")
    columns = [dict(_figures(deck)) for deck in decks]
    for name in columns[0]:
        yield row(name, *(column[name] for column in columns))

    yield from heading("deck", "players", "wins by seat", "by total", "bare", "gap", "characters")
    for deck, players in product(DECKS, PLAYERS):
        played = on_the_engine(deck, players, SLOW_DEALS)
        shares = _shares(played.seats), f"{played.by_total:.1f}", f"{played.bare_turns:.1f}"
        yield row(deck, players, *shares, played.median_gap, f"{played.characters:.2f}")

    for deck in DECKS:
        yield from heading(deck, "play", *(f"{players} players" for players in PLAYERS))
        for options, (name, style) in product(house_rules(), STYLES.items()):
            tables = (rules_for(deck_named(deck), players, **options) for players in PLAYERS)
            seats = (_shares(self_play(rules, style, QUICK_DEALS).seats) for rules in tables)
            yield row(" ".join(f"`{key}={value}`" for key, value in options.items()), name, *seats)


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


def on_the_engine(deck: str, players: int, deals: range) -> Tally:
    """Greedy self-play without the simulator: the game's own rules, and the yardstick itself."""
    seats, bare_turns, gaps, claims = [0.0] * players, 0, [0] * (MAX_GAP + 1), [0.0] * CHARACTERS
    greedy = yardstick.Greedy(deals.start)
    items, by_total = deck_named(deck).items, []
    for seed in deals:
        match = Scarpe.dealt(players, seed, {"deck": deck})
        while match.to_move is not None:
            view = match.view(match.to_move)
            bare_turns += not view["table"]
            match.play(greedy.choose(view))
        for event in match.history:
            by_total += [items[event["card"]].isdisjoint(items[n]) for n in event["captured"]]
        for seat in match.winners():
            seats[seat] += 100 / len(match.winners()) / len(deals)
        gaps[max(match.scores()) - min(match.scores())] += 1
        for character, owner in enumerate(match.view(0)["characters"]):
            claims[character] += (owner is not None) / len(deals)
    bare = 100 * bare_turns / (TURNS * len(deals))
    return Tally(seats, bare, gaps, claims, 100 * sum(by_total) / len(by_total))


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
    yield "captured by total alone, 2 / 3 / 4 players", _shares([t.by_total for t in greedy])
    yield "median gap in points, 2 players", greedy[0].median_gap
    claimed = " / ".join(f"{played.characters:.2f}" for played in greedy)
    yield "characters claimed per match, 2 / 3 / 4 players", claimed
    yield "each character's part of them, 4 players", _shares(greedy[-1].character_parts)
    skill = [
        against_greedy(rules, PLAYOUTS, SLOW_DEALS[: len(SLOW_DEALS) // rules["players"]])
        for rules in tables
    ]
    yield "searching player's wins against greedy, 2 / 3 / 4 players", _shares(skill)


def _shares(shares: list[float]) -> str:
    return " / ".join(f"{share:.1f}" for share in shares)
