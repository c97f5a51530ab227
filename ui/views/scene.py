"""What a board is drawn from, and the small things that a board hands back."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.match import View
from ui.i18n import N_, _, pgettext
from ui.markup import Markup
from ui.model.settings import Settings
from ui.model.setup import Player

KIND_NAMES = {
    "human": N_("Person"),
    "beginner": N_("Beginner"),
    "casual": N_("Casual"),
    "strong": N_("Strong"),
    "expert": N_("Expert"),
}


class Who(NamedTuple):
    """A player as the page speaks of them."""

    name: str
    is_person: bool = True
    is_you: bool = False

    @property
    def subject(self) -> str:
        """Opens a sentence in the past tense. Italian puts its auxiliary verb here."""
        if self.is_you:
            return pgettext("subject", "You")
        return pgettext("subject", "{name}", name=self.name)


class Scene(NamedTuple):
    view: View
    cast: Sequence[Who]
    """One for each seat."""
    settings: Settings
    me: int | None
    """The seat whose hand and prospects are shown, if any."""
    legal: Sequence[str] = ()
    """The moves that a click can make right now."""
    picked: int | None = None
    """The card that was picked up."""
    coming: str | None = None
    """A move about to be made, shown first so that it can be followed."""
    covered: bool = False
    """Whether the device is being passed to the next person."""
    marks: Mapping[str, str] = MappingProxyType({})
    """Moves to point out, each with a word such as "Hint"."""


class Flight(NamedTuple):
    """A card's journey. Each end lists `data-spot`s, and the first that exists is used."""

    face: Markup
    source: Sequence[str]
    target: Sequence[str]
    lands: bool = False
    """Whether the target is this very card, to be hidden until it arrives."""
    wait: float = 0
    """In lengths of a flight."""


class Moment(NamedTuple):
    """Something that everyone should look up for."""

    title: str
    text: str
    cards: Sequence[Markup]


class Advice(NamedTuple):
    words: Callable[[], str]
    """Called at each drawing, so that advice follows a change of language."""
    move: str | None = None


class OptionText(NamedTuple):
    """Untranslated: the option's label, then for each value its label and a line about it."""

    label: str
    values: Mapping[str | bool, tuple[str, str]]


def cast_of(players: Sequence[Player]) -> list[Who]:
    """Names for those who gave none: "You" if alone, else a number or a level."""
    kinds = [player.kind for player in players]

    def who(index: int, player: Player) -> Who:
        alone = kinds.count(player.kind) == 1
        if player.name:
            return Who(player.name, player.is_person)
        if player.is_person:
            return Who(_("You") if alone else _("Player {number}", number=index + 1), True, alone)
        level = _(KIND_NAMES[player.kind])
        number = kinds[: index + 1].count(player.kind)
        return Who(level if alone else f"{level} {number}", is_person=False)

    return [who(index, player) for index, player in enumerate(players)]
