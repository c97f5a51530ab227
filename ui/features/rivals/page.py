"""The rivals of one game, weakest first, each a tap away from a match."""

import game
from game.ratings import rating
from game.registry import WITH_RATINGS, WITH_RIVALS, rules_of
from ui.board.cast import KIND_NAMES, face, rivals_at
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.model import links, results, seats
from ui.model.seats import HUMAN, Seat
from ui.shell.context import Context
from ui.shell.screen import Screen


class LadderPage(Screen):
    def __init__(self, context: Context, parameters: links.Parameters) -> None:
        super().__init__(context)
        self.game = rules_of(parameters.get("ladder", WITH_RIVALS[0]), WITH_RIVALS).name
        self._reader = results.Reader(context.store)
        self._results: list[results.Result] | None = None

    @property
    def link(self) -> str:
        return links.write({"page": "rivals", "ladder": self.game})

    @property
    def title(self) -> str:
        return _("Rivals")

    def start(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.spawn(self._read_results())

    def draw(self) -> Markup:
        titles = {name: page_of(name).title for name in WITH_RIVALS}
        played = [result for result in self._results or () if result.game == self.game]
        beaten = {rival for result in played if result.counts for rival in _beaten_in(result)}
        nearly = {rival for result in played for rival in _beaten_in(result)} - beaten
        reached = max((n for n, rival in enumerate(game.RIVALS, 1) if rival in beaten), default=0)
        upcoming = None if self._results is None else reached
        rungs = (
            self._rung(r, r in beaten, r in nearly, n == upcoming)
            for n, r in enumerate(game.RIVALS)
        )
        scale = _(
            "The numbers are ratings, measured in matches of two. "
            "Whoever is 100 higher wins about two matches in three."
        )
        return join(
            widgets.top_bar(self.title),
            tag(
                "main.page.ladder",
                widgets.choice(_("Game"), "ladder", titles, self.game),
                tag("ol.rungs", rungs),
                self.game in WITH_RATINGS and tag("p.note", scale),
            ),
        )

    def on_ladder(self, name: str) -> None:
        self.game = name

    def on_challenge(self, rival: str) -> None:
        usual = self.context.preferences.last_setup(self.game)
        mine = seats.owner(usual.seats)
        me = Seat(HUMAN) if mine is None else usual.seats[mine]
        setup = usual.redealt()._replace(seats=(me, Seat(rival)), series=1)
        self.context.navigation.go(links.setup_link(setup))

    async def _read_results(self) -> None:
        self._results = await self._reader.of_profile(self.context.preferences.profile)

    def _rung(self, rival: str, is_beaten: bool, is_nearly: bool, is_next: bool) -> Markup:
        name, is_first = _(KIND_NAMES[rival]), rival == game.RIVALS[0]
        facts = tag(
            "p.rung-facts",
            self.game in WITH_RATINGS
            and tag("span", widgets.spoken(_("Rating") + " "), round(rating(self.game, rival))),
            is_beaten and tag("span.beaten", icon("check"), _("You have won")),
            is_nearly and tag("span", _("No tick for a win with help or a known deal")),
            is_next and tag("strong", _("Start here") if is_first else _("Up next")),
        )
        return tag(
            "li.rung.next" if is_next else "li.rung",
            face(rival, "glad" if is_next else "calm"),
            tag("div", tag("h2", name), facts),
            widgets.button(
                _("Play"),
                "challenge",
                rival,
                look="primary" if is_next else "",
                aria_label=_("Play {rival}", rival=name),
            ),
            tag("p.manner", _(page_of(self.game).manners()[rival])),
        )


def _beaten_in(result: results.Result) -> list[str]:
    """Everyone else at the table, if a lone player won outright."""
    seat, top = seats.owner([*map(Seat, result.seats)]), max(result.scores)
    winners = [index for index, score in enumerate(result.scores) if score == top]
    return rivals_at(result.seats) if winners == [seat] and seat not in result.resigned else []
