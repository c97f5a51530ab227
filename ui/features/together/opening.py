"""From a link to an invitation, a lobby or a table."""

from game.errors import Complaint
from ui.features.together.hosting import FriendsPage, RelayTrial
from ui.features.together.lobby import Lobby
from ui.features.together.protocol.invitation import read_code
from ui.features.together.sitting import Sitting
from ui.features.together.table import SharedTable
from ui.features.together.tables import Tables
from ui.features.together.welcome import Welcome
from ui.model import links
from ui.model.seats import owner
from ui.play.opening import linked_setup
from ui.play.table import Table
from ui.shell.screen import Screen


def screen_for(tables: Tables, parameters: links.Parameters) -> Screen:
    code = next((parameters[key] for key in ("seat", "join", "watch") if key in parameters), None)
    if code is None:
        return _new_table(tables, parameters) if "game" in parameters else FriendsPage(tables)
    invitation, seat_secret = read_code(code)
    sitting = tables.known(invitation.id)
    if sitting and seat_secret in (b"", sitting.ticket.seat_secret) and not sitting.room.has_left:
        return _screen_at(tables, sitting)
    if sitting and sitting.room.is_seated:
        raise Complaint("This device already plays another seat in that match.")
    return Welcome(tables, invitation, seat_secret, to_watch="watch" in parameters)


def _new_table(tables: Tables, parameters: links.Parameters) -> Screen:
    setup, name = linked_setup(parameters), tables.context.preferences.name
    if (own := owner(setup.seats)) is not None and not setup.seats[own].name:
        named = (seat._replace(name=name) if seat.is_here else seat for seat in setup.seats)
        setup = setup._replace(seats=tuple(named))
    if "seed" not in parameters and (waiting := tables.waiting_like(setup)):
        return _screen_at(tables, waiting)
    return RelayTrial(tables, setup, links.write(links.without(parameters, *links.OVERRIDES)))


def _screen_at(tables: Tables, sitting: Sitting) -> Screen:
    return Table(SharedTable(tables, sitting)) if sitting.room.is_full else Lobby(tables, sitting)
