"""The page on which a position of Coloretto is put together, judged, played on and shared."""

from collections.abc import Callable

from game import GAMES
from game.chance import fresh_seed
from game.code import from_code
from game.errors import Complaint
from game.rivals import RIVALS
from ui.board.cast import Who
from ui.features.editor import views
from ui.features.editor.sketch import GAME, Sketch
from ui.games.coloretto import tray
from ui.games.coloretto.names import card_name
from ui.kit import widgets
from ui.kit.i18n import _, explain
from ui.kit.markup import Markup, join, tag
from ui.model import deals, links
from ui.model.recording import Recording
from ui.model.seats import HUMAN, Seat
from ui.model.session import Session
from ui.model.setup import Setup
from ui.play.lookup import Look
from ui.play.occasion import begin
from ui.play.replay import scene_of
from ui.play.verdicts import verdicts
from ui.shell import destinations
from ui.shell.context import Context
from ui.shell.screen import Screen

USUAL_RIVAL = RIVALS[-2]


class Editor(Screen):
    def __init__(self, context: Context, parameters: links.Parameters) -> None:
        super().__init__(context)
        if "from" in parameters:
            match = from_code(parameters["from"])
            if match.name != GAME:
                raise links.LinkError("Only a position of Coloretto can be edited.")
            deals.watch(context.store, context.preferences.profile, match)
            self.sketch = Sketch.of(match.rewound(len(match.history) - match.is_over))
        else:
            self.sketch = Sketch.linked(parameters)
        self._place, self._kinds = "seat0", list[str]()

    @property
    def link(self) -> str:
        return self.sketch.link

    @property
    def title(self) -> str:
        return _("Position editor")

    @property
    def _cast(self) -> list[Who]:
        names = enumerate(self.sketch.names, 1)
        return [Who(name or _("Player {number}", number=number)) for number, name in names]

    def draw(self) -> Markup:
        sketch, cast, scores, problem = self.sketch, self._cast, list[int](), ""
        try:
            scores = sketch.match().scores()
        except Complaint as cause:
            problem = explain(cause)

        def deed(label: str, action: str, symbol: str, look: str = "") -> Markup:
            return widgets.button(
                label, action, symbol=symbol, look=look, aria_disabled=bool(problem) or None
            )

        counts = {str(count): str(count) for count in GAMES[GAME].player_counts}
        into = _("Add to: {place}", place=views.place_names(sketch, cast)[self._place])
        left = sketch.unseen
        unseen = tag("span.note", _("{count} unseen", count=sum(left.values())))
        page = tag(
            "main.page.sketch",
            widgets.choice(_("Players"), "players", counts, str(sketch.players)),
            views.places(sketch, cast, self._place, scores),
            problem and tag("p.impossible", problem, role="alert"),
            tag(
                "div.actions",
                deed(_("Ask the coach"), "judge", "hint", "primary"),
                deed(_("Play on"), "choose-rivals", "play"),
            ),
            tray.tray(left, (tag("span", into), unseen)),
        )
        bar = widgets.top_bar(
            self.title,
            widgets.tool(_("Clear"), "clear", "eraser"),
            widgets.tool(_("Share"), "share", "share", enabled=not problem),
            widgets.tool(_("Options"), "options", "settings"),
        )
        return join(bar, page)

    def on_place(self, place: str) -> None:
        self._place = place

    def on_add(self, card: str) -> None:
        sketch, place = self.sketch, self._place
        name = views.place_names(sketch, self._cast)[place]
        if not sketch.has_room(place):
            raise Complaint("There is no more room in: {place}.", place=name)
        if sketch.unseen[card] > 0:
            sketch.at(place).append(card)
            sketch.takers = {row: by for row, by in sketch.takers.items() if f"row{row}" != place}
            self.context.page.announce(f"{name}: {card_name(card)}")

    def on_remove(self, which: str) -> None:
        self._place, card = which.split()
        if card in self.sketch.at(self._place):
            self.sketch.at(self._place).remove(card)
        self.context.page.focus(":focus", f"#place-{self._place}")

    def on_mover(self, seat: str) -> None:
        self.sketch.mover = int(seat)

    def on_taker(self, choice: str) -> None:
        row, _space, seat = choice.partition(" ")
        self.sketch.takers.pop(int(row), None)
        if seat:  # its cards go where the row went
            self.sketch.takers[int(row)] = int(seat)
            self.sketch.at(f"seat{seat}").extend(self.sketch.places.pop(f"row{row}", []))

    def on_players(self, count: str) -> None:
        self.sketch.reshape(int(count))
        self._place = "seat0"

    def on_option(self, choice: str) -> None:
        name, place = choice.split()
        self.sketch.reshape(self.sketch.players, **{name: GAMES[GAME].choices[name][int(place)]})
        self._place = "seat0"

    def on_until(self, count: str) -> None:
        self.sketch.until = int(count) if count else None

    def on_clear(self) -> None:
        """As a page of its own, so that Back undoes it."""
        sketch = self.sketch
        self.context.navigation.go(Sketch(sketch.players, sketch.options, sketch.names).link)

    def on_options(self) -> None:
        self._show(lambda: widgets.sheet(_("Options"), views.settings(self.sketch)))

    def on_share(self) -> None:
        self.context.navigation.open(destinations.Share(Recording(self.sketch.match()), position=0))

    async def on_judge(self) -> None:
        match, title = (
            self.sketch.match(),
            _("{name} is to move", name=self._cast[self.sketch.mover].name),
        )
        body = tag("p", _("Thinking it over…"))
        self._show(lambda: widgets.sheet(title, tag("div", body, role="status")))
        self.context.display.redraw()
        scene = scene_of(Recording(match), match, self.context.settings)
        body = views.verdicts(await verdicts(self.context.thinker, scene))

    def on_choose_rivals(self) -> None:
        seats = range(self.sketch.players)
        self._kinds = [HUMAN if seat == self.sketch.mover else USUAL_RIVAL for seat in seats]
        play = widgets.button(_("Play"), "play-on", symbol="play", look="primary")
        note = tag("p.note", _("A match from an edited position is not rated."))
        self._show(
            lambda: widgets.sheet(
                _("Play on"), views.rivals(self._cast, self._kinds), note, footer=play
            )
        )

    def on_rival(self, choice: str) -> None:
        seat, kind = choice.split()
        self._kinds[int(seat)] = kind

    def on_play_on(self) -> None:
        match = self.sketch.match(seed := fresh_seed())
        named = zip(self._kinds, self.sketch.names, strict=True)
        seats = tuple(Seat(kind, name if kind == HUMAN else "") for kind, name in named)
        begin(self.context, Session(Setup(GAME, seats, match.options, seed), "", [match]))

    def _show(self, draw: Callable[[], Markup]) -> None:
        self.context.navigation.show_dialog(Look(draw))
