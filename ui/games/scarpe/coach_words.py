"""Scarpe's moves and reasons in words. This module is a `CoachWords`."""

from collections.abc import Sequence

from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView
from ui.board.game_page import Reason
from ui.games.scarpe import aids, art, names
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup

REASONS = {
    "claims": N_("It completes {character}, for 10 points."),
    "dresses": N_("It brings {character} to {items} items out of 7."),
    "takes_more": N_("It takes {count} cards from the table instead of {otherwise}."),
    "sweeps": N_("It clears the table, which leaves nothing for {rival} to take."),
    "no_reply": N_(
        "Going by the cards seen and laid so far, it leaves nothing for {rival} to take."
    ),
    "few_replies": N_(
        "Fewer of the {unseen} unseen cards could capture after it: {count} instead of {otherwise}."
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
        "Fewer of the {unseen} unseen cards could take it: {count}, against {otherwise} for "
        "another choice."
    ),
    "has_partner": N_("If it stays on the table, a card kept in hand can take it back."),
    "bait": N_(
        "It is bait: {own} of the cards kept in hand could take it back, and only {count} of "
        "the unseen."
    ),
    "denies": N_(
        "For {rival}, {character} stands at {items} items out of 7, and this leaves the missing "
        "{item} off the table."
    ),
}

HABITS = {
    "takes_little": (
        N_("Missing the bigger capture"),
        N_("Try each card against the whole table: totals match as well as pictures."),
    ),
    "forgets_characters": (
        N_("Forgetting the characters"),
        N_("A character is worth 10 cards. Capture with an eye on the items still missing."),
    ),
    "dresses_rivals": (
        N_("Helping a rival to a character"),
        N_("When a rival is close to a character, keep the missing items off the table."),
    ),
    "leaves_captures": (
        N_("Leaving an easy capture"),
        N_("Look at what stays on the table: it is the next player’s to take."),
    ),
    "spends_good_cards": (
        N_("Spending the wrong card"),
        N_("Capture with the card that would be riskiest to lay, and keep the safe ones."),
    ),
    "lays_risky_cards": (
        N_("Laying cards that are easy to take"),
        N_("Lay a card whose matches have already gone, or are in the same hand."),
    ),
    "lays_lone_cards": (
        N_("Laying a card without a partner"),
        N_("Of two cards that match, lay one and keep the other to take it back."),
    ),
    "misses_endings": (
        N_("Letting a won ending slip"),
        N_("With two players the last cards are all known, so the ending can be worked out."),
    ),
    "laying": (
        N_("Laying without looking ahead"),
        N_("Before laying a card, think who could take it, and what comes after that."),
    ),
    "capturing": (
        N_("Capturing without looking ahead"),
        N_("When several cards can capture, think which will be more useful later."),
    ),
}
PUZZLE_THEMES = {
    "takes_little": ("big_catch",),
    "forgets_characters": ("claim", "dress", "set_up"),
    "dresses_rivals": ("guard", "block"),
    "leaves_captures": ("no_reply",),
    "spends_good_cards": ("shed", "keep_card"),
    "lays_risky_cards": ("safe",),
    "lays_lone_cards": ("pair", "bait"),
    "misses_endings": ("sacrifice", "set_up", "block", "keep_card"),
    "laying": ("safe", "pair", "sacrifice"),
    "capturing": ("less_is_more", "keep_card"),
}


def spelled_out(view: ScarpeView, reason: Reason) -> dict[str, str]:
    facts = {"item": names.item_name(*reason["item"])} if "item" in reason else {}
    if "character" in reason:
        facts["character"] = names.the_character(reason["character"], aids.deck_of(view))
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
    """A card's total, and as much more as it takes to fit no other card."""
    deck = aids.deck_of(view)
    alike = [card for card in among if deck.totals[card] == deck.totals[named] and card != named]
    details = []
    while alike:
        # An item alone is easier to find than a count of it, so it is tried first.
        fits = {
            names.item_name(*item): [card for card in alike if item in deck.items[card]]
            for item in sorted(deck.items[named])
        } | {
            f"{names.item_name(quarter.garment, quarter.colour)}\u00a0×\u00a0{quarter.copies}": [
                card for card in alike if quarter in deck.cards[card]
            ]
            for quarter in deck.cards[named]
        }
        detail = min(fits, key=lambda words: len(fits[words]))
        if fits[detail] == alike:  # they have the very same face
            break
        details.append(detail)
        alike = fits[detail]
    if not details:
        return _("the {total}", total=deck.totals[named])
    return _("the {total} ({item})", total=deck.totals[named], item=", ".join(details))
