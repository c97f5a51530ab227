"""How much of each player's result was luck, and how much was play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ui.board.cast import Who, name_tag
from ui.features.coach.words import percent
from ui.kit import widgets
from ui.kit.i18n import N_, _, ngettext, pgettext
from ui.kit.markup import Markup, join, tag

if TYPE_CHECKING:
    from game.coach.report import Account

# In points of chance, out of 100.
BANDS = (-35.5, -10.5, 10.5, 35.5)
LUCK = (N_("very unlucky"), N_("unlucky"), N_("even luck"), N_("lucky"), N_("very lucky"))
PLAY = (N_("hurt a lot"), N_("hurt"), N_("evened out"), N_("helped"), N_("helped a lot"))


def luck_and_play(accounts: Sequence["Account"], cast: Sequence[Who]) -> Markup:
    share = 1 / len(accounts)
    figures = [_rounded(account, share) for account in accounts]
    widest = max(50, *(abs(figure) for pair in figures for figure in pair))
    lines = (
        tag(
            "li",
            tag("div.account-head", name_tag(who), tag("span.note", _mistakes(account))),
            _bar(_("Luck"), luck, widest, LUCK),
            _bar(pgettext("skill", "Play"), play, widest, PLAY),
        )
        for who, account, (luck, play) in zip(cast, accounts, figures, strict=True)
    )
    return join(
        tag("p", _verdict(figures)),
        tag(
            "p.note",
            _(
                "Everyone starts with an equal chance, {share}. Luck is the points of chance "
                "that the cards added or took away. Play is the rest: not a grade, since the "
                "rivals’ choices count too.",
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


def _mistakes(account: "Account") -> str:
    choices = ngettext("{count} choice", "{count} choices", len(account["choices"]))
    if not account["losses"]:
        return _("No mistake found in {choices}", choices=choices)
    return ngettext(
        "{count} mistake in {choices}",
        "{count} mistakes in {choices}",
        len(account["losses"]),
        choices=choices,
    )


def _bar(label: str, points: int, widest: int, words: Sequence[str]) -> Markup:
    fill = tag(
        "span.down" if points < 0 else "span.up", style=f"width:{abs(points) / widest / 2:.1%}"
    )
    return tag(
        "p.swing",
        tag("span", label),
        tag("span.track", fill),
        tag("b", widgets.signed(points)),
        tag("span.note", _(words[sum(points > edge for edge in BANDS)])),
    )
