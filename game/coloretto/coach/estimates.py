"""What moves are worth in Coloretto: by the master's search, and at the very end exactly."""

from collections.abc import Sequence
from contextlib import suppress

from game.chance import Chance
from game.coaching import Estimate, Judgement, Result
from game.coloretto.bots.search import glances, move_lines, weigh, win_chances
from game.coloretto.bots.search.hasty import hasty_rivals
from game.coloretto.bots.search.judge import CERTAIN
from game.coloretto.bots.search.layout import POINT_WORTH
from game.coloretto.puzzles import solve
from game.coloretto.view import ColorettoView
from game.exact import TooLong

SHARPNESS = 1.1
HALVING_LOSS = 1.0
NOISE, MISTAKE = 1.5, 3.0
EXACT_POSITIONS = 600
SLIGHT = 0.02
"""Added to every chance before odds are compared, since those of a long shot are mostly noise."""


def judge(view: ColorettoView, chance: Chance) -> Judgement:
    """Nothing is sampled. Rivals who have gone for the points of the moment are taken to go on."""
    from game.coloretto.bots.master import PASSES, nets_for  # a download of its own

    me, hasty, proved = view["seat"], _hasty(view), _proved(view)
    outlooks = weigh(view, PASSES[:-1], hasty, nets_for(hasty))

    def merit(move: str) -> tuple[bool, bool, int]:
        return proved.get(move) == "win", proved.get(move) != "loss", outlooks[move][me]

    def estimate(move: str) -> Estimate:
        chances = [share / CERTAIN for share in outlooks[move][view["players"] :]]
        lead = (outlooks[move][me] / CERTAIN - chances[me]) / POINT_WORTH
        return Estimate(chances, lead, proved.get(move))

    moves = sorted(dict.fromkeys(stand_ins(view).values()), key=merit, reverse=True)
    found = {move: estimate(move) for move in moves}
    return Judgement(_as_if_sound(view, found) if hasty else found, NOISE, MISTAKE, not hasty)


def favourite(view: ColorettoView, moves: Sequence[str]) -> str:
    """The master's last pass, which looks only at moves this close and takes most of his time."""
    from game.coloretto.bots.master import PASSES, nets_for

    hasty = _hasty(view)
    outlooks = weigh(view, PASSES, hasty, nets_for(hasty))
    return max(moves, key=lambda move: outlooks[move][view["seat"]])


def glance(view: ColorettoView, move: str | None) -> tuple[list[float], list[float]]:
    now = win_chances(view)
    return now, glances(view)[move] if move else now


def stand_ins(view: ColorettoView) -> dict[str, str]:
    lines, first = move_lines(view, ()), dict[object, str]()
    return {move: first.setdefault(lines[move], move) for move in view["legal"]}


def depends_on_luck(view: ColorettoView, move: str) -> bool:
    verb, _, row = move.partition(" ")
    return verb == "draw" or (verb == "take" and "golden" in view["rows"][int(row) - 1]["cards"])


def _proved(view: ColorettoView) -> dict[str, Result]:
    """A win holds against any play. A loss is proved only where the rivals can't be at odds."""
    results: dict[str, Result] = {}
    if view["last_round"]:
        playing = view["players"] - sum(row["taken_by"] is not None for row in view["rows"])
        with suppress(TooLong):
            wins = solve(view, view["seat"], 1, EXACT_POSITIONS)
            results = {move: "win" for move in wins if wins[move].is_sure}
            if playing == 1 or view["players"] == 2:
                ties = solve(view, view["seat"], 0, EXACT_POSITIONS)
                results |= {move: "loss" for move in ties if ties[move].chance < 1e-9}
    return results


def _hasty(view: ColorettoView) -> tuple[int, ...]:
    from game.coloretto.bots.master import PROOF_OF_HASTE

    return hasty_rivals(view, PROOF_OF_HASTE)


def _as_if_sound(view: ColorettoView, moves: dict[str, Estimate]) -> dict[str, Estimate]:
    """Only a master reaps what haste offers, so the best move gets the chances of good play by all.

    The other moves keep their odds against it.
    """
    best = next(iter(moves.values())).chances
    scales = [sound / (own + SLIGHT) for sound, own in zip(win_chances(view), best, strict=True)]

    def rescaled(estimate: Estimate) -> Estimate:
        odds = [(own + SLIGHT) * scale for own, scale in zip(estimate.chances, scales, strict=True)]
        return estimate._replace(chances=[own / sum(odds) for own in odds])

    return {move: rescaled(estimate) for move, estimate in moves.items()}
