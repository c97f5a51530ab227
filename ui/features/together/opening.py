"""From a link to an invitation, a lobby or a table."""

from game.errors import Complaint
from ui.features.together import inviting
from ui.features.together.correspondence import Correspondence
from ui.features.together.inviting import Ticket
from ui.features.together.lobby import Lobby, Welcome
from ui.features.together.protocol.invitation import read_code
from ui.features.together.sitting import Sitting
from ui.features.together.table import SharedTable
from ui.model import links
from ui.model.seats import owner
from ui.play.opening import linked_setup
from ui.play.table import Table
from ui.shell.screen import Screen


def screen_for(tables: Correspondence, parameters: links.Parameters) -> Screen:
    code = parameters.get("seat") or parameters.get("join")
    if code is None:
        return _screen_at(tables, _new_table(tables, parameters))
    invitation, seat_secret = read_code(code)
    sitting = tables.known(invitation.id)
    if sitting and seat_secret in (b"", sitting.ticket.seat_secret):
        return _screen_at(tables, sitting)
    if sitting and sitting.room.is_seated:
        raise Complaint("This device already plays another seat in that match.")
    return Welcome(tables, invitation, seat_secret)


def _new_table(tables: Correspondence, parameters: links.Parameters) -> Sitting:
    seat_secret = inviting.new_secret()
    host = tables.transport.author(seat_secret)
    setup, name = linked_setup(parameters), tables.context.preferences.profile.name
    if (own := owner(setup.seats)) is not None and not setup.seats[own].name:
        named = (seat._replace(name=name) if seat.is_here else seat for seat in setup.seats)
        setup = setup._replace(seats=tuple(named))
    invitation = inviting.invite(setup, host, tables.context.relays)
    return tables.sit_down(Ticket(invitation, seat_secret))


def _screen_at(tables: Correspondence, sitting: Sitting) -> Screen:
    return Table(SharedTable(tables, sitting)) if sitting.room.is_full else Lobby(tables, sitting)
