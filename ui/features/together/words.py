"""What is said of a table, wherever it is shown."""

from ui.board.cast import cast_of
from ui.features.together.protocol.invitation import COMPUTER
from ui.features.together.protocol.room import Room
from ui.features.together.sitting import Sitting
from ui.kit.i18n import N_, _, listed, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag

RESIGNING = N_("A computer will play your seat from now on, and you can’t take it back.")
DELIVERY = {
    "connecting": N_("Connecting…"),
    "connected": N_("Connected"),
    "sending": N_("Not sent yet…"),
    "sent": N_("Your last move has reached a relay"),
    "cut-off": N_("No relay answers. Still trying…"),
    "stuck": N_("Not sent: no relay answers. Still trying…"),
}


def delivery(room: Room) -> Markup:
    """Whether what this device has done is safe with a relay."""
    state = delivery_state(room)
    tick = state in ("sent", "connected") and icon("check")
    return tag("p.delivery", tick, _(DELIVERY[state]), data_delivery=state)


def delivery_state(room: Room) -> str:
    post = room.post
    if not post.is_delivered:
        return "stuck" if post.is_cut_off else "sending"
    if not post.is_in_touch:
        return "cut-off" if post.is_cut_off else "connecting"
    return "connected" if room.last_match_played is None else "sent"


def resignations(sitting: Sitting) -> dict[str, str]:
    """By author."""
    lineup, cast = sitting.room.lineup, cast_of(sitting.setup.seats)
    lines: dict[str, list[str]] = {author: [] for author in lineup.resigned}
    for who, holder in zip(cast, lineup.holders, strict=True):
        if holder in lines:
            lines[holder].append(_("{who} resigned: a computer plays that seat.", who=who.subject))
    return {author: " ".join(own) for author, own in lines.items()}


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
    if room.joining_as is not None:
        return _("Looking for the table…")
    if not room.is_full:
        return ngettext("Waiting for a friend", "Waiting for {count} friends", room.open_seats)
    if room.is_finished:
        return rematch_offer(sitting) or _("The match is over")
    if room.to_move == room.me:
        return _("Your turn")
    if room.to_move == COMPUTER:
        return _("A computer’s turn")
    return _("{name}’s turn", name=cast_of(sitting.setup.seats)[room.player_to_move].name)
