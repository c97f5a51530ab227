"""What the coach makes of every legal move, as one figure on each."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.match import View
from ui.kit import widgets
from ui.kit.i18n import N_, _, ngettext
from ui.kit.markup import Markup, join, tag
from ui.play.movers import fetch_master
from ui.play.reasons import words_of
from ui.shell.device import Thinker

if TYPE_CHECKING:
    from game.coach.analysis import MoveValue

Values = Mapping[str, "MoveValue"]
"""The best first."""

RESULTS = {"win": N_("wins"), "tie": N_("ties"), "loss": N_("loses")}


async def values_of(thinker: Thinker, view: View) -> Values:
    await fetch_master(thinker, view["game"])
    values: Values = (await thinker.ask("game.coach:analysis", view=view))["moves"]
    return values


def headline(value: "MoveValue") -> str:
    return _(RESULTS[value["result"]]) if value["result"] else f"{value['percent']}%"


def in_words(value: "MoveValue") -> str:
    if not value["behind"]:
        return headline(value)
    fewer = ngettext("{count} point less", "{count} points less", value["behind"])
    return f"{headline(value)}, {fewer}"


def answer(value: "MoveValue", says_more: bool = True) -> str:
    """To somebody who has just chosen the move."""
    if value["verdict"] == "best":
        return _("As good as the best ({value}).", value=in_words(value))
    if not says_more:
        return _("Your move: {value}.", value=in_words(value))
    return _("Your move: {value}. There is a better one.", value=in_words(value))


def figure(value: "MoveValue") -> str:
    """Short enough for a card."""
    if not value["behind"]:
        return headline(value)
    points = widgets.points(-value["behind"])
    return f"{headline(value)}\n{points}" if value["result"] else points


def look(value: "MoveValue") -> str:
    if value["verdict"] == "best":
        return "" if value["result"] == "loss" else "best"
    return "poor" if value["verdict"] == "mistake" else ""


def badges(values: Values) -> dict[str, Markup]:
    return {move: tag(f"span.value.{look(v)}", figure(v)) for move, v in values.items()}


def legend(values: Values) -> str:
    if any(value["behind"] for value in values.values()):
        return _(
            "Each move shows its chance of winning or, if that is the best, the points it loses."
        )
    if values and all(value["result"] for value in values.values()):
        return _("Each move shows how the match ends with the best play.")
    return _("Each move shows the chance of winning after it.")


def spoken(values: Values, view: View) -> Markup:
    """A badge is hidden from screen readers by the name of the control that it is on."""
    action = words_of(view).action
    lines = [tag("li", f"{action(view, move)}: {in_words(v)}") for move, v in values.items()]
    return join(bool(lines) and tag("ol.spoken", lines, aria_label=legend(values)))
