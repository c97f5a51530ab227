"""The written half of a review."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ui.board.cast import Who, name_tag
from ui.features.coach.habits import Example, Habit, Habits
from ui.kit import widgets
from ui.kit.i18n import _, ngettext, pgettext
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, tag
from ui.play.reasons import habit_card, words_of

if TYPE_CHECKING:
    from game.coach.report import Account


def part(heading: str, *body: Child, aside: str = "") -> Markup:
    head = tag("div.part-head", tag("h2", heading), aside and tag("span.note", aside))
    return tag("section", head, body)


def accuracies(accounts: Sequence["Account"], cast: Sequence[Who], to_retry: int) -> Markup:
    def line(seat: int, account: "Account") -> Markup:
        accuracy = account["accuracy"]
        return tag(
            f"li.seat-{seat}",
            tag("span.what", name_tag(cast[seat]), tag("span.note", _mistakes(account))),
            tag("span.meter", tag("span", style=f"width:{accuracy or 0:.0f}%")),
            tag("b", "–" if accuracy is None else round(accuracy)),
        )

    retry = ngettext("Try the mistake again", "Try {count} mistakes again", to_retry)
    return part(
        _("Accuracy"),
        tag("ul.accuracies", (line(*pair) for pair in enumerate(accounts))),
        bool(to_retry)
        and widgets.button(retry, "retry", symbol="undo", look="primary", id="retry"),
        aside=_("100 is the coach’s best move every time."),
    )


def habits(game: str, own: Habits, who: Who) -> Markup:
    return part(
        _("Your habits") if who.is_you else _("Habits: {name}", name=who.name),
        (_habit(game, habit) for habit in own.habits),
        aside=ngettext(
            "What cost most in this match. Review more to see what comes back.",
            "What cost most in the last {count} matches reviewed.",
            own.matches,
        ),
    )


def _habit(game: str, habit: Habit) -> Markup:
    examples = tag("ul.lessons", (tag("li", _example(example)) for example in habit.examples))
    return habit_card(game, habit.name, habit.times, examples)


def _example(example: Example) -> Markup:
    view, position = example.view, len(example.view["history"])
    if example.link:
        where = _("Move {number} of another match", number=position + 1)
    else:
        where = _("Move {number} of this match", number=position + 1)
    played = f"{pgettext('move', 'Played')}: {words_of(view).action(view, example.played)}"
    return tag(
        "button",
        tag("span.what", tag("span", where), tag("span.note", played)),
        icon("next"),
        data_action="follow" if example.link else "look",
        data_value=example.link or position,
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
