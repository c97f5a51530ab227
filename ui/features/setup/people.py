"""The people in a set-up: seating the device's profiles, and keeping names apart."""

from collections.abc import Sequence

from ui.board.cast import cast_of
from ui.kit.i18n import _, isolated
from ui.kit.markup import Markup, join, tag
from ui.kit.portraits import portrait
from ui.model import profiles
from ui.model.profiles import Profile
from ui.model.seats import Seat, name_key


def namesake(seats: Sequence[Seat]) -> int | None:
    """The seat of a person who gave a name that another person has."""
    unnamed = cast_of([Seat(seat.kind) for seat in seats])
    people = [index for index, seat in enumerate(seats) if seat.is_person]
    keys = {index: name_key(seats[index].name or unnamed[index].plain_name) for index in people}
    twice = (i for i in people if seats[i].name and [*keys.values()].count(keys[i]) > 1)
    return max(twice, default=None)


def namesake_note(name: str) -> Markup:
    words = _("Two people are called {name}. Give one another name.", name=isolated(name))
    return tag("p.name-fault", words, role="alert")


def offered(seats: Sequence[Seat], index: int, everyone: Sequence[Profile]) -> Markup:
    """For a nameless seat in a match between people, the profiles that aren't seated yet."""
    people = [seat for seat in seats if seat.is_person]
    if len(people) < 2 or seats[index].name or not seats[index].is_here:
        return join()
    seated = [profiles.named(everyone, seat.name) for seat in people]
    buttons = [
        tag(
            "button.button",
            portrait(profile.face),
            tag("bdi", profile.name),
            data_action="seat-profile",
            data_value=f"{index}={profile.name}",
        )
        for profile in everyone
        if profile.name and profile not in seated
    ]
    label = _("Who plays in seat {number}", number=index + 1)
    return join(buttons and tag("div.offered", buttons, role="group", aria_label=label))
