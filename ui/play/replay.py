"""A recorded match, move by move."""

import asyncio
from collections.abc import Callable, Mapping
from itertools import takewhile

from game.match import Match, View
from ui.board import result
from ui.board.cast import Who, cast_of
from ui.board.scene import Scene
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.model import deals, links
from ui.model.recording import Recording
from ui.model.seats import Seat
from ui.model.session import Session
from ui.model.settings import Settings
from ui.model.setup import opening_of
from ui.play import table_views
from ui.play.board import Board
from ui.play.lookup import Lookups
from ui.play.occasion import Occasion, begin
from ui.play.table import Table
from ui.shell import destinations
from ui.shell.context import Context
from ui.shell.screen import Screen

SECONDS_PER_MOVE = 1.2


def cast_in(recording: Recording) -> list[Who]:
    given = recording.match.names or [""] * recording.match.players
    if recording.kinds:
        return cast_of([*map(Seat, recording.kinds, given)])
    return [Who(name or _("Player {number}", number=n)) for n, name in enumerate(given, 1)]


def scene_of(recording: Recording, shown: Match, settings: Settings) -> Scene[View]:
    """A position of a recording, from the mover's seat unless it keeps to another."""
    seat = shown.to_move if recording.viewer is None else recording.viewer
    plain = settings._replace(memory=False, counting=False)
    return Scene(shown.view(seat or 0), cast_in(recording), plain, seat)


def move_caption(shown: Match, whole: Match) -> str:
    return _("Move {number} of {length}", number=len(shown.history), length=len(whole.history))


def played_on(context: Context, recording: Recording, _parameters: links.Parameters) -> Screen:
    """A match from the end of a recording, for its mover."""
    session = _session_from(recording, recording.match, recording.match.to_move or 0)
    return Table(Occasion(context, session))


def _session_from(recording: Recording, shown: Match, seat: int) -> Session:
    setup = recording.setup_for(seat)._replace(opening=opening_of(shown))
    session = Session(setup, "", [shown.copy()])
    session.assisted = not session.unrated
    return session


class Playback:
    """A board that steps through a recording. While it rolls, this is every seat's mover.

    `may_choose` says when a person may choose a move, and `allows` whether it is then made.
    `arrived` hears of each new position.
    """

    def __init__(
        self,
        screen: Screen,
        recording: Recording,
        parameters: links.Parameters,
        *,
        may_choose: Callable[[], bool] = lambda: False,
        allows: Callable[[str], bool] = lambda _move: True,
        arrived: Callable[[], None] = lambda: None,
    ) -> None:
        self.context, self.recording, self.match = screen.context, recording, recording.match
        self._may_choose, self._arrived, self._link = may_choose, arrived, recording.link()
        self.position = links.number_in(parameters, "move", 0, len(self.match.history), default=0)
        """How many of the recording's moves the board shows."""
        if recording.viewer is None:
            deals.watch(self.context.store, self.context.preferences.profile, self.match)
        shown = self.match.rewound(self.position)
        self.board = Board(
            screen, shown, self._sight, allows=allows, moved=self._arrive, own=recording.own
        )
        self.parts = self.board, self, Lookups(self.board, self._sharing)

    @property
    def link(self) -> str:
        return links.extended(self._link, {"move": str(self.position)} if self.position else {})

    @property
    def cast(self) -> list[Who]:
        return cast_in(self.recording)

    @property
    def played(self) -> str | None:
        """The recording's next move."""
        return next(iter(self.match.moves[self.position :]), None)

    @property
    def has_strayed(self) -> bool:
        """Whether the board shows moves that were never played."""
        return len(self.board.match.history) > self.position

    def show(self, match: Match) -> None:
        self.board.show(match)
        self._arrive()

    def pause(self) -> None:
        self.board.turns.movers = ()
        self.board.turns.start()

    async def move(self, view: View) -> str | None:
        await asyncio.sleep(SECONDS_PER_MOVE * max(self.context.preferences.pace, 0.1))
        return self.played

    def caption(self) -> str:
        shown = self.board.match
        if shown.is_over:
            return result.verdict(self.cast, shown.scores())
        return move_caption(shown, self.match)

    def draw(
        self, above: Markup | None = None, values: Mapping[str, Markup] | None = None
    ) -> Markup:
        is_whole = self.recording.viewer is None
        kind = _("Replay") if is_whole else _("Replay, from one hand")
        bar = table_views.bar(
            self.context,
            self.board.game.title,
            " · ".join([kind, *[_("Assisted")] * self.recording.assisted]),
            self.link,
            is_whole and widgets.tool(_("Review"), "review", "chart"),
            widgets.tool(_("Moves"), "log", "log"),
            not self.context.preferences.is_embedded
            and join(
                widgets.tool(_("Share"), "share", "share"),
                widgets.tool(_("Download"), "record", "download"),
                widgets.tool(_("Settings"), "settings", "settings"),
            ),
        )
        above = above or self._final_scores()
        scene = self.board.scene()._replace(values=values or {})
        board = self.board.draw(scene, above, caption=self.caption())
        return join(bar, board, self.stepper())

    def stepper(self) -> Markup:
        here, end = self.position, len(self.match.history)

        def step(label: str, symbol: str, to: int, key: str) -> Markup:
            return widgets.tool(
                label,
                "go-to",
                symbol,
                enabled=0 <= to <= end and to != here,
                key=key,
                id=f"step-{symbol}",
                data_value=to,
            )

        is_rolling = self.board.turns.movers and here < end
        label, symbol = (_("Pause"), "pause") if is_rolling else (_("Play the moves"), "play")
        return tag(
            "nav.stepper",
            step(_("First move"), "first", 0, "Home"),
            step(_("Previous move"), "previous", here - 1, "ArrowLeft"),
            widgets.tool(label, "roll", symbol, enabled=here < end),
            step(_("Next move"), "next", here + 1, "ArrowRight"),
            step(_("Last move"), "last", end, "End"),
            widgets.button(
                _("Play on from here"), "play-on", aria_disabled=self.board.match.is_over or None
            ),
            aria_label=_("Replay"),
        )

    def on_go_to(self, position: str) -> None:
        self.pause()
        if int(position) == self.position + 1 and self.played and not self.has_strayed:
            self.board.turns.play(self.played)
        else:
            self.show(self.match.rewound(int(position)))
            self.context.page.announce(self.caption())

    def on_roll(self) -> None:
        if self.board.turns.movers:
            self.pause()
        elif self.played:
            self.board.turns.movers = [self] * self.match.players
            self.board.turns.play(self.played)

    def on_play_on(self) -> None:
        begin(self.context, _session_from(self.recording, self.board.match, self._sight().me or 0))

    def _sight(self) -> Scene[View]:
        scene = scene_of(self.recording, self.board.match, self.context.settings)
        return scene._replace(legal=scene.view["legal"] if self._may_choose() else ())

    def _sharing(self) -> destinations.Share:
        return destinations.Share(self.recording, position=self.position)

    def _arrive(self) -> None:
        pairs = zip(self.board.match.moves, self.match.moves, strict=False)
        self.position = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
        self._arrived()

    def _final_scores(self) -> Markup:
        if not self.match.is_over:
            return join()
        scores = (
            tag("span", tag("bdi", who.name), result.final_score(seat, score))
            for seat, (who, score) in enumerate(zip(self.cast, self.match.scores(), strict=True))
        )
        return tag("p.final-scores", icon("flag"), widgets.spoken(_("Final score")), scores)


class Replay(Screen):
    phase = "over"

    def __init__(
        self, context: Context, recording: Recording, parameters: links.Parameters
    ) -> None:
        super().__init__(context)
        self.playback = Playback(self, recording, parameters)
        self.parts = self.playback.parts

    @property
    def link(self) -> str:
        return self.playback.link

    @property
    def title(self) -> str:
        return self.playback.board.game.title

    def draw(self) -> Markup:
        return self.playback.draw()
