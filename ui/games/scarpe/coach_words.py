"""Scarpe's moves and reasons in words. This module is a `CoachWords`."""

from collections.abc import Sequence

from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView
from ui.board.game_page import Reason
from ui.games.scarpe import aids, art, names
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup

REASONS = {
    "forces_win": N_("From here there is a sure win for {me}, whatever the reply."),
    "claims": N_("It completes {character}, for 10 points."),
    "dresses": N_("It brings {character} to {items} items out of 7."),
    "takes_more": N_("It takes {count} cards from the table instead of {otherwise}."),
    "takes": N_(
        "It takes {count} of the cards on the table, and does best when the coach looks ahead."
    ),
    "sweeps": N_("It clears the table, which leaves nothing for {rival} to take."),
    "no_reply": N_(
        "Going by the cards seen and laid so far, it leaves nothing for {rival} to take."
    ),
    "few_replies": N_(
        "Only {count} of the {unseen} unseen cards could capture after it, instead of {otherwise}."
    ),
    "sheds": N_(
        "It uses up a card that would be riskier to lay later: {count} of the {unseen} unseen "
        "cards could take it."
    ),
    "follows_up": N_(
        "It leaves a capture in reserve: {count} of the cards kept in hand could take what stays "
        "on the table."
    ),
    "unmatched": N_("No unseen card matches it, so no rival can capture it."),
    "mine_alone": N_(
        "No rival can take it, and another card in the same hand can: it will wait for {me}."
    ),
    "out_of_reach": N_(
        "Going by the cards seen and laid so far, it is out of reach for {rival} on the next turn."
    ),
    "safest": N_(
        "Only {count} of the {unseen} unseen cards could take it; another choice risks {otherwise}."
    ),
    "bait": N_(
        "It is bait: {own} of the cards kept in hand could take it back, against {count} of the "
        "{unseen} unseen."
    ),
    "lays": N_(
        "{count} of the {unseen} unseen cards could take it, but it does best when the coach "
        "looks ahead."
    ),
    "denies": N_(
        "For {rival}, {character} stands at {items} items out of 7, and this leaves the missing "
        "{item} off the table."
    ),
}


def spelled_out(reason: Reason) -> dict[str, str]:
    facts = {"item": names.item_name(*reason["item"])} if "item" in reason else {}
    if "character" in reason:
        facts["character"] = names.the_character(reason["character"])
    return facts


def action(view: ScarpeView, move: str) -> str:
    played, *chosen = cards_in(move)
    name = _short_name(view, played, view["hand"])
    if chosen:
        target = _short_name(view, chosen[0], view["table"])
        return _("Play {card} and take {target}", card=name, target=target)
    if aids.matched_by(view, played):
        return _("Capture with {card}", card=name)
    return _("Lay {card}", card=name)


def card(view: ScarpeView, move: str) -> tuple[int, Markup]:
    played = cards_in(move)[0]
    return played, art.face(aids.deck_of(view), played, small=True)


def _short_name(view: ScarpeView, named: int, among: Sequence[int]) -> str:
    """A card's total, and if others share that, the item that best tells it from them."""
    deck = aids.deck_of(view)
    alike = [other for other in among if deck.totals[other] == deck.totals[named]]
    if alike == [named]:
        return _("the {total}", total=deck.totals[named])
    item = min(sorted(deck.items[named]), key=lambda i: sum(i in deck.items[c] for c in alike))
    return _("the {total} ({item})", total=deck.totals[named], item=names.item_name(*item))
