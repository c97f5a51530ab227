"""What the people at a table see. `ui.play.table` adds what they can do."""

from game.match import View
from ui.board import frame
from ui.board.cast import Who, cast_of, reacting
from ui.board.scene import Advice, Scene
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join
from ui.model import profiles, resuming
from ui.model.recording import Recording
from ui.model.session import Session
from ui.play import outcome, table_views
from ui.play.board_screen import BoardScreen
from ui.play.viewpoint import Viewpoint, viewpoint
from ui.shell import destinations
from ui.shell.context import Context


class TableDisplay(BoardScreen):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session.setup.game)
        self.session = session
        self.advice: Advice | None = None
        keeper = session.profile or context.preferences.profile.id
        self._profiles = profiles.at_table(context.store, session.setup.seats, keeper)
        self._coming: str | None = None
        self._is_landing = self._uncovered = False

    @property
    def link(self) -> str:
        return self.session.link

    @property
    def travelling_link(self) -> str:
        return self.link if self.is_secret else resuming.travelling_link(self.session)

    @property
    def session_id(self) -> str:
        return self.session.id

    @property
    def phase(self) -> str:
        mover = self.session.match.to_move
        if self._is_landing:
            return "thinking"
        if mover is None:
            return "over"
        seat = self.session.seats[mover]
        return "your-turn" if seat.is_here else "waiting" if seat.is_remote else "thinking"

    @property
    def subtitle(self) -> str:
        return table_views.standing_in_series(self.session)

    @property
    def is_secret(self) -> bool:
        return self.session.setup.is_between_devices and not self.session.match.is_over

    @property
    def cast(self) -> list[Who]:
        everyone = cast_of(self.session.setup.seats)
        for player, profile in self._profiles.items():
            everyone[player] = everyone[player]._replace(portrait=profile.face)
        return [everyone[player] for player in self.session.seating]

    def scene(self) -> Scene[View]:
        match, eyes, my_turn = self.session.match, self._viewpoint(), self.phase == "your-turn"
        view = match.view(eyes.seat or 0)
        if eyes.seat is None:
            view["legal"] = []
        hinted = self.advice and self.advice.move
        return Scene(
            view,
            reacting(self.cast, match),
            self.context.settings,
            eyes.seat,
            legal=view["legal"] if my_turn else (),
            picked=self.selection.picked,
            pointed=self.selection.pointed,
            counted=self.selection.counted,
            coming=self._coming,
            covered=my_turn and eyes.is_covered,
            marks={hinted: _("Hint")} if hinted else {},
            open_views=[match.view(seat) for seat in eyes.others],
        )

    def recording(self) -> Recording:
        recording = self.session.recording()
        # "You" would be untrue for whoever it is shared with.
        recording.match.names = ["" if who.is_you else who.plain_name for who in self.cast]
        return recording

    def sharing(self) -> destinations.Share:
        session = self.session
        series = session if session.setup.series > 1 and session.match.is_over else None
        return destinations.Share(self.recording(), session.owner, series=series)

    def draw(self) -> Markup:
        scene, way_out = self.scene(), None
        if self.context.preferences.is_embedded and not self.is_secret:
            way_out = table_views.full_size_link(self.context.address.url(self.travelling_link))
        bar = widgets.top_bar(self.title, self.tools(scene), subtitle=self.subtitle, lead=way_out)
        if self.phase == "over":
            return join(bar, self.draw_outcome(scene))
        prompt, totals = table_views.prompt(self.game, scene), outcome.running_totals(self.session)
        return join(bar, totals, frame.table(self.game, scene, prompt, self.above_board(scene)))

    def tools(self, scene: Scene[View]) -> Markup:
        passes_around = bool(self.game.hand) and len(self.session.here) > 1
        covers = self._uncovered if passes_around and not scene.settings.faceup else None
        return table_views.tools(self.session, scene, covers)

    def above_board(self, scene: Scene[View]) -> Markup:
        advice, moment = self.advice, self.narrator.moment
        return join(advice and frame.advice_bubble(advice), moment and frame.moment_banner(moment))

    def draw_outcome(self, scene: Scene[View]) -> Markup:
        return outcome.outcome(self.game, self.session, scene, self.below_verdict())

    def below_verdict(self) -> Markup:
        """More to show with the result."""
        return outcome.challenge(self.session) or outcome.suggestion(self.session)

    def _viewpoint(self) -> Viewpoint:
        faceup = self.context.settings.faceup
        return viewpoint(self.session, bool(self.game.hand), faceup, self._uncovered)
