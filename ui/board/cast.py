"""The players, as the page speaks of them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from game.match import Match
from game.rivals import RIVALS, rung
from ui.kit.i18n import N_, _, isolated, pgettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.kit.portraits import portrait
from ui.kit.shapes import use
from ui.model.seats import USUAL_RIVAL, Seat, name_key

KIND_NAMES = {
    "human": N_("Person"),
    "remote": N_("A friend, elsewhere"),
    "chick": N_("Pio the chick"),
    "frog": N_("Gina the frog"),
    "pig": N_("Otto the pig"),
    "monkey": N_("Mimi the monkey"),
    "tortoise": N_("Uga the tortoise"),
    "raccoon": N_("Rocco the raccoon"),
    "goat": N_("Berta the goat"),
    "wolf": N_("Remo the wolf"),
    "owl": N_("Minerva the owl"),
    "master": N_("Master the lion"),
}
"""A rival's own name is the first word, in every language."""

Mood = Literal["calm", "thinking", "glad", "glum"]
GOOD_MOVE, GREAT_MOVE, FAR_AHEAD = 2, 7, 15
"""In points."""
ALWAYS_SHOWN = 3
"""The letters of a name that even the narrowest place has room for."""


class Who(NamedTuple):
    plain_name: str
    """For records and fields. What is shown in a line of text is `name`."""
    is_person: bool = True
    is_you: bool = False
    rival: str = ""
    """Whose face it has, if it is a computer."""
    mood: Mood = "calm"
    portrait: int | None = None
    """Its face, if it is a person with a profile."""
    shared_letters: int = 0
    """How much of its name another's begins with too. Where room is short, that part gives way."""

    @property
    def name(self) -> str:
        return isolated(self.plain_name)

    @property
    def subject(self) -> str:
        """Opens a sentence in the past tense. Italian puts its auxiliary verb here."""
        if self.is_you:
            return pgettext("subject", "You")
        return pgettext("subject", "{name}", name=self.name)


def first_name(rival: str) -> str:
    return _(KIND_NAMES[rival]).split()[0]


def rivals_at(kinds: Sequence[str]) -> list[str]:
    """The animal that each seat is shown as, or "" for a person.

    A level borrows the one of its own strength, or the next weaker that isn't at the table.
    """
    rivals = [kind if kind in RIVALS else "" for kind in kinds]
    for index, kind in enumerate(kinds):
        if not rivals[index] and not Seat(kind).is_person:
            nearest_first = (*RIVALS[rung(kind) :: -1], *RIVALS[rung(kind) + 1 :])
            rivals[index] = next(rival for rival in nearest_first if rival not in rivals)
    return rivals


def cast_of(seats: Sequence[Seat]) -> list[Who]:
    """Those who gave no name get one, and those who share a name get numbers."""
    is_alone = sum(seat.is_here for seat in seats) == 1

    rivals = rivals_at([seat.kind for seat in seats])

    def who(index: int, seat: Seat) -> Who:
        if rival := rivals[index]:
            return Who(seat.name or first_name(rival), False, rival=rival)
        if seat.is_here and is_alone and not seat.name:
            return Who(_("You"), is_you=True)
        return Who(seat.name or _("Player {number}", number=index + 1))

    cast = [who(index, seat) for index, seat in enumerate(seats)]
    keys = ["" if who.is_you else name_key(who.plain_name) for who in cast]
    for index, key in enumerate(keys):
        if keys.count(key) > 1:
            name = f"{cast[index].plain_name} {keys[: index + 1].count(key)}"
            cast[index] = cast[index]._replace(plain_name=name)
    names = [who.name for who in cast]
    return [who._replace(shared_letters=_shared_letters(who.name, names)) for who in cast]


def with_stand_ins(cast: Sequence[Who], players: Sequence[int]) -> list[Who]:
    """A computer that plays for one of these wins or loses under its own name."""
    found = list(cast)
    for player in players:
        rival = rivals_at([*(who.rival for who in found if who.rival), USUAL_RIVAL])[-1]
        name = _("{rival} (for {name})", rival=first_name(rival), name=cast[player].plain_name)
        name = _("{rival} (for you)", rival=first_name(rival)) if cast[player].is_you else name
        found[player] = Who(name, False, rival=rival)
    return found


def _shared_letters(name: str, names: Sequence[str]) -> int:
    """Whole words, if there are any."""
    others = [other for other in names if other != name]
    beginnings = (name[:length] for length in range(len(name), 0, -1))
    shared = next((b for b in beginnings if any(other.startswith(b) for other in others)), "")
    return shared.rfind(" ") + 1 or (len(shared) if len(shared) >= ALWAYS_SHOWN else 0)


def reacting(cast: Sequence[Who], match: Match) -> Sequence[Who]:
    """With moods. They follow from the scores alone, so a face never betrays a hand."""
    if not any(who.rival for who in cast):
        return cast
    scores, before = match.scores(), _scores_before(match, tuple(match.moves))
    gains = [now - then for now, then in zip(scores, before, strict=True)]

    def mood(seat: int) -> Mood:
        lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
        if match.is_over:
            return "glad" if lead >= 0 else "glum"
        if gains[seat] >= GOOD_MOVE:
            return "glad"
        if gains[seat] < 0 or max(gains) >= GREAT_MOVE:
            return "glum"
        if seat == match.to_move:
            return "thinking"
        return "calm" if abs(lead) < FAR_AHEAD else "glad" if lead > 0 else "glum"

    return [who._replace(mood=mood(seat)) for seat, who in enumerate(cast)]


@lru_cache(maxsize=1)
def _scores_before(match: Match, moves: tuple[str, ...]) -> list[int]:
    """Kept, since it replays the whole match and a position is drawn many times."""
    return match.rewound(max(0, len(moves) - 1)).scores()


def face(rival: str, mood: Mood = "calm") -> Markup:
    """Blank until the drawings come, which is just after the first screen."""
    return tag(
        f"svg.rival-face.{mood}", use(f"rival-{rival}"), viewBox="-26 -26 52 52", aria_hidden=True
    )


def name_tag(who: Who) -> Markup:
    """A long name is cut short, but not the part that tells it from another."""
    shared, own = who.name[: who.shared_letters], who.name[who.shared_letters :]
    symbol = icon("person" if who.is_person else "computer")
    symbol = face(who.rival, who.mood) if who.rival else symbol
    symbol = symbol if who.portrait is None else portrait(who.portrait)
    return tag(
        "span.name", symbol, tag("bdi", shared and tag("span.shared", shared), tag("span", own))
    )
