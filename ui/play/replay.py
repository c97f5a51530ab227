"""A recorded match, move by move."""

import asyncio

from game.match import Match, View
from ui.board import frame, result
from ui.board.cast import Who, cast_of
from ui.board.scene import Scene, Tap
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.model import links
from ui.model.recording import Recording
from ui.model.seats import Seat
from ui.model.session import Session
from ui.model.settings import Settings
from ui.model.setup import opening_of
from ui.play.board_screen import BoardScreen
from ui.play.table_views import full_size_link
from ui.shell import destinations
from ui.shell.context import Context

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


def way_out(context: Context, link: str) -> Markup | None:
    """What an embed's bar has in place of the menu."""
    return full_size_link(context.address.url(link)) if context.preferences.is_embedded else None


class Replay(BoardScreen):
    def __init__(
        self, context: Context, recording: Recording, parameters: links.Parameters
    ) -> None:
        super().__init__(context, recording.match.name)
        self.match = recording.match
        moves = links.number_in(parameters, "move", 0, len(self.match.history), default=0)
        self.shown = self.match.rewound(moves)
        self._recording, self._recording_link = recording, recording.link()
        self._rolling: asyncio.Task[None] | None = None

    @property
    def link(self) -> str:
        here = {"move": str(self.position)} if self.position else {}
        return links.extended(self._recording_link, here)

    @property
    def phase(self) -> str:
        return "over"

    @property
    def position(self) -> int:
        """How many moves have been shown."""
        return len(self.shown.history)

    @property
    def cast(self) -> list[Who]:
        return cast_in(self._recording)

    def scene(self) -> Scene[View]:
        scene = scene_of(self._recording, self.shown, self.context.settings)
        return scene._replace(picked=self.selection.picked)

    def recording(self) -> Recording:
        return self._recording

    def sharing(self) -> destinations.Share:
        return destinations.Share(self._recording, position=self.position)

    def draw(self) -> Markup:
        return join(
            self.bar(),
            frame.table(self.game, self.scene(), self.caption(), self._final_scores()),
            self.stepper(),
        )

    def bar(self) -> Markup:
        is_whole = self._recording.viewer is None
        kind = _("Replay") if is_whole else _("Replay, from one hand")
        return widgets.top_bar(
            self.title,
            is_whole and widgets.tool(_("Review"), "review", "chart"),
            widgets.tool(_("Share"), "share", "share"),
            widgets.tool(_("Download"), "record", "download"),
            widgets.tool(_("Moves"), "log", "log"),
            widgets.tool(_("Settings"), "settings", "settings"),
            subtitle=" · ".join([kind, *[_("Assisted")] * self._recording.assisted]),
            lead=way_out(self.context, self.link),
        )

    def caption(self) -> str:
        if self.shown.is_over:
            return result.verdict(self.cast, self.shown.scores())
        return move_caption(self.shown, self.match)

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

        roll = (
            (_("Pause"), "roll", "pause")
            if self._rolling
            else (_("Play the moves"), "roll", "play")
        )
        return tag(
            "nav.stepper",
            step(_("First move"), "first", 0, "Home"),
            step(_("Previous move"), "previous", here - 1, "ArrowLeft"),
            widgets.tool(*roll, enabled=here < end),
            step(_("Next move"), "next", here + 1, "ArrowRight"),
            step(_("Last move"), "last", end, "End"),
            widgets.button(
                _("Play on from here"), "play-on", aria_disabled=self.shown.is_over or None
            ),
            aria_label=_("Replay"),
        )

    def on_go_to(self, position: str) -> None:
        self._stop_rolling()
        self._go_to(int(position))

    def on_roll(self) -> None:
        if self._rolling:
            self._stop_rolling()
        else:
            self._rolling = self.spawn(self._roll())

    def on_play_on(self) -> None:
        setup = self._recording.setup_for(self.scene().me or 0)
        session = Session(setup._replace(opening=opening_of(self.shown)), "", [self.shown.copy()])
        session.assisted = True
        self.begin(session)

    def _final_scores(self) -> Markup:
        if not self.match.is_over:
            return join()
        scores = (
            tag("span", tag("bdi", who.name), result.final_score(seat, score))
            for seat, (who, score) in enumerate(zip(self.cast, self.match.scores(), strict=True))
        )
        return tag("p.final-scores", icon("flag"), widgets.spoken(_("Final score")), scores)

    def _go_to(self, position: int) -> None:
        stepping = position == self.position + 1
        self.shown, self.selection = self.match.rewound(position), Tap()
        scene = self.scene()
        if stepping:
            event = self.shown.history[-1]
            self.narrator.tell(self.game.sentence(scene, event))
            self.narrator.fly(self.game.flights(scene, event))
        else:
            self.context.page.announce(self.caption())

    async def _roll(self) -> None:
        while self.position < len(self.match.history):
            self._go_to(self.position + 1)
            await asyncio.sleep(SECONDS_PER_MOVE * max(self.context.preferences.pace, 0.1))
        self._rolling = None

    def _stop_rolling(self) -> None:
        if self._rolling:
            self._rolling.cancel()
        self._rolling = None

    def stop(self) -> None:
        self._stop_rolling()
        super().stop()
