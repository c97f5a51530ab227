"""From outcomes to win shares, intervals and ratings, as data and as a table."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from openskill.models import PlackettLuce

from game.tournament import Tournament, interval
from settecolori.arena.referee import Outcome

Results = dict[str, Any]


def results(tournament: Tournament, outcomes: Sequence[Outcome]) -> Results:
    rated = ratings(tournament.bots, outcomes)
    bots = [_figures(bot, outcomes) | {"rating": rated[bot]} for bot in tournament.bots]
    return {
        "game": tournament.game,
        "players": tournament.players,
        "options": tournament.options,
        "seed": tournament.seeds[0],
        "deals": len(tournament.seeds),
        "matches": len(outcomes),
        "bots": sorted(bots, key=lambda bot: -bot["win_share"]),
        "seat_win_shares": [
            fmean(outcome.wins[seat] for outcome in outcomes) for seat in range(tournament.players)
        ],
    }


def _figures(bot: str, outcomes: Sequence[Outcome]) -> Results:
    sittings = [(o, seat) for o in outcomes for seat, name in enumerate(o.bots) if name == bot]
    matches = sum(bot in outcome.bots for outcome in outcomes)
    wins: defaultdict[int, float] = defaultdict(float)
    for outcome, seat in sittings:
        wins[outcome.seed] += outcome.wins[seat]
    low, high = interval([won * len(wins) / matches for won in wins.values()], matches)
    seats = len(sittings) / matches
    if seats == len(outcomes[0].bots):  # against itself it wins every match
        low = high = 1
    decisions = sum(outcome.decisions[seat] for outcome, seat in sittings)
    return {
        "name": bot,
        "matches": matches,
        "win_share": sum(wins.values()) / len(sittings),
        "interval": [low / seats, high / seats],
        "mean_score": fmean(outcome.scores[seat] for outcome, seat in sittings),
        "seconds_per_move": sum(o.seconds[seat] for o, seat in sittings) / max(decisions, 1),
        "longest_move_seconds": max(outcome.longest[seat] for outcome, seat in sittings),
    }


def ratings(bots: Sequence[str], outcomes: Sequence[Outcome]) -> dict[str, dict[str, float]]:
    """A bot in several seats of a match gets the mean of their updates."""
    model = PlackettLuce(tau=0)  # a bot's skill doesn't drift
    rated = {bot: {"mu": model.mu, "sigma": model.sigma} for bot in bots}
    for outcome in outcomes:
        before = [[model.rating(rated[bot]["mu"], rated[bot]["sigma"])] for bot in outcome.bots]
        after = model.rate(before, ranks=[-float(score) for score in outcome.scores])
        for bot in set(outcome.bots):
            own = [team[0] for team, name in zip(after, outcome.bots, strict=True) if name == bot]
            rated[bot] = {"mu": fmean(r.mu for r in own), "sigma": fmean(r.sigma for r in own)}
    return rated


def as_text(results: Results) -> str:
    rows = [("bot", "wins", "95% interval", "rating", "score", "ms a move", "longest")]
    rows += [
        (
            bot["name"],
            f"{bot['win_share']:.1%}",
            "{:.1%} to {:.1%}".format(*bot["interval"]),
            "{mu:.1f} ± {sigma:.1f}".format(**bot["rating"]),
            f"{bot['mean_score']:.1f}",
            f"{bot['seconds_per_move'] * 1000:.2f}",
            f"{bot['longest_move_seconds'] * 1000:.0f}",
        )
        for bot in results["bots"]
    ]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    table = ("  ".join([name.ljust(first), *map(str.rjust, row, widths)]) for name, *row in rows)
    options = " ".join(f"{name}={value}".lower() for name, value in results["options"].items())
    seats = ", ".join(f"{share:.1%}" for share in results["seat_win_shares"])
    return "\n".join(
        [
            f"{results['game']}, {results['players']} players, {options}",
            f"{results['matches']} matches, dealt from seed {results['seed']} on",
            "",
            *table,
            "",
            f"An equal player wins {1 / results['players']:.1%}. Wins by seat: {seats}.",
        ]
    )
