"""An invitation that has not been accepted yet."""

from game.record import clean_name
from ui.features.together import inviting, words
from ui.features.together.anteroom import Anteroom, relays_note, seats_list
from ui.features.together.inviting import Ticket
from ui.features.together.protocol.invitation import Invitation
from ui.features.together.stored import CARRIED, GUEST, WATCHER
from ui.features.together.tables import Tables
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, isolated
from ui.kit.markup import Markup, tag
from ui.model.seats import REMOTE


class Welcome(Anteroom):
    """It connects to nothing."""

    def __init__(
        self, tables: Tables, invitation: Invitation, seat_secret: bytes, to_watch: bool
    ) -> None:
        super().__init__(tables, invitation)
        self._seat_secret, self._to_watch = seat_secret, to_watch
        self.name = tables.last_name()

    @property
    def link(self) -> str:
        ticket = Ticket(self.invitation, self._seat_secret)
        if self._to_watch:
            return inviting.watching_link(self.invitation)
        return inviting.private_link(ticket) if self._seat_secret else super().link

    def refresh(self) -> None:
        if not self._seat_secret and self._has_accepted:  # in another tab
            self.go_in()

    def draw(self) -> Markup:
        fan = tag("div.invited-cards", map(widgets.card, page_of(self.setup.game).cover()))
        relays = relays_note(self.invitation.relays)
        if self._seat_secret:
            play = widgets.button(_("Play here"), "join", symbol="play", look="primary")
            return self.page(_("Carry on with your match on this device"), fan, play, relays)
        if self._to_watch:
            watch = widgets.button(_("Watch"), "join", symbol="eye", look="primary")
            return self.page(_("You are invited to watch"), fan, watch, relays)
        host = next((seat.name for seat in self.setup.seats if seat.is_here), "")
        heading = (
            _("{name} invites you to play", name=isolated(host))
            if host
            else _("You are invited to play")
        )
        enter = widgets.button(_("Join"), "join", symbol="play", look="primary")
        as_guest = self.setup._replace(
            seats=tuple(s._replace(kind=REMOTE) if s.is_here else s for s in self.setup.seats)
        )
        return self.page(
            heading,
            fan,
            self.name_field(_("Your name"), enter),
            not words.is_open_house(self.setup)
            and seats_list(as_guest, self.invitation.holders, _("A guest")),
            relays,
        )

    def on_join(self) -> None:
        if self._seat_secret:
            self.tables.sit_down(
                Ticket(self.invitation, self._seat_secret), came_as=CARRIED, is_shared=True
            )
        elif not self._has_accepted:
            ticket = Ticket(self.invitation, inviting.new_secret())
            if self._to_watch:
                self.tables.sit_down(ticket, came_as=WATCHER)
            else:
                name = clean_name(self.name).strip()
                self.tables.sit_down(ticket, came_as=GUEST, name=name).room.join(name)
        self.go_in()

    @property
    def _has_accepted(self) -> bool:
        known = self.tables.known(self.invitation.id)
        return known is not None and not known.room.has_left
