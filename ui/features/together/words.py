"""What is said of a table, wherever it is shown."""

from game import GAMES
from ui.board.cast import cast_of
from ui.features.together import inviting
from ui.features.together.protocol.invitation import COMPUTER, OPEN
from ui.features.together.protocol.room import Room
from ui.features.together.sitting import Sitting
from ui.kit.i18n import N_, _, listed, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.model.seats import REMOTE, Seat
from ui.model.setup import Setup

RESIGNING = N_("A computer will play your seat from now on, and you can’t take it back.")
KEPT_ELSEWHERE = N_("It leaves this device only, and your seat goes on at your other one.")
DELIVERY = {
    "connecting": N_("Connecting…"),
    "connected": N_("Connected"),
    "sending": N_("Not sent yet…"),
    "sent": N_("Your last move has reached a relay"),
    "cut-off": N_("No relay answers. Still trying…"),
    "stuck": N_("Not sent: no relay answers. Still trying…"),
    "refused": N_("The relays answer, but refuse our messages."),
}
REFUSALS = {
    "clock": N_("The relays refuse our messages because this device’s clock is wrong."),
    "busy": N_("The relays refuse so many messages. Trying again in a few minutes…"),
}


def delivery(room: Room) -> Markup:
    """Whether what this device has done is safe with a relay."""
    state = delivery_state(room)
    tick = state in ("sent", "connected") and icon("check")
    return tag("p.delivery", tick, delivery_words(room), data_delivery=state)


def delivery_words(room: Room) -> str:
    state = delivery_state(room)
    causes = (words for kind, words in REFUSALS.items() if kind in room.refusals)
    return _(next(causes, DELIVERY[state]) if state == "refused" else DELIVERY[state])


def delivery_state(room: Room) -> str:
    if room.refusals and not (room.post.is_delivered and room.refusals == {"busy"}):
        return "refused"
    if not room.post.is_delivered:
        return "stuck" if room.is_cut_off else "sending"
    if not any(courier.answers for courier in room.couriers):
        return "cut-off" if room.is_cut_off else "connecting"
    return "connected" if room.last_match_played is None else "sent"


def leaving(sitting: Sitting) -> str:
    """Untranslated."""
    if sitting.room.is_full:
        return RESIGNING
    if not sitting.room.company.has_facts:
        return N_("Whoever joins will wait for you in vain, unless you open the link again.")
    if sitting.is_guest:
        return N_("Your seat will be free for somebody else.")
    return N_("The table closes, and whoever has come is told.")


def name_of(sitting: Sitting, holder: str) -> str:
    seats = zip(cast_of(sitting.setup.seats), sitting.room.lineup.holders, strict=True)
    return listed([who.name for who, own in seats if own == holder])


def who_came(sitting: Sitting) -> str:
    seats = zip(cast_of(sitting.setup.seats), sitting.room.lineup.holders, strict=True)
    return listed([who.name for who, holder in seats if holder != OPEN])


def stand_ins(sitting: Sitting) -> dict[str, str]:
    """By holder."""
    room, lines = sitting.room, dict[str, list[str]]()
    for who, holder in zip(cast_of(sitting.setup.seats), room.lineup.holders, strict=True):
        if holder in room.lineup.resigned:
            line = _("{who} resigned: a computer plays that seat.", who=who.subject)
        elif not room.company.is_away(holder):
            continue
        elif holder == room.me:
            line = _("A computer stands in for you.")
        else:
            line = _("A computer stands in for {name}.", name=who.name)
        lines.setdefault(holder, []).append(line)
    return {holder: " ".join(dict.fromkeys(own)) for holder, own in lines.items()}


def rematch_refusals(ended: Sitting) -> list[str]:
    answers = ended.room.company.rematch_answers().items()
    declined = (holder for holder, is_keen in answers if not is_keen and holder != ended.room.me)
    return [_("No rematch for {name}.", name=name_of(ended, holder)) for holder in declined]


def is_open_house(setup: Setup) -> bool:
    """Whether it has a seat for whoever comes, rather than a number of guests in mind."""
    is_largest = len(setup.seats) == GAMES[setup.game].player_counts[-1]
    return is_largest and setup.seats[0].is_here and {*setup.seats[1:]} == {Seat(REMOTE)}


def rematch_offer(sitting: Sitting) -> str:
    cast = cast_of(sitting.setup.seats)
    names = [cast[player].name for player in sitting.rematch_askers]
    if not names:
        return ""
    return ngettext(
        "{names} wants a rematch", "{names} want a rematch", len(names), names=listed(names)
    )


def standing(sitting: Sitting) -> str:
    """What the table is waiting for."""
    room = sitting.room
    if room.agreement.is_closed:
        return _("The host has closed this table")
    if sitting.is_looking:
        return _("Looking for the table…")
    if not room.is_full and is_open_house(inviting.setup_of(room.invitation)):
        return _("Waiting for friends")
    if not room.is_full:
        return ngettext("Waiting for a friend", "Waiting for {count} friends", room.open_seats)
    if room.is_finished:
        return rematch_offer(sitting) or _("The match is over")
    if room.to_move == room.me:
        return _("Your turn")
    if room.to_move == COMPUTER:
        return _("A computer’s turn")
    return _("{name}’s turn", name=cast_of(sitting.setup.seats)[room.player_to_move].name)
