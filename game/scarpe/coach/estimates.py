"""What moves are worth in Scarpe, by playing them out as the master would."""

from collections.abc import Sequence

from game.chance import Chance
from game.coaching import Judgement
from game.scarpe.bots.search.chances import line_chances
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.coach import duels, race, tree
from game.scarpe.coach.position import stand_ins
from game.scarpe.view import ScarpeView

SHARPNESS = 0.85
HALVING_LOSS = 2.0
GLANCE_PLAYOUTS = 2048


def judge(view: ScarpeView, chance: Chance) -> Judgement:
    from game.scarpe.bots.master.tester import best_tester  # a download of its own

    knowledge, moves = Knowledge(view), list(dict.fromkeys(stand_ins(view).values()))
    if knowledge.is_complete:
        return duels.judge(best_tester(knowledge, chance, tree.PLAYOUTS), moves)
    playouts = race.PLAYOUTS if len(moves) > 1 else GLANCE_PLAYOUTS
    return race.judge(best_tester(knowledge, chance, playouts), moves, playouts)


def favourite(view: ScarpeView, moves: Sequence[str]) -> str:
    return moves[0]


def glance(view: ScarpeView, move: str | None) -> tuple[list[float], list[float]]:
    """Once a duel's cards are known, no luck is left to sum."""
    if view["history"] and Knowledge(view).is_complete and view["options"]["hand"] == "whole":
        return [0.5, 0.5], [0.5, 0.5]
    chance = Chance("glance", len(view["history"]), *view["hand"], *view["table"])
    # The empty line leaves the choice to the playouts. Taking the best move's chance instead
    # would add the luck of its estimate to the player's.
    lines = line_chances(view, chance, [[], [move] if move else []], GLANCE_PLAYOUTS)
    return [seat.chance for seat in lines[0]], [seat.chance for seat in lines[1]]


def depends_on_luck(view: ScarpeView, move: str) -> bool:
    return not Knowledge(view).is_complete
