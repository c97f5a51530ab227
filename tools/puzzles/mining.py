"""Playing matches, and keeping a varied collection of the puzzles that come up in them."""

from collections import Counter
from collections.abc import Iterable
from statistics import mode
from typing import Any

import game
from game import Match, View
from game.chance import Chance
from game.exact import TooLong
from game.puzzles.endings import solve
from game.puzzles.puzzle import Puzzle
from tools.puzzles import coloretto, proofs, scarpe
from tools.puzzles.mined_game import MinedGame
from tools.yardstick import Greedy

MINED_GAMES: dict[str, MinedGame[Any]] = {"coloretto": coloretto, "scarpe": scarpe}
FIRST_SEED = 9_000_000
"""No weights were trained on these deals."""
FIRST_PLACES = 6
"""A *group* holds one theme's endings, or its other puzzles. It starts with so many places, and
gains more as matches go by, so that common themes leave room for rare ones."""
OBVIOUS_SHARE = 0.4
"""The most of a group's places, and of a collection, that the greedy player may find."""
KIND_SHARE = 0.7
"""The most of a collection that may be endings, or not endings."""
GREEDY_SEEDS = range(5)
SHORT_ENDING = 40
"""An ending with more positions than this takes some thinking through."""
WIDE_GAP = 15
"""Points of chance by which an answer is plain to feel."""
MANY_CHOICES = 4


class Miner:
    """Adds to a collection until it has `size` puzzles."""

    def __init__(self, name: str, size: int, puzzles: Iterable[Puzzle] = ()) -> None:
        self.name, self.size, self.puzzles = name, size, list(puzzles)
        self._mined = MINED_GAMES[name]
        self._obvious: Counter[tuple[bool, str]] = Counter(
            (p.ending, p.theme) for p in self.puzzles if is_obvious(_view(p.match()), p.best)
        )

    def search(self, seed: int) -> None:
        """Play the match with this seed, and keep at most one of its positions."""
        endings, others = self._positions(seed)
        for ending, matches in ((True, endings), (False, others)):
            if sum(p.ending == ending for p in self.puzzles) < KIND_SHARE * self.size:
                for match in matches:
                    if self._keep(match, seed, ending):
                        return

    def _positions(self, seed: int) -> tuple[list[Match], list[Match]]:
        mined, chance = self._mined, Chance("puzzles", self.name, seed)
        players, options = mined.SET_UPS[seed % len(mined.SET_UPS)]
        bots = [game.bot(chance.choice(mined.LEVELS), seed) for _ in range(players)]
        match = game.new(self.name, players, seed, **options)
        endings, others = [], []
        while not match.is_over:
            view = _view(match)
            if mined.is_ending(view):
                endings.append(match.copy())
            elif mined.is_open(view):
                others.append(match.copy())
            match.play(bots[view["seat"]].choose(view))
        return endings, chance.shuffled(others)

    def _keep(self, match: Match, seed: int, ending: bool) -> bool:
        mined, view = self._mined, _view(match)
        choices = mined.choices(view)
        if len(choices) < 2:
            return False
        chances = (proofs.solved if ending else proofs.glanced)(mined, view)
        if not chances:
            return False
        best, runner_up, *_ = sorted(choices, key=lambda alike: -chances[alike[0]])
        obvious = is_obvious(view, best)
        tempting = runner_up[0] if obvious else mode(greedy_moves(view))
        reason = next(mined.reasons(match, best[0], tempting, ending), None)
        if not reason or 2 * len(best) > len(chances):
            return False
        group = ending, reason["theme"]
        if not self._has_room(group, obvious, seed):
            return False
        final = chances if ending else proofs.judged(mined, view, best)
        if not final:
            return False
        shown = {move: round(100 * final[move]) for move in view["legal"]}
        puzzle = Puzzle(
            id=f"{self.name[0]}{len(self.puzzles) + 1}",
            game=self.name,
            players=match.players,
            seed=seed,
            options={k: v for k, v in match.options.items() if v != match.choices[k][0]},
            moves=",".join(match.moves),
            best=best,
            ending=ending,
            chances=shown,
            reason=reason,
            difficulty=difficulty(view, best, ending, shown, reason["theme"]),
        )
        self.puzzles.append(puzzle)
        self._obvious[group] += obvious
        return True

    def _has_room(self, group: tuple[bool, str], obvious: bool, seed: int) -> bool:
        places = FIRST_PLACES + (seed - FIRST_SEED) // self._mined.MATCHES_PER_PLACE
        if obvious and self._obvious[group] + 1 > OBVIOUS_SHARE * places:
            return False
        if obvious and self._obvious.total() + 1 > OBVIOUS_SHARE * self.size:
            return False
        return sum((p.ending, p.theme) == group for p in self.puzzles) < places


def greedy_moves(view: View) -> list[str]:
    """The greedy player's move under several seeds, since it breaks ties by chance."""
    return [Greedy(seed).choose(view) for seed in GREEDY_SEEDS]


def is_obvious(view: View, best: list[str]) -> bool:
    return any(move in best for move in greedy_moves(view))


def difficulty(
    view: View, best: list[str], ending: bool, chances: dict[str, int], theme: str
) -> int:
    """1, and one more for each hurdle."""
    mined = MINED_GAMES[view["game"]]
    gap = chances[best[0]] - max(chance for move, chance in chances.items() if move not in best)
    hurdles = (
        not is_obvious(view, best),
        theme in mined.SUBTLE,
        len(mined.choices(view)) >= MANY_CHOICES,
        _is_long(view) if ending else gap < WIDE_GAP,
    )
    return 1 + sum(hurdles)


def _is_long(view: View) -> bool:
    try:
        solve(view, view["seat"], most=SHORT_ENDING)
    except TooLong:
        return True
    return False


def _view(match: Match) -> View:
    assert match.to_move is not None
    return match.view(match.to_move)
