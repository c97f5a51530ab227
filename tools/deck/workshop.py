"""The figures of docs/figures.md: how fair a deck comes out round cards drawn at random."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from statistics import median

from game.chance import Chance
from game.scarpe.cards import DECK_SIZE, DeckData
from game.scarpe.workshop import jobs
from game.scarpe.workshop.drafts import BLANK_CARD, Draft
from game.scarpe.workshop.verdict import (
    FINISHING_STEPS,
    IMPROVING_STEPS,
    least_fair,
    unfairness,
    verdict,
)
from tools.deck.faces import random_deck
from tools.deck.markdown import heading, row

DRAWN = (0, 3, 6, 12, 26)
DECKS = 5


def lines() -> Iterator[str]:
    yield from heading("cards kept", "job", "called fair", "worst seat", "gap", "seconds")
    for drawn in DRAWN:
        scribbled = [Draft.from_data(random_deck(Chance("child", n))) for n in range(DECKS)]
        locked = [deck._replace(locked=frozenset(range(drawn))) for deck in scribbled]
        blanks = (BLANK_CARD,) * (DECK_SIZE - drawn)
        begun = [Draft(deck.cards[:drawn] + blanks, locked=deck.locked) for deck in locked]
        yield row(drawn, "finish", *_figures(jobs.finish, FINISHING_STEPS, begun))
        yield row(drawn, "make fairer", *_figures(jobs.improve, IMPROVING_STEPS, locked))


def done(job: Callable[..., jobs.Best | None], steps: int, draft: Draft) -> DeckData | None:
    """A job taken through its steps, as the page takes it."""
    best = None
    for step in range(steps):
        best = job(draft.data(), 0, step, best)
    return best and best["draft"]


def _figures(job: Callable[..., jobs.Best | None], steps: int, drafts: list[Draft]) -> list[str]:
    start = time.process_time()
    decks = [done(job, steps, draft) for draft in drafts]
    seconds = (time.process_time() - start) / len(drafts)
    judged = [jobs.judge(deck) for deck in decks if deck]
    return [
        f"{Counter(map(verdict, judged))['fair']} of {len(drafts)}",
        f"{median(unfairness(least_fair(trials).seats) for trials in judged):.1f}",
        f"{median(trials[0].gap for trials in judged):.0f}",
        f"{seconds:.1f}",
    ]
