"""A recorded match, move by move."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

import game
from game.chance import fresh_seed
from game.code import to_code
from ui.art.icons import icon
from ui.browser import dom
from ui.i18n import _
from ui.markup import Markup, join, tag
from ui.model.session import Session
from ui.model.setup import Player, Setup, one_person
from ui.screens.board import BoardScreen
from ui.screens.table import show_table
from ui.views import frame, result, widgets
from ui.views.scene import Scene, Who, cast_of

if TYPE_CHECKING:
    from ui.app import App

SECONDS_PER_MOVE = 1.2
RIVAL_IF_UNKNOWN = "strong"


class Replay(BoardScreen):
    def __init__(self, app: "App", match: game.Match, seats: Sequence[Player] = ()) -> None:
        """`seats` says who played, where that is known."""
        super().__init__(app, match.name)
        self.match = match
        self.seats = tuple(seats)
        self.shown = match.rewound(0)
        self.link = f"replay={to_code(match)}"
        self._rolling: asyncio.Task[None] | None = None

    @property
    def phase(self) -> str:
        return "over"

    @property
    def position(self) -> int:
        """How many moves have been shown."""
        return len(self.shown.history)

    @property
    def cast(self) -> list[Who]:
        given = self.match.names or [""] * self.match.players
        if self.seats:
            return cast_of(
                [Player(p.kind, name) for p, name in zip(self.seats, given, strict=True)]
            )
        return [Who(name or _("Player {number}", number=n)) for n, name in enumerate(given, 1)]

    def scene(self) -> Scene:
        mover = self.shown.to_move
        settings = self.app.settings._replace(memory=False)
        return Scene(self.shown.view(mover or 0), self.cast, settings, mover, picked=self.picked)

    def record(self) -> game.Match:
        return self.match

    def players(self) -> Sequence[Player]:
        return self.seats

    def same_deal(self) -> Setup | None:
        return self._setup(0) if self.match.follows_its_seed else None

    def draw(self) -> Markup:
        return join(
            self.bar(),
            frame.table(self.scene(), self.caption(), self._final_scores()),
            self.stepper(),
        )

    def bar(self) -> Markup:
        return widgets.top_bar(
            self.title,
            widgets.tool(_("Review"), "review", "chart"),
            widgets.tool(_("Share"), "share", "share"),
            widgets.tool(_("Download"), "record", "download"),
            widgets.tool(_("Moves"), "log", "log"),
            widgets.tool(_("Settings"), "settings", "settings"),
            subtitle=_("Replay"),
        )

    def caption(self) -> str:
        if self.shown.is_over:
            return result.verdict(self.cast, self.shown.scores())
        return _("Move {number} of {length}", number=self.position, length=len(self.match.history))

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
        session = Session(
            self._setup(self.shown.to_move or 0), matches=[self.match.rewound(self.position)]
        )
        session.assisted, session.opening = True, self.position
        show_table(self.app, session)

    def _setup(self, seat: int) -> Setup:
        """The same players if `seat` was a person's, or else one person there among computers."""
        match, players = self.match, self.seats
        if not players or not players[seat].is_person:
            players = one_person(match.players, RIVAL_IF_UNKNOWN, seat)
        return Setup(
            match.name, players, match.options, fresh_seed() if match.seed is None else match.seed
        )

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
        self.shown, self.picked = self.match.rewound(position), None
        scene = self.scene()
        if stepping:
            event = self.shown.history[-1]
            dom.announce(self.views.sentence(scene, event))
            self.fly(self.views.flights(scene, event))
        else:
            dom.announce(self.caption())

    async def _roll(self) -> None:
        while self.position < len(self.match.history):
            self._go_to(self.position + 1)
            await asyncio.sleep(SECONDS_PER_MOVE * max(self.pace, 0.1))
        self._rolling = None

    def _stop_rolling(self) -> None:
        if self._rolling:
            self._rolling.cancel()
        self._rolling = None

    def stop(self) -> None:
        self._stop_rolling()
        super().stop()
