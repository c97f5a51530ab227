"""Choosing who sits where, the options, and the length of a series."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import game
from game.record import clean_name
from ui import names
from ui.dialogs.share import EmbedDialog
from ui.i18n import _
from ui.markup import Markup, tag
from ui.model.setup import SEAT_KINDS, USUAL_RIVAL, Player, Setup
from ui.screen import Dialog, sheet
from ui.screens.table import begin
from ui.views import widgets
from ui.views.games import views_of
from ui.views.scene import KIND_NAMES, OptionText, cast_of

if TYPE_CHECKING:
    from ui.app import App

LONGEST_NAME = 20
SERIES_OFFERED = range(2, 9)


class SetupDialog(Dialog):
    def __init__(self, app: "App", setup: Setup, remember: Callable[[Setup], None]) -> None:
        super().__init__(app)
        self.setup = setup
        self.remember = remember
        self.views = views_of(setup.game)

    def draw(self) -> Markup:
        setup = self.setup
        counts = {str(count): str(count) for count in game.GAMES[setup.game].player_counts}
        return sheet(
            names.game_name(setup.game),
            widgets.choice(_("Players"), "count", counts, str(len(setup.players))),
            tag("ol.seats", map(self._seat, range(len(setup.players)))),
            tag(
                "p.note",
                _(
                    "Beginner suits children, and Expert is very hard to beat. "
                    "No computer sees more than you would."
                ),
            ),
            self._series(),
            (self._option(name, text) for name, text in self.views.OPTIONS.items()),
            footer=[
                widgets.button(_("Embed"), "embed", symbol="code", look="quiet"),
                widgets.button(_("Play"), "begin", symbol="play", look="primary"),
            ],
        )

    def on_count(self, count: str) -> None:
        players = self.setup.players + (Player(USUAL_RIVAL),) * int(count)
        had_usual_length = self.setup.series == self.views.series_length(len(self.setup.players))
        self.setup = self.setup._replace(players=players[: int(count)])
        if had_usual_length:
            self.on_length("series")

    def on_kind(self, seat: str, kind: str) -> None:
        self._reseat(int(seat), kind=kind)

    def on_name(self, seat: str, name: str) -> None:
        self._reseat(int(seat), name=clean_name(name).strip())

    def on_length(self, length: str) -> None:
        usual = self.views.series_length(len(self.setup.players))
        self.setup = self.setup._replace(series=usual if length == "series" else 1)

    def on_matches(self, matches: str) -> None:
        self.setup = self.setup._replace(series=int(matches))

    def on_option(self, choice: str) -> None:
        name, _equals, shown = choice.partition("=")
        value = next(v for v in self.views.OPTIONS[name].values if str(v) == shown)
        self.setup = self.setup._replace(options=self.setup.options | {name: value})

    def on_begin(self) -> None:
        self.remember(self.setup)
        begin(self.app, self.setup.redealt())

    def on_embed(self) -> None:
        self.remember(self.setup)
        self.app.dialog = EmbedDialog(self.app, self.setup)

    def _reseat(self, seat: int, **changes: str) -> None:
        players = list(self.setup.players)
        players[seat] = players[seat]._replace(**changes)
        self.setup = self.setup._replace(players=tuple(players))

    def _seat(self, seat: int) -> Markup:
        player = self.setup.players[seat]
        unnamed = cast_of([Player(other.kind) for other in self.setup.players])[seat].name
        kinds = (
            tag("option", _(KIND_NAMES[k]), value=k, selected=k == player.kind) for k in SEAT_KINDS
        )
        return tag(
            "li",
            tag("span.place", seat + 1, aria_hidden=True),
            tag(
                "select",
                kinds,
                id=f"kind-{seat}",
                data_field="kind",
                data_value=seat,
                aria_label=_("Who plays in seat {number}", number=seat + 1),
            ),
            tag(
                "input",
                id=f"name-{seat}",
                type="text",
                value=player.name,
                placeholder=unnamed,
                maxlength=LONGEST_NAME,
                autocomplete="off",
                data_field="name",
                data_value=seat,
                aria_label=_("Name for seat {number}", number=seat + 1),
            ),
        )

    def _series(self) -> Markup:
        length = self.setup.series
        labels = {"one": _("One match"), "series": _("Series")}
        if length == 1:
            return tag("div", widgets.choice(_("Length"), "length", labels, "one"))
        lengths = (
            tag("option", n, selected=n == length) for n in sorted({*SERIES_OFFERED, length})
        )
        return tag(
            "div",
            widgets.choice(
                _("Length"),
                "length",
                labels,
                "series",
                _("Scores add up, and the first seat rotates."),
            ),
            tag("label.inline-field", _("Matches"), tag("select", lengths, data_field="matches")),
        )

    def _option(self, name: str, text: OptionText) -> Markup:
        chosen = self.setup.options[name]
        labels = {f"{name}={value}": _(label) for value, (label, _line) in text.values.items()}
        return widgets.choice(
            _(text.label), "option", labels, f"{name}={chosen}", _(text.values[chosen][1])
        )
