"""How much of each player's result was luck, and how much was play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ui.board.cast import Who, name_tag
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join, tag
from ui.play.reasons import percent

if TYPE_CHECKING:
    from game.coach.report import Account

# In points of chance, out of 100.
BANDS = (-35.5, -10.5, 10.5, 35.5)
LUCK = (
    N_("Very bad cards"),
    N_("Bad cards"),
    N_("Fair cards"),
    N_("Good cards"),
    N_("Very good cards"),
)
PLAY = (
    N_("Much weaker play"),
    N_("Weaker play"),
    N_("Even play"),
    N_("Stronger play"),
    N_("Much stronger play"),
)


def luck_and_play(accounts: Sequence["Account"], cast: Sequence[Who]) -> Markup:
    share = 1 / len(accounts)
    figures = [_rounded(account, share) for account in accounts]
    widest = max(50, *(abs(figure) for pair in figures for figure in pair))
    lines = (
        tag(
            "li",
            tag("div.account-head", name_tag(who)),
            _bar(luck, widest, LUCK),
            _bar(play, widest, PLAY),
        )
        for who, (luck, play) in zip(cast, figures, strict=True)
    )
    return join(
        tag("p", _verdict(figures)),
        tag(
            "p.note",
            _(
                "Everyone starts with a chance of {share}. The bars show what the cards added "
                "or took away, and then what play did, one’s own against the others’.",
                share=percent(share),
            ),
        ),
        tag("ul.accounts", lines),
    )


def _rounded(account: "Account", share: float) -> tuple[int, int]:
    """Luck and play in whole points, which still add up."""
    luck, end = round(100 * account["luck"]), share + account["luck"] + account["play"]
    return luck, round(100 * end) - round(100 * share) - luck


def _verdict(figures: Sequence[tuple[int, int]]) -> str:
    luck, play = (sum(map(abs, column)) for column in zip(*figures, strict=True))
    if luck + play < BANDS[2]:
        return _("Neither luck nor play has made much difference.")
    tenths = round(10 * luck / (luck + play))
    return _(
        "This match was about {luck} luck and {play} play.",
        luck=percent(tenths / 10),
        play=percent(1 - tenths / 10),
    )


def _bar(points: int, widest: int, words: Sequence[str]) -> Markup:
    fill = tag(
        "span.down" if points < 0 else "span.up", style=f"width:{abs(points) / widest / 2:.1%}"
    )
    return tag(
        "p.swing",
        tag("span", _(words[sum(points > edge for edge in BANDS)])),
        tag("span.track", fill),
        tag("b", widgets.signed(points), "%"),
    )
