"""A tournament of hill climbers.

Climbing is judged on greedy and random play, which is quick. Who goes on to the next round is
also judged on searching play, which is a thousand times slower.
"""

from collections.abc import Callable
from math import inf

from game.chance import Chance
from game.scarpe import Scarpe
from game.scarpe.workshop.verdict import over
from tools.deck.aims import Aim, Round
from tools.deck.drafts import Draft, changed, first_draft
from tools.deck.tally import against_greedy, self_play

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


def best_draft(aim: Aim, log: Callable[[str], None]) -> Draft:
    seed, rounds = aim.seed, aim.rounds
    drafts = [first_draft(Chance("draft", seed, n)) for n in range(rounds[0].climbers)]
    for number, plan in enumerate(rounds, start=1):
        judged = []
        for climber, draft in enumerate(drafts[: plan.climbers], start=1):
            chance = Chance("climb", seed, number, climber)
            climbed = climb(aim, draft, plan, chance)
            quick = quick_loss(aim, climbed, _deals(GLANCE * plan.deals, chance))
            slow = searched_loss(climbed, _deals(plan.searched_deals, chance), plan.skill_weight)
            judged.append((quick + slow, climbed))
            log(f"round {number}, climber {climber}: loss {quick:.1f} + {slow:.1f}")
        drafts = [draft for _, draft in sorted(judged)]
    return drafts[0]


def climb(aim: Aim, draft: Draft, plan: Round, chance: Chance) -> Draft:
    for step in range(plan.steps):
        if step % STEPS_ON_SAME_DEALS == 0:  # new deals, or a lucky draft would stay for ever
            few, many = _deals(plan.deals // GLANCE, chance), _deals(plan.deals, chance)
            glance, loss = quick_loss(aim, draft, few), quick_loss(aim, draft, many)
        other = changed(draft, aim.changes, chance)
        bar = glance + GLANCE_SLACK
        other_glance = quick_loss(aim, other, few, give_up_at=bar)
        if (
            other_glance < bar
            and (other_loss := quick_loss(aim, other, many, give_up_at=loss)) < loss
        ):
            draft, glance, loss = other, other_glance, other_loss
    return draft


def quick_loss(aim: Aim, draft: Draft, deals: range, give_up_at: float = inf) -> float:
    loss = 0.0
    for shortfall in aim.shortfalls(draft, deals):
        loss += shortfall
        if loss >= give_up_at:
            break
    return loss


def searched_loss(draft: Draft, deals: range, skill_weight: float) -> float:
    loss = 0.0
    for players in Scarpe.player_counts if deals else ():
        rules = draft.rules(players)
        loss += 0.7 * over(self_play(rules, PLAYOUTS, deals).unfairness, 3)
        skill = against_greedy(rules, PLAYOUTS, deals[: len(deals) // players])
        loss += skill_weight * over(SKILL_WANTED[players], skill)
    return loss


def _deals(count: int, chance: Chance) -> range:
    first = chance.below(DEALS_SEARCHED - count)
    return range(first, first + count)
