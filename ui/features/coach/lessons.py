"""The decisions that cost most: which they are, as a list, and one at a time over the board."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.match import View
from ui.board.cast import Who, name_tag
from ui.board.scene import Scene
from ui.kit import widgets
from ui.kit.i18n import _, ngettext, pgettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.play import values
from ui.play.reasons import because, words_of

if TYPE_CHECKING:
    from game.coach.steps import Mistake, Step

MOST_LESSONS = 5
COMPUTERS_BLUNDER = 0.15
"""The chance that a computer must throw away, for a person to want to hear of it."""


class Lesson(NamedTuple):
    position: int
    """How many moves had been made before it."""
    seat: int
    played: str
    step: "Step"

    @property
    def mistake(self) -> "Mistake":
        assert self.step["mistake"]
        return self.step["mistake"]

    @property
    def cost(self) -> float:
        return self.mistake["cost"]

    @property
    def chance_lost(self) -> float:
        return self.mistake["chance_better"] - self.mistake["chance_played"]

    @property
    def headings(self) -> dict[str, str]:
        """The `marks`, with the figures that tell the two moves apart."""
        of = self.step["values"]
        return {move: f"{mark} · {values.in_words(of[move])}" for move, mark in self.marks.items()}

    @property
    def summary(self) -> str:
        played, better = (self.step["values"][move] for move in self.marks)
        if played["behind"]:
            return ngettext(
                "Move {number} cost about {count} point",
                "Move {number} cost about {count} points",
                played["behind"],
                number=self.position + 1,
            )
        return _(
            "Move {number}: {played} instead of {better}",
            number=self.position + 1,
            played=values.headline(played),
            better=values.headline(better),
        )

    @property
    def marks(self) -> dict[str, str]:
        return {
            self.played: pgettext("move", "Played"),
            self.mistake["better"]: pgettext("move", "Better"),
        }


def costliest(lessons: Sequence[Lesson], cast: Sequence[Who]) -> list[Lesson]:
    """People's come before computers', and each person's worst is sure of a place."""
    if any(who.is_person for who in cast):
        lessons = [
            lesson
            for lesson in lessons
            if cast[lesson.seat].is_person or lesson.chance_lost >= COMPUTERS_BLUNDER
        ]
    ranked = sorted(lessons, key=lambda lesson: (not cast[lesson.seat].is_person, -lesson.cost))
    worst = {lesson.seat: lesson for lesson in reversed(ranked) if cast[lesson.seat].is_person}
    kept = sorted(ranked, key=lambda lesson: lesson is not worst.get(lesson.seat))[:MOST_LESSONS]
    return [lesson for lesson in ranked if lesson in kept]


def listing(lessons: Sequence[Lesson], cast: Sequence[Who], position: int) -> Markup:
    if not lessons:
        return tag("p", _("The coach found no costly decision."))

    def line(number: int, lesson: Lesson) -> Markup:
        return tag(
            "button",
            tag(f"span.flag.seat-{lesson.seat}", number),
            tag("span.what", name_tag(cast[lesson.seat]), tag("span.note", lesson.summary)),
            icon("next"),
            id=f"lesson-{number}",
            data_action="look",
            data_value=lesson.position,
            aria_current=lesson.position == position,
        )

    notes = [_("The chance after the move played, and after the best one.")]
    if len({cast[lesson.seat].is_person for lesson in lessons}) > 1:
        notes.append(_("People come first, then computers."))
    lines = (tag("li", line(*pair)) for pair in enumerate(lessons, start=1))
    return join(tag("ol.lessons", lines), tag("p.note", " ".join(notes)))


def panel(lesson: Lesson, scene: Scene[View]) -> Markup:
    """The move that was played beside the better one, and why that is better."""
    words, mistake = words_of(scene.view), lesson.mistake

    def option(look: str, move: str) -> Markup:
        text = tag(
            "span",
            tag("b", lesson.headings[move]),
            tag("span", words.action(scene.view, move)),
        )
        if not (card := words.card(scene.view, move)):
            return tag(f"p.option.{look}", text)
        return tag(
            f"button.option.{look}",
            widgets.card(card[1]),
            text,
            data_action="pick",
            data_value=card[0],
            aria_pressed=card[0] == scene.picked,
        )

    return tag(
        "section.lesson",
        option("played", lesson.played),
        option("better", mistake["better"]),
        tag("p.because", tag("b", lesson.marks[mistake["better"]], ": "), _why(lesson, scene)),
        values.spoken(lesson.step["values"], scene.view),
        id="lesson",
        tabindex=-1,
        aria_label=_("A better move"),
    )


def spoken(lesson: Lesson, scene: Scene[View]) -> str:
    """The panel in one breath, for screen readers."""
    action = words_of(scene.view).action
    moves = (f"{word}: {action(scene.view, move)}." for move, word in lesson.marks.items())
    return " ".join([*moves, _why(lesson, scene)])


def _why(lesson: Lesson, scene: Scene[View]) -> str:
    return because(scene.view, scene.cast, lesson.mistake["reason"])
