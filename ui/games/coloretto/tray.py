"""Entering Coloretto's cards by hand: a tray to tap them from, and stacks to tap them out of."""

from collections.abc import Mapping

from game.coloretto.scoring import CARDS
from ui.games.coloretto import art
from ui.games.coloretto.names import card_name
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Child, Markup, tag


def tray(left: Mapping[str, int], caption: Child, may_overdraw: bool = False) -> Markup:
    """It stays in one place, so that taps can follow each other quickly. A tap is an `add`."""

    def key(card: str) -> Markup:
        return tag(
            "button.tray-card.spent" if left[card] <= 0 else "button.tray-card",
            widgets.card(art.face(card)),
            tag("b", widgets.points(left[card])),
            id=f"add-{card}",
            data_action="add",
            data_value=card,
            aria_label=_("Add: {card} ({count} left)", card=card_name(card), count=left[card]),
            aria_disabled=(left[card] <= 0 and not may_overdraw) or None,
        )

    keys = tag("div.tray-keys", map(key, left), role="group", aria_label=_("Cards"))
    return tag("div.tray", tag("div.tray-caption", caption), keys)


def stack(card: str, count: int, place: str = "") -> Markup:
    """A tap is a `remove`, with the place and the card."""
    return tag(
        "button.tray-card",
        widgets.card(art.face(card)),
        count > 1 and tag("b", f"×{count}"),
        data_action="remove",
        data_value=f"{place} {card}".strip(),
        aria_label=_("Take one away: {card} ({count})", card=card_name(card), count=count),
    )


def stacks(cards: Mapping[str, int], place: str = "") -> list[Markup]:
    return [stack(card, cards[card], place) for card in CARDS if cards.get(card)]
