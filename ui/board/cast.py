"""The players, as the page speaks of them."""

from collections.abc import Sequence
from typing import NamedTuple

from ui.kit.i18n import N_, _, isolated, pgettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.model.seats import Seat

KIND_NAMES = {
    "human": N_("Person"),
    "remote": N_("A friend, elsewhere"),
    "beginner": N_("Beginner"),
    "casual": N_("Casual"),
    "strong": N_("Strong"),
    "expert": N_("Expert"),
}


class Who(NamedTuple):
    plain_name: str
    """For records and fields. What is shown in a line of text is `name`."""
    is_person: bool = True
    is_you: bool = False

    @property
    def name(self) -> str:
        return isolated(self.plain_name)

    @property
    def subject(self) -> str:
        """Opens a sentence in the past tense. Italian puts its auxiliary verb here."""
        if self.is_you:
            return pgettext("subject", "You")
        return pgettext("subject", "{name}", name=self.name)


def cast_of(seats: Sequence[Seat]) -> list[Who]:
    """Names for those who gave none: "You" if alone here, else a number or a level."""
    kinds = [seat.kind for seat in seats]

    def who(index: int, seat: Seat) -> Who:
        alone = kinds.count(seat.kind) == 1
        if seat.name:
            return Who(seat.name, seat.is_person)
        if seat.is_here and alone:
            return Who(_("You"), is_you=True)
        if seat.is_person:
            return Who(_("Player {number}", number=index + 1))
        level = _(KIND_NAMES[seat.kind])
        number = kinds[: index + 1].count(seat.kind)
        return Who(level if alone else f"{level} {number}", is_person=False)

    return [who(index, seat) for index, seat in enumerate(seats)]


def name_tag(who: Who) -> Markup:
    """A long name is cut short, but not the number that tells two alike apart."""
    stem = who.name.rstrip("0123456789") or who.name
    symbol = icon("person" if who.is_person else "computer")
    return tag("span.name", symbol, tag("bdi", stem), who.name.removeprefix(stem))
