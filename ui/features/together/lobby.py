"""Before the first move: an invitation not yet accepted, and the wait for the other guests."""

from urllib.parse import urlsplit

from ui.board.cast import cast_of, name_tag
from ui.features.together import inviting, words
from ui.features.together.correspondence import Correspondence
from ui.features.together.dialogs import LinkOffer
from ui.features.together.inviting import Ticket
from ui.features.together.protocol.invitation import OPEN, Invitation
from ui.features.together.sitting import Sitting
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, isolated, listed, ngettext
from ui.kit.markup import Child, Markup, join, tag
from ui.model import links
from ui.model.seats import REMOTE
from ui.model.setup import Setup
from ui.shell.screen import Screen

LONGEST_NAME = 20


class _Anteroom(Screen):
    def __init__(self, tables: Correspondence, invitation: Invitation) -> None:
        super().__init__(tables.context)
        self.tables, self.invitation = tables, invitation
        self.setup = inviting.setup_of(invitation)
        self.name = ""
        self._link = inviting.public_link(invitation)

    @property
    def link(self) -> str:
        return self._link

    @property
    def phase(self) -> str:
        return "waiting"

    @property
    def title(self) -> str:
        return page_of(self.setup.game).title

    def on_name(self, name: str) -> None:
        self.name = name

    def go_in(self) -> None:
        """The same link now leads further."""
        self.context.navigation.go(links.extended(self._link, self.context.preferences.aids))

    def page(self, heading: str, *body: Child) -> Markup:
        length = self.setup.series
        bar = widgets.top_bar(
            self.title,
            widgets.tool(_("Rules"), "rules", "book", data_value=self.setup.game),
            widgets.tool(_("Settings"), "settings", "settings"),
            subtitle=ngettext("{count} match", "{count} matches", length) if length > 1 else "",
        )
        status = tag("h2", heading, id="status", tabindex=-1)
        return join(bar, tag("main.page.lobby", status, body))

    def name_field(self, label: str, button: Markup) -> Markup:
        field = tag(
            "input",
            id="guest-name",
            type="text",
            value=self.name,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            enterkeyhint="go",
            data_field="name",
            data_enter=".joining button",
        )
        return tag("div.joining", tag("label", tag("span.choice-label", label), field), button)


class Welcome(_Anteroom):
    """It connects to nothing."""

    def __init__(self, tables: Correspondence, invitation: Invitation, seat_secret: bytes) -> None:
        super().__init__(tables, invitation)
        self._seat_secret = seat_secret
        self.name = self.context.preferences.profile.name or tables.last_name()

    @property
    def link(self) -> str:
        ticket = Ticket(self.invitation, self._seat_secret)
        return inviting.private_link(ticket) if self._seat_secret else super().link

    def refresh(self) -> None:
        if not self._seat_secret and self.tables.known(self.invitation.id):  # in another tab
            self.go_in()

    def draw(self) -> Markup:
        fan = tag("div.invited-cards", map(widgets.card, page_of(self.setup.game).cover()))
        relays = _relays_note(self.invitation.relays)
        if self._seat_secret:
            play = widgets.button(_("Play here"), "join", symbol="play", look="primary")
            return self.page(_("Carry on with your match on this device"), fan, play, relays)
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
            _seats(as_guest, self.invitation.holders, _("A guest")),
            relays,
        )

    def on_join(self) -> None:
        if self._seat_secret:
            self.tables.sit_down(Ticket(self.invitation, self._seat_secret))
        elif not self.tables.known(self.invitation.id):
            sitting = self.tables.sit_down(Ticket(self.invitation, inviting.new_secret()))
            sitting.room.join(self.name)
        self.go_in()


class Lobby(_Anteroom, LinkOffer):
    def __init__(self, tables: Correspondence, sitting: Sitting) -> None:
        super().__init__(tables, sitting.room.invitation)
        self.sitting = sitting
        self._is_adding = False
        self._said = words.standing(sitting)

    def start(self) -> None:
        self.tables.attend(self.sitting, self._on_change)

    def stop(self) -> None:
        self.tables.leave(self.sitting)
        super().stop()

    def draw(self) -> Markup:
        room, heading = self.sitting.room, words.standing(self.sitting)
        if room.joining_as is not None or room.is_full:
            return self.page(_("Looking for the table…"), words.delivery(room))
        url = self.context.address.url(self.link)
        if self._is_adding:
            more = self.name_field(_("Name"), widgets.button(_("Join"), "add-player"))
        else:
            label = _("Seat someone at this device")
            more = widgets.button(label, "ask-name", symbol="person", look="quiet")
        return self.page(
            heading,
            tag("div.invitation", self.offer(_("Send this link"), url), data_invite=url),
            _seats(self.sitting.setup, room.lineup.holders, _("Free seat")),
            (room.open_seats > 1 or not room.is_seated or self.sitting.is_guest) and more,
            tag("p.note", _("You can close this page. The match will wait for you in the menu.")),
            not self.sitting.is_guest and _relays_note(self.invitation.relays),
            words.delivery(room),
        )

    def on_ask_name(self) -> None:
        self._is_adding = True
        self.context.page.focus("#guest-name")

    def on_add_player(self) -> None:
        if self._is_adding:
            self.sitting.room.join(self.name)
        self._is_adding, self.name = False, ""

    def _on_change(self) -> None:
        if self.sitting.room.is_full or self.tables.known(self.sitting.id) is not self.sitting:
            self.go_in()
        elif (news := words.standing(self.sitting)) != self._said:
            self._said = news
            self.context.page.announce(news)


def _relays_note(relays: tuple[str, ...]) -> Markup:
    """Each person reads it once: the host in the lobby, and a guest before joining."""
    hosts = dict.fromkeys(urlsplit(relay).netloc for relay in relays)
    words = _(
        "Moves travel encrypted through {relays}. A relay sees your network address, "
        "but no name or move.",
        relays=listed([*hosts]),
    )
    return tag("p.note", words)


def _seats(setup: Setup, holders: tuple[str, ...], unknown: str) -> Markup:
    def line(player: int) -> Markup:
        place = tag("span.place", player + 1, aria_hidden=True)
        if holders[player] == OPEN:
            return tag("li.free", place, tag("bdi", setup.seats[player].name or unknown))
        return tag("li", place, name_tag(cast_of(setup.seats)[player]))

    return tag("ol.invited", map(line, range(len(holders))), aria_label=_("Players"))
