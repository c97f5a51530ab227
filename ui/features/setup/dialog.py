"""Choosing who sits where, the options, and the length of a series."""

import game
from game.record import clean_name
from ui.board.cast import cast_of, rivals_at
from ui.board.game_page import OptionText
from ui.features.setup import kinds, people
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.model import decks, links, profiles
from ui.model.seats import LONGEST_NAME, Seat
from ui.model.setup import USUAL_RIVALS, Setup
from ui.shell import destinations
from ui.shell.context import Context
from ui.shell.materials import Chosen, DeckChooser
from ui.shell.screen import Dialog

SERIES_OFFERED = range(2, 9)


class SetupDialog(Dialog):
    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context)
        self._setup = setup
        self.game = page_of(setup.game)
        self._profiles = profiles.everyone(context.store)
        text = self.game.materials.get("deck")
        self._decks = DeckChooser(context.store, text, self._deck) if text else None
        self._choosing: int | None = None
        """The seat whose choice of faces is open."""
        self._has_tried = False
        """Until then equal names go unremarked, since one may be half typed."""
        self._spare_seats: tuple[Seat, ...] = ()
        """Those beyond the number of players, kept in case it goes up again."""

    @property
    def setup(self) -> Setup:
        return self._setup

    @setup.setter
    def setup(self, changed: Setup) -> None:
        """Each change is stored at once, so it doesn't matter how the dialog is closed."""
        self._setup = changed
        self.context.preferences.remember_setup(changed)

    @property
    def _deck(self) -> Chosen:
        return Chosen(self.setup.materials["deck"], self.setup.own)

    def draw(self) -> Markup:
        setup = self.setup
        counts = {str(count): str(count) for count in game.GAMES[setup.game].player_counts}
        return widgets.sheet(
            self.game.title,
            widgets.choice(_("Players"), "count", counts, str(len(setup.seats))),
            tag("ol.seats", map(self._seat, range(len(setup.seats)))),
            self._decks is not None
            and self._decks.draw(
                self._deck, widgets.button(_("Make your own"), "workshop", look="quiet")
            ),
            self._series(),
            (self._option(name, text) for name, text in self.game.options.items()),
            self._caution(),
            footer=[
                widgets.button(_("Embed"), "embed", symbol="code", look="quiet"),
                widgets.button(_("Play"), "begin", symbol="play", look="primary"),
            ],
        )

    def on_count(self, count: str) -> None:
        seats = self.setup.seats + self._spare_seats
        seated = rivals_at([seat.kind for seat in seats])
        seats += tuple(Seat(rival) for rival in USUAL_RIVALS if rival not in seated)
        had_usual_length = self.setup.series == self.game.series_length(len(self.setup.seats))
        self.setup = self.setup._replace(seats=seats[: int(count)])
        self._spare_seats = seats[int(count) :]
        if had_usual_length:
            self.on_length("series")

    def on_choose_kind(self, seat: str) -> None:
        self._choosing = None if self._choosing == int(seat) else int(seat)

    def on_kind(self, choice: str) -> None:
        seat, _equals, kind = choice.partition("=")
        before = self.setup.seats[int(seat)]
        keeps_name = before.is_person == Seat(kind).is_person
        self._reseat(int(seat), kind=kind, name=before.name if keeps_name else "")
        self._choosing = None
        self.context.page.focus(f"#kind-{seat}")

    def on_name(self, seat: str, name: str) -> None:
        self._reseat(int(seat), name=clean_name(name).strip())

    def on_seat_profile(self, choice: str) -> None:
        seat, _equals, name = choice.partition("=")
        self.on_name(seat, name)
        self.context.page.focus(f"#name-{seat}")

    def on_length(self, length: str) -> None:
        usual = self.game.series_length(len(self.setup.seats))
        self.setup = self.setup._replace(series=usual if length == "series" else 1)

    def on_matches(self, matches: str) -> None:
        self.setup = self.setup._replace(series=int(matches))

    def on_option(self, choice: str) -> None:
        name, _equals, shown = choice.partition("=")
        value = next(v for v in self.game.options[name].values if str(v) == shown)
        self.setup = self.setup._replace(options=self.setup.options | {name: value})

    def on_material(self, _name: str, value: str) -> None:
        if self._decks:
            self.setup = decks.played_with(self.setup, *self._decks.chosen(value))

    def on_begin(self) -> None:
        self._has_tried = True
        if (seat := people.namesake(self.setup.seats)) is not None:
            self.context.page.rewind(".sheet-body")
            self.context.page.focus(f"#name-{seat}")
            return
        # Another tab may have changed the deck while this dialog was open.
        setup = decks.as_shelved(self.context.store, self.setup, self.game.usual_materials)
        self.context.navigation.go(links.setup_link(setup.redealt()))

    def on_workshop(self) -> None:
        self.context.navigation.go(self.game.workshop)

    def on_embed(self) -> None:
        self.context.navigation.open(destinations.Embed(self.setup))

    def _reseat(self, seat: int, **changes: str) -> None:
        players = list(self.setup.seats)
        players[seat] = players[seat]._replace(**changes)
        self.setup = self.setup._replace(seats=tuple(players))

    def _seat(self, seat: int) -> Markup:
        player = self.setup.seats[seat]
        cast = cast_of([Seat(other.kind) for other in self.setup.seats])
        is_namesake = self._has_tried and seat == people.namesake(self.setup.seats)
        kind = cast[seat].rival or player.kind
        return tag(
            "li",
            tag("span.place", seat + 1, aria_hidden=True),
            kinds.opener(seat, kind, is_open=seat == self._choosing),
            tag(
                "input",
                id=f"name-{seat}",
                type="text",
                value=player.name,
                placeholder=cast[seat].plain_name,
                maxlength=LONGEST_NAME,
                autocomplete="off",
                data_field="name",
                data_value=seat,
                aria_label=_("Name for seat {number}", number=seat + 1),
                aria_invalid=is_namesake or None,
            ),
            seat == self._choosing and kinds.choices(seat, kind, bool(self.context.relays)),
            is_namesake and people.namesake_note(player.name),
            people.offered(self.setup.seats, seat, self._profiles),
        )

    def _series(self) -> Markup:
        length = self.setup.series
        labels = {"one": _("One match"), "series": _("Series")}
        if length == 1:
            return tag("div", widgets.choice(_("Length"), "length", labels, "one"))
        lengths = (
            tag("option", n, value=n, selected=n == length)
            for n in sorted({*SERIES_OFFERED, length})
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

    def _caution(self) -> Markup | None:
        line = self.game.caution(self.setup.options)
        if line is None or self.setup.series > 1:
            return None
        offer = widgets.button(_("Play a series"), "length", "series", id="offer-series")
        return tag("div.callout", tag("p", line), offer, role="status")

    def _option(self, name: str, text: OptionText) -> Markup:
        chosen = self.setup.options[name]
        labels = {f"{name}={value}": _(label) for value, (label, _line) in text.values.items()}
        return widgets.choice(
            _(text.label), "option", labels, f"{name}={chosen}", _(text.values[chosen][1])
        )
