"""Making a table: who and what, and then a trial of the relays."""

from game import GAMES
from game.record import clean_name
from ui.features.together import inviting, words
from ui.features.together.anteroom import relays_note
from ui.features.together.inviting import Ticket
from ui.features.together.protocol.invitation import Invitation
from ui.features.together.protocol.room import Room
from ui.features.together.protocol.trial import Trial
from ui.features.together.tables import Tables
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Child, Markup, join, tag
from ui.model import links
from ui.model.seats import HUMAN, LONGEST_NAME, REMOTE, Seat
from ui.model.setup import Setup
from ui.shell.screen import Screen, supervised

LENGTHS = (1, 4)


def _page(*body: Child) -> Markup:
    return join(widgets.top_bar(_("Play with friends")), tag("main.page.lobby", body))


class FriendsPage(Screen):
    """It connects to nothing."""

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables.context)
        self._name, self._game, self._length = tables.last_name(), next(iter(GAMES)), LENGTHS[0]

    @property
    def link(self) -> str:
        return "page=friends"

    @property
    def title(self) -> str:
        return _("Play with friends")

    def draw(self) -> Markup:
        games = {name: page_of(name).title for name in GAMES}
        lengths = {str(n): ngettext("{count} match", "{count} matches", n) for n in LENGTHS}
        return _page(
            tag("div.invited-cards", map(widgets.card, page_of(self._game).cover())),
            widgets.text_field(
                _("Your name"), "name", self._name, LONGEST_NAME, data_enter="[data-action=invite]"
            ),
            widgets.choice(_("Game"), "game", games, self._game),
            widgets.choice(_("Length"), "length", lengths, str(self._length)),
            widgets.button(_("Invite friends"), "invite", symbol="link", look="primary"),
        )

    def on_name(self, name: str) -> None:
        self._name = name

    def on_game(self, name: str) -> None:
        self._game = name

    def on_length(self, length: str) -> None:
        self._length = int(length)

    def on_invite(self) -> None:
        name, preferences = clean_name(self._name).strip(), self.context.preferences
        preferences.change(name=name)
        seats = Seat(HUMAN, name), *[Seat(REMOTE)] * (GAMES[self._game].player_counts[-1] - 1)
        setup = preferences.last_setup(self._game)._replace(seats=seats, series=self._length)
        self.context.navigation.go(links.table_link(setup))


class RelayTrial(Screen):
    def __init__(self, tables: Tables, setup: Setup, link: str) -> None:
        super().__init__(tables.context)
        self._tables, self._setup, self._link = tables, setup, link
        self._trial: Trial | None = None
        self._secret = inviting.new_secret()
        self._invitation(self.context.relays)  # so that a set-up that can't be sent fails at once

    @property
    def link(self) -> str:
        return self._link

    @property
    def phase(self) -> str:
        return "waiting"

    @property
    def title(self) -> str:
        return page_of(self._setup.game).title

    def start(self) -> None:
        throwaway = self._invitation(self.context.relays)._replace(relays=self.context.relays)
        names, couriers = [""] * len(self._setup.seats), self._tables.couriers
        self._room = Room(
            throwaway, inviting.new_secret(), names, 1, lambda *_: self._setup.deal(), couriers
        )
        self._trial = Trial(self._room, lambda passed: supervised(self.context, self._end(passed)))

    def stop(self) -> None:
        if self._trial:
            self._trial.close()
        super().stop()

    def draw(self) -> Markup:
        relays = relays_note(self.context.relays)
        if self._trial:
            return _page(tag("h2", _("Trying the relays…"), id="status", tabindex=-1), relays)
        refusals = {courier.manners.refusal for courier in self._room.couriers} - {None}
        cause = _("None answers. Is this device online?")
        if any(courier.answers for courier in self._room.couriers):
            cause = _("They refuse our messages, or don’t keep them.")
        if "clock" in refusals:
            cause = _(words.REFUSALS["clock"])
        state = "refused" if refusals else "cut-off"
        return _page(
            tag("h2", _("No relay can carry a match now"), id="status", tabindex=-1),
            tag("p.callout", cause, role="alert", data_delivery=state),
            widgets.button(_("Try again"), "try-again", look="primary"),
            relays,
        )

    def on_try_again(self) -> None:
        if not self._trial:
            self.start()

    def _invitation(self, relays: tuple[str, ...]) -> Invitation:
        return inviting.invite(self._setup, self._tables.transport.author(self._secret), relays)

    async def _end(self, passed: tuple[str, ...]) -> None:
        if not passed:
            self._trial = None
            return
        self._link = self._tables.sit_down(Ticket(self._invitation(passed), self._secret)).link
        self.context.display.redraw()  # so that the lobby takes this entry of the history
        self.context.navigation.go(links.extended(self._link, self.context.preferences.aids))
