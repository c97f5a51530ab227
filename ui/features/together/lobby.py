"""The wait for the other guests."""

from game.record import clean_name
from ui.features.together import words
from ui.features.together.anteroom import Anteroom, relays_note, seats_list
from ui.features.together.comings import Comings
from ui.features.together.dialogs import LinkOffer
from ui.features.together.protocol.notes import NAME
from ui.features.together.sitting import Sitting
from ui.features.together.tables import Tables
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Child, Markup, tag


class Lobby(Comings, Anteroom, LinkOffer):
    def __init__(self, tables: Tables, sitting: Sitting) -> None:
        super().__init__(tables, sitting.room.invitation)
        self.sitting = sitting
        self._is_adding = False
        self._said = self._news()

    def start(self) -> None:
        self.tables.attend(self.sitting, self._on_change)

    def stop(self) -> None:
        self.tables.leave(self.sitting)
        super().stop()

    def draw(self) -> Markup:
        sitting, room, heading = self.sitting, self.sitting.room, words.standing(self.sitting)
        if room.agreement.is_closed:
            return self.page(heading, widgets.button(_("Menu"), "menu", symbol="home"))
        if namesake := room.is_in_touch and room.namesake:
            name = words.name_of(sitting, namesake)
            return self.page(
                _("{name} is at this table already", name=name),
                widgets.button(_("That is my seat"), "ask-seat", namesake, look="primary"),
                widgets.button(_("I am somebody else"), "join-anyway"),
            )
        if sitting.is_looking or room.is_full:
            return self.page(_("Looking for the table…"), words.delivery(room))
        start = room.can_start and widgets.button(
            _("Start"), "start-now", symbol="play", look="primary"
        )
        earlier, url = self.tables.before(sitting), self.context.address.url(self.link)
        refusals = words.rematch_refusals(earlier) if earlier else []
        return self.page(
            _("Waiting for the rematch") if earlier else heading,
            self.questions(),
            tag("div.rematch", (tag("p.callout", no) for no in refusals), role="status"),
            self._is_nameless
            and self.name_field(_("Your name"), widgets.button(_("OK"), "give-name")),
            not earlier
            and tag("div.invitation", self.offer(_("Send this link"), url), data_invite=url),
            seats_list(
                sitting.setup,
                room.lineup.holders,
                "" if words.is_open_house(self.setup) else _("Free seat"),
            ),
            start,
            not earlier and not self._is_nameless and self._more_seats(),
            tag("p.note", _("You can close this page. The match will wait for you in the menu.")),
            not sitting.is_guest and relays_note(self.invitation.relays),
            words.delivery(room),
        )

    @property
    def _is_nameless(self) -> bool:
        own = [seat.name for seat in self.sitting.setup.seats if seat.is_here]
        return own == [""] and not self.sitting.is_guest and self.sitting.room.company.has_facts

    def _more_seats(self) -> Child:
        room = self.sitting.room
        if self._is_adding:
            return self.name_field(_("Name"), widgets.button(_("Join"), "add-player"))
        more = widgets.button(
            _("Seat someone at this device"), "ask-name", symbol="person", look="quiet"
        )
        return (room.open_seats > 1 or not room.is_seated or self.sitting.is_guest) and more

    def on_start_now(self) -> None:
        self.sitting.room.start_now()

    def on_join_anyway(self) -> None:
        if (name := self.sitting.room.joining_as) is not None:
            self.sitting.room.join(name, is_another=True)

    def on_give_name(self) -> None:
        if name := clean_name(self.name).strip():
            self.sitting.room.company.state(NAME, name)
            self.context.preferences.change(name=name)
        self.name = ""

    def on_ask_name(self) -> None:
        self._is_adding = True
        self.context.page.focus("#guest-name")

    def on_add_player(self) -> None:
        if self._is_adding:
            self.sitting.room.join(self.name)
        self._is_adding, self.name = False, ""

    def _news(self) -> str:
        return f"{words.standing(self.sitting)}: {words.who_came(self.sitting)}"

    def _on_change(self) -> None:
        if self.sitting.room.is_full or self.tables.known(self.sitting.id) is not self.sitting:
            if self._is_nameless:  # typed, and a guest came before OK was pressed
                self.on_give_name()
            self.go_in()
        elif (news := self._news()) != self._said:
            self._said = news
            self.context.page.announce(news)
