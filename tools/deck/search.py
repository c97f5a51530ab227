"""A tournament of hill climbers.

Climbing is judged on greedy and random play, which is quick. Who goes on to the next round is
also judged on searching play, which is a thousand times slower.
"""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from game.chance import Chance
from game.scarpe import Scarpe
from tools.deck.drafts import Draft, changed, first_draft
from tools.deck.players import GREEDY, RANDOM
from tools.deck.tally import against_greedy, self_play


class Round(NamedTuple):
    climbers: int
    steps: int
    deals: int
    """For each measurement in a step."""
    searched_deals: int
    """For each measurement of searching play, after the climb."""
    skill_weight: float
    """It rises, because the surest way to even seats and close scores is a game of pure luck."""


ROUNDS = (
    Round(climbers=22, steps=1000, deals=1000, searched_deals=0, skill_weight=0),
    Round(climbers=10, steps=1000, deals=3000, searched_deals=400, skill_weight=0.3),
    Round(climbers=3, steps=0, deals=3000, searched_deals=400, skill_weight=1),
)
DEALS_SEARCHED = 10**11
"""The search sees only deals below this number, which leaves the rest fresh for the report."""
STEPS_ON_SAME_DEALS = 30
GLANCE = 5
"""A change is first tried on one deal in this many..."""
GLANCE_SLACK = 2
"""...and dropped there if its loss is this much worse."""
PLAYOUTS = 60
SKILL_WANTED = {2: 92, 3: 62, 4: 45}
"""The searching player's share of wins against greedy ones, by the number of players."""


def best_draft(seed: int, rounds: Sequence[Round], log: Callable[[str], None]) -> Draft:
    drafts = [first_draft(Chance("draft", seed, n)) for n in range(rounds[0].climbers)]
    for number, plan in enumerate(rounds, start=1):
        judged = []
        for climber, draft in enumerate(drafts[: plan.climbers], start=1):
            chance = Chance("climb", seed, number, climber)
            climbed = climb(draft, plan, chance)
            quick = quick_loss(climbed, _deals(GLANCE * plan.deals, chance))
            slow = searched_loss(climbed, _deals(plan.searched_deals, chance), plan.skill_weight)
            judged.append((quick + slow, climbed))
            log(f"round {number}, climber {climber}: loss {quick:.1f} + {slow:.1f}")
        drafts = [draft for _, draft in sorted(judged)]
    return drafts[0]


def climb(draft: Draft, plan: Round, chance: Chance) -> Draft:
    for step in range(plan.steps):
        if step % STEPS_ON_SAME_DEALS == 0:  # new deals, or a lucky draft would stay for ever
            few, many = _deals(plan.deals // GLANCE, chance), _deals(plan.deals, chance)
            glance, loss = quick_loss(draft, few), quick_loss(draft, many)
        other = changed(draft, chance)
        bar = glance + GLANCE_SLACK
        other_glance = quick_loss(other, few, give_up_at=bar)
        if other_glance < bar and (other_loss := quick_loss(other, many, give_up_at=loss)) < loss:
            draft, glance, loss = other, other_glance, other_loss
    return draft


def quick_loss(draft: Draft, deals: range, give_up_at: float = inf) -> float:
    loss = 0.0
    for shortfall in _quick_shortfalls(draft, deals):
        loss += shortfall
        if loss >= give_up_at:
            break
    return loss


def _quick_shortfalls(draft: Draft, deals: range) -> Iterator[float]:
    """In points. The aims are stricter than the targets, and those most often missed go first."""
    duel = draft.rules(2)
    greedy = self_play(duel, GREEDY, deals)
    # The better two people play, the more the last turn is worth, so the first seat gets a lead.
    yield 0.7 * abs(greedy.seats[0] - 52)
    yield _over(greedy.mean_gap, 18) + _over(greedy.bare_turns, 17)
    yield 0.4 * _over(50, self_play(duel, RANDOM, deals).seats[0])
    for players in (3, 4):
        greedy = self_play(draft.rules(players), GREEDY, deals)
        yield _over(greedy.unfairness, 1.5) + _over(greedy.bare_turns, 17)
    yield 20 * _over(1.15, greedy.characters)
    for players in (3, 4):
        yield 0.5 * _over(self_play(draft.rules(players), RANDOM, deals).unfairness, 4)


def searched_loss(draft: Draft, deals: range, skill_weight: float) -> float:
    loss = 0.0
    for players in Scarpe.player_counts if deals else ():
        rules = draft.rules(players)
        loss += 0.7 * _over(self_play(rules, PLAYOUTS, deals).unfairness, 3)
        skill = against_greedy(rules, PLAYOUTS, deals[: len(deals) // players])
        loss += skill_weight * _over(SKILL_WANTED[players], skill)
    return loss


def _over(value: float, limit: float) -> float:
    return max(0, value - limit)


def _deals(count: int, chance: Chance) -> range:
    first = chance.below(DEALS_SEARCHED - count)
    return range(first, first + count)
