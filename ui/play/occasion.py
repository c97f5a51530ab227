"""What kind of match a table is playing: who moves, where it is kept, and what is said of it."""

from collections.abc import Callable

from game.match import View
from ui.board.cast import Who, with_stand_ins
from ui.board.scene import Scene
from ui.kit.markup import Markup, join
from ui.model import earlier
from ui.model.seats import as_linked
from ui.model.session import Session
from ui.play import next_rival, outcome
from ui.play.board import Board
from ui.play.movers import Computer, PersonHere
from ui.play.turns import Mover
from ui.shell import destinations
from ui.shell.context import Context


def begin(context: Context, session: Session) -> None:
    """Leave for the table of a new session, with the same aids."""
    context.saves.keep(session)
    aids = context.preferences.aids
    context.navigation.go(destinations.session_link(session.link, session.id, aids))


class Occasion:
    """An ordinary match. The daily deal, a guided match and a shared one say how they differ."""

    board: Board
    """Given by the table that holds it."""

    def __init__(self, context: Context, session: Session) -> None:
        self.context, self.session = context, session

    def start(self) -> None:
        self.restart()
        if self.session.stored_as is None or self.session.aids != self.context.preferences.aids:
            self.keep()
        if earlier.is_due(self.context.store):
            self.board.spawn(earlier.note(self.context.store))

    def restart(self) -> None:
        """Carry on from the session's position, dropping whatever was under way."""
        match = self.session.match
        self.board.show(match, [*map(self.mover_for, range(match.players))], self.session.here)

    def refresh(self) -> None:
        if self.context.saves.catch_up(self.session):
            self.restart()

    def stop(self) -> None:
        """The table is being left."""

    def keep(self) -> bool:
        """Save the session. False if another tab had moved first, and the board went there."""
        self.session.aids = self.context.preferences.aids
        if not (kept := self.context.saves.keep(self.session)):
            self.restart()
        return kept

    def computer_at(self, seat: int) -> str | None:
        sitter = self.session.seats[seat]
        return None if sitter.is_person else sitter.kind

    def mover_for(self, seat: int) -> Mover:
        if computer := self.computer_at(seat):
            return Computer(self.context, computer, self.session.bot_seed(seat))
        return PersonHere(self.context, self.board.game.obvious_move)

    def settled(self) -> None:
        """A person is awaited, or the match has ended."""

    def shown_as(self, everyone: list[Who]) -> list[Who]:
        return with_stand_ins(everyone, self.session.resigned)

    def subtitle(self, usual: str) -> str:
        return usual

    def tools(self) -> Markup:
        """More for the bar."""
        return join()

    def above_board(self) -> Markup:
        return join()

    def draw_outcome(self, scene: Scene[View]) -> Markup:
        return outcome.outcome(self.board.game, self.session, scene, self.below_verdict())

    def below_verdict(self) -> Markup:
        return outcome.challenge(self.session) or outcome.suggestion(self.session)

    def result_to_share(self) -> Callable[[str], str] | None:
        """See `destinations.Share.result`."""
        return None

    def on_again(self) -> None:
        begin(self.context, Session(self.session.setup.redealt()))

    def on_same_deal(self) -> None:
        begin(self.context, self.session.same_deal())

    def on_meet(self, rival: str) -> None:
        played, preferences = self.session.setup, self.context.preferences
        setup = played.redealt()._replace(seats=next_rival.seated(played.seats, rival))
        if (usual := preferences.last_setup(played.game)).seats == as_linked(played.seats):
            preferences.remember_setup(usual._replace(seats=setup.seats))
        begin(self.context, Session(setup))
