"""How `master` chooses: the expert's search, with better nets and some fifteen times the effort."""

from game.chance import Chance
from game.coloretto.bots.search import weigh
from game.coloretto.bots.search.hasty import hasty_rivals
from game.coloretto.bots.search.judge import CERTAIN
from game.coloretto.bots.search.layout import CHANGE_STEP
from game.coloretto.bots.search.network import EXPERT, Nets, read_expert, reader_of
from game.coloretto.view import ColorettoView

PASSES = ((CERTAIN // 8, 300), (CERTAIN // 20, 3000), (CERTAIN // 40, 20_000))
"""How near the best a move must be for another look, and the effort that such moves share."""
PROOF_OF_HASTE = 10
"""Good players often start as hasty ones do, and it is costly to take them for such."""

_read_changes = reader_of(__name__, "changes.bin")


def _read(start: int, count: int) -> list[int]:
    pairs = zip(read_expert(start, count), _read_changes(start, count), strict=True)
    return [weight + CHANGE_STEP * change for weight, change in pairs]


MASTER = Nets(_read)


def nets_for(hasty: tuple[int, ...]) -> Nets:
    """The master's were trained with nobody hasty at the table."""
    return EXPERT if hasty else MASTER


def choose(view: ColorettoView, chance: Chance, effort: int = 100) -> str:
    """`effort` is a percentage, which only the benchmark changes."""
    hasty = hasty_rivals(view, PROOF_OF_HASTE)
    passes = [(margin, positions * effort // 100) for margin, positions in PASSES]
    outlooks = weigh(view, passes, hasty, nets_for(hasty))
    return max(chance.shuffled(outlooks), key=lambda move: outlooks[move][view["seat"]])
