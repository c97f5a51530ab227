"""The score pad's page. Every tap is stored, so a reload or another tab loses nothing."""

import time
from collections import Counter
from collections.abc import Callable

from game.record import clean_name
from ui.features.pad import views
from ui.features.pad.evening import MATCHES, PLAYERS, Evening
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join, tag
from ui.model import kinds, links, profiles
from ui.model.session import new_id
from ui.shell.confirm import Confirm
from ui.shell.context import Context
from ui.shell.copying import Copying
from ui.shell.screen import Screen

NEW = "new"
A_NIGHT = 12 * 3600


class Pad(Screen):
    def __init__(self, context: Context, parameters: links.Parameters) -> None:
        super().__init__(context)
        self._all = evenings = Evening.all(context.store)
        tonight = next(
            (e.id for e in evenings[:1] if e.next_hand and time.time() - e.saved < A_NIGHT), NEW
        )
        self._id = parameters.get("evening", tonight)
        self.evening = Evening.load(context.store, self._id)
        if not self.evening and self._id != NEW:
            raise links.LinkError("That evening isn’t on this device.")
        self._names = list(evenings[0].names) if evenings else [context.preferences.name, "", ""]
        self._table = evenings[0].table if evenings else "easy"
        self._hand: tuple[int, int] | None = None
        """The match and the player whose cards are being entered."""
        if self.evening and "move" in parameters:
            players = len(self.evening.names)
            hands = players * len(self.evening.matches)
            self._hand = divmod(
                links.number_in(parameters, "move", 0, hands - 1, default=0), players
            )

    @property
    def link(self) -> str:
        there = {"page": "pad", "evening": self._id}
        if self.evening and self._hand:
            there["move"] = str(self._hand[0] * len(self.evening.names) + self._hand[1])
        return links.write(there)

    @property
    def title(self) -> str:
        return _("Score pad")

    def refresh(self) -> None:
        self.evening = Evening.load(self.context.store, self._id)
        if self.evening is None:
            self._id, self._all = NEW, Evening.all(self.context.store)

    def step_back(self) -> bool:
        was_entering, self._hand = self._hand is not None, None
        return was_entering

    def draw(self) -> Markup:
        evening, lead, tool = self.evening, None, None
        if evening is None:
            known = [
                profile.name for profile in profiles.everyone(self.context.store) if profile.name
            ]
            body = join(
                views.opening(self._names, self._table, known),
                views.earlier(self._all, self.context.dates),
            )
        elif self._hand and self._hand[0] < len(evening.matches):
            body, lead = (
                join(views.entry(evening, *self._hand)),
                widgets.tool(_("Back"), "sheet", "back"),
            )
        else:
            body, tool = (
                join(views.sheet(evening)),
                widgets.tool(_("Earlier evenings"), "open", "calendar", data_value=NEW),
            )
        rules = widgets.tool(_("Rules"), "rules", "book", data_value="coloretto")
        return join(widgets.top_bar(self.title, tool, rules, lead=lead), tag("main.page", body))

    def on_players(self, count: str) -> None:
        self._names = [*self._names, *[""] * PLAYERS[-1]][: int(count)]

    def on_name(self, player: str, name: str) -> None:
        self._names[int(player)] = name

    def on_table(self, table: str) -> None:
        self._table = table

    def on_begin(self) -> None:
        names, everyone = (
            [clean_name(name).strip() for name in self._names],
            profiles.everyone(self.context.store),
        )
        found = [name and profiles.named(everyone, name) for name in names]
        owners = [one.id if one and one not in found[:n] else "" for n, one in enumerate(found)]
        evening = Evening(
            new_id(),
            int(time.time()),
            self._table,
            names,
            owners,
            [[None] * len(names) for _match in range(MATCHES)],
        )
        evening.keep(self.context.store)
        self.context.store.ask_to_persist()
        self._id, self.evening = evening.id, evening

    def on_open(self, evening_id: str) -> None:
        self.context.navigation.go(links.write({"page": "pad", "evening": evening_id}))

    def on_delete(self, evening_id: str) -> None:
        def delete() -> None:
            self.context.store.remove(kinds.EVENING.prefix + evening_id)
            self.refresh()

        warning = N_("Its scores will be gone from this device.")
        self.context.navigation.show_dialog(Confirm(self.context, N_("Delete"), warning, delete))

    def on_enter(self, which: str) -> None:
        match, player = map(int, which.split())
        self._hand = match, player
        self.context.navigation.add_step()
        self.context.page.focus("#status")

    def on_sheet(self) -> None:
        self._hand = None
        self.context.page.focus("#status", ".primary")

    def on_add(self, card: str) -> None:
        self._change_hand(Counter([card]))

    def on_remove(self, card: str) -> None:
        self._change_hand(Counter({card: -1}))
        self.context.page.focus(":focus", "#status")

    def on_next(self) -> None:
        self._change_hand(Counter())
        if self.evening and self._hand:
            match, player = self._hand
            later = (
                n
                for n, hand in enumerate(self.evening.matches[match])
                if hand is None and n != player
            )
            if (following := next(later, None)) is None:
                self.on_sheet()
            else:
                self._hand = match, following
                self.context.page.announce(views.hand_name(self.evening, *self._hand))

    def on_end(self) -> None:
        def end(evening: Evening) -> None:
            evening.matches = [m for m in evening.matches if any(hand is not None for hand in m)]

        warning = N_("The matches played so far decide the champion.")
        self.context.navigation.show_dialog(
            Confirm(self.context, N_("End the evening here"), warning, lambda: self._change(end))
        )

    def on_share(self) -> None:
        if self.evening:
            self.context.navigation.show_dialog(_Totals(self.context, views.as_text(self.evening)))

    def _change_hand(self, cards: Counter[str]) -> None:
        def change(evening: Evening) -> None:
            if self._hand and self._hand[0] < len(evening.matches):
                match, player = self._hand
                hand = evening.matches[match][player] = dict(
                    Counter(evening.matches[match][player]) + cards
                )
                self.context.page.announce(widgets.points(evening.score(hand)))

        self._change(change)

    def _change(self, change: Callable[[Evening], None]) -> None:
        self.refresh()
        if self.evening:
            change(self.evening)
            self.evening.keep(self.context.store)


class _Totals(Copying):
    def __init__(self, context: Context, text: str) -> None:
        super().__init__(context)
        self._text = text

    def draw(self) -> Markup:
        lines = self._text.count("\n") + 2
        return widgets.sheet(
            _("Share"), self.copyable(_("The totals of the series"), self._text, lines, "primary")
        )
