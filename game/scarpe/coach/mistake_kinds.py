"""The kinds of mistake that people make in Scarpe."""

from game.coaching import Reason
from game.scarpe.coach.position import Position
from game.scarpe.view import ScarpeView

BY_REASON = {
    "forces_win": "misses_endings",
    "claims": "forgets_characters",
    "dresses": "forgets_characters",
    "denies": "dresses_rivals",
    "takes_more": "takes_little",
    "sweeps": "leaves_captures",
    "no_reply": "leaves_captures",
    "few_replies": "leaves_captures",
    "sheds": "spends_good_cards",
    "follows_up": "spends_good_cards",
    "unmatched": "lays_risky_cards",
    "mine_alone": "lays_risky_cards",
    "out_of_reach": "lays_risky_cards",
    "safest": "lays_risky_cards",
    "bait": "lays_lone_cards",
    "has_partner": "lays_lone_cards",
}


def habit(view: ScarpeView, played: str, better: str, reason: Reason) -> str:
    return BY_REASON.get(reason["kind"], "capturing" if Position(view).taken(played) else "laying")
