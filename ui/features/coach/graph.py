"""Each player's chance of winning, move by move. A slider lies over it and picks the move."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ui.board.cast import Who
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.play.reasons import percent

if TYPE_CHECKING:
    from game.coach.report import Account


def graph(
    accounts: Sequence["Account"],
    cast: Sequence[Who],
    position: int,
    length: int,
    flags: Sequence[tuple[int, int]],
) -> Markup:
    """`flags` are the positions to number, each with the seat on whose line it goes."""

    span = max(length, 1)

    def spot(classes: str, at: int, seat: int, text: object = "") -> Markup:
        place = f"left:{at / span:.1%};bottom:{chance_at(accounts[seat], at):.1%}"
        return tag(f"span.{classes}.seat-{seat}", str(text), style=place)

    drawing = tag(
        "svg",
        (_line(seat, account) for seat, account in enumerate(accounts)),
        viewBox=f"0 0 {span} 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=" ".join(map(_in_words, cast, accounts)),
    )
    overlay = tag(
        "div.overlay",
        (tag("span.level", percent(level), style=f"bottom:{level:.0%}") for level in (0, 0.5, 1)),
        tag("span.cursor", style=f"left:{position / span:.1%}"),
        (spot("dot", position, seat) for seat in range(len(accounts))),
        reversed([spot("flag", *flag, number) for number, flag in enumerate(flags, start=1)]),
        aria_hidden=True,
    )
    slider = tag(
        "input",
        type="range",
        min=0,
        max=length,
        value=position,
        id="graph-move",
        data_field="go-to",
        aria_label=_("Move shown"),
        aria_valuetext=_reading(accounts, cast, position, length),
    )
    legend = (
        tag("li", key(seat), tag("bdi", who.name), tag("b", percent(chance_at(account, position))))
        for seat, (who, account) in enumerate(zip(cast, accounts, strict=True))
    )
    return join(tag("div.graph", drawing, overlay, slider), tag("ul.legend", legend))


def key(seat: int) -> Markup:
    """A sample of a seat's line, whose dashes tell it apart as well as its colour."""
    sample = tag(f"path.line.seat-{seat}", d="M1 5H33")
    return tag("svg.key", sample, viewBox="0 0 34 10", aria_hidden=True)


def chance_at(account: "Account", position: int) -> float:
    """Read off the line, which runs straight between the moments when the chance is known."""
    start, low = account["chances"][0]
    for end, high in account["chances"][1:]:
        if position <= end:
            return low + (high - low) * (position - start) / (end - start)
        start, low = end, high
    return low


def _line(seat: int, account: "Account") -> Markup:
    points = " ".join(f"{at},{100 - 100 * chance:.1f}" for at, chance in account["chances"])
    return tag(f"polyline.line.seat-{seat}", points=points)


def _in_words(who: Who, account: "Account") -> str:
    chances = account["chances"]
    ranked = sorted(chances[:-1] or chances, key=lambda known: known[1])
    (low_at, low), (high_at, high), last = ranked[0], ranked[-1], chances[-1][1]
    return _(
        "{name}: lowest {low} at move {low_at}, highest {high} at move {high_at}, finally {last}.",
        name=who.name,
        low=percent(low),
        low_at=low_at,
        high=percent(high),
        high_at=high_at,
        last=percent(last),
    )


def _reading(accounts: Sequence["Account"], cast: Sequence[Who], position: int, length: int) -> str:
    chances = (
        f"{who.name} {percent(chance_at(account, position))}"
        for who, account in zip(cast, accounts, strict=True)
    )
    move = _("Move {number} of {length}", number=position, length=length)
    return f"{move}: {', '.join(chances)}"
