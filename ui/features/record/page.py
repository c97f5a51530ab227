"""The page of your record."""

import asyncio

import game
from ui.features.record import archive, past, progress, series, views
from ui.features.record.dialogs import DeleteDialog
from ui.features.record.played import Played
from ui.features.record.tally import History
from ui.features.record.transfer import Transfer
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join, tag
from ui.kit.portraits import players_tool
from ui.model import earlier, links, profiles, ratings, results
from ui.model.reviews import Reviewed
from ui.shell import destinations
from ui.shell.confirm import Confirm
from ui.shell.context import Context
from ui.shell.screen import Screen


class RecordPage(Screen):
    def __init__(self, context: Context, _parameters: links.Parameters) -> None:
        super().__init__(context)
        self._reader = results.Reader(context.store)
        self._reading: asyncio.Task[None] | None = None
        self._history: History | None = None
        self._has_anything = False
        self._entries: list[Played | series.Series] = []
        self._reviews: list[Reviewed] = []
        self._opened: set[str] = set()
        """The series that show their matches."""
        self._first_shown = 0
        self._transfer = Transfer(self, self._reader, self._start_afresh)
        self.parts = [self._transfer]

    @property
    def link(self) -> str:
        return "page=record"

    @property
    def title(self) -> str:
        return _("Your record")

    def start(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self._reading:
            self._reading.cancel()
        if self._history and self._history.profile != self.context.preferences.profile:
            self._history, self._first_shown, self._transfer.report = None, 0, None
        self._reading = self.spawn(self._read())

    def draw(self) -> Markup:
        profile = self.context.preferences.profile
        players = players_tool(profile.name, profile.face)
        settings = widgets.tool(_("Settings"), "settings", "settings")
        return join(
            widgets.top_bar(self.title, players, settings, subtitle=profile.name),
            tag("main.page", self._transfer.draw(self._has_anything), self._content()),
        )

    def on_turn_to(self, first: str) -> None:
        self._first_shown = int(first)

    def on_reopen(self, result_id: str) -> None:
        self.context.navigation.go(self._played(result_id).result.recording().link())

    def on_mend(self, mistake: str) -> None:
        result_id, _space, position = mistake.rpartition(" ")
        review = destinations.review_link(self._played(result_id).result.recording())
        self.context.navigation.go(links.extended(review, {"retry": "1", "move": position}))

    def on_open_series(self, series_id: str) -> None:
        self._opened ^= {series_id}

    def on_delete(self, result_id: str) -> None:
        self._ask_to_delete(N_("Delete the match"), [self._played(result_id)])

    def on_delete_series(self, series_id: str) -> None:
        listed = (entry for entry in self._entries if isinstance(entry, series.Series))
        matches = next(entry.matches for entry in listed if entry.id == series_id)
        self._ask_to_delete(N_("Delete the series"), matches)

    def on_delete_many(self) -> None:
        matches = self._history.matches if self._history else []
        self.context.navigation.show_dialog(
            DeleteDialog(self.context, matches, self._transfer.delete)
        )

    def _ask_to_delete(self, deed: str, matches: list[Played]) -> None:
        warning = N_("It will no longer count in your sums or your rating.")
        if any(played.is_shared for played in matches):
            warning = N_("It will be gone from the record of everyone who played it.")
        unwanted = [played.result for played in matches]
        confirm = Confirm(self.context, deed, warning, lambda: self._transfer.delete(unwanted))
        self.context.navigation.show_dialog(confirm)

    def _start_afresh(self) -> None:
        self._history = None
        self.refresh()

    async def _read(self) -> None:
        store = self.context.store
        history = History(profiles.in_use(store), profiles.everyone(store))
        await earlier.note(store, self._reader)
        await history.read(await ratings.settled(store, self._reader))
        lengths = {save.id: save.setup.series for save in self.context.saves.listed()}
        self._entries = await series.entries(history.matches, lengths)
        self._reviews = progress.own_reviews(store, history.matches)
        self._history, self._has_anything = history, archive.has_anything(store)
        last_page = max(0, len(self._entries) - 1) // past.PAGE_LENGTH * past.PAGE_LENGTH
        self._first_shown = min(self._first_shown, last_page)

    def _played(self, result_id: str) -> Played:
        matches = self._history.matches if self._history else []
        return next(played for played in matches if played.result.id == result_id)

    def _content(self) -> Markup:
        history, dates = self._history, self.context.dates
        if history is None:
            return tag("progress", aria_label=self.title)
        if not history.matches:
            return tag("p.callout", _("Finish a match and it will appear here."))
        note = _(
            "Your record stays on this device. A match counts against the strongest computer at "
            "the table. With hints or undo, or on a deal that you had seen, it counts as played, "
            "but not for wins or ratings."
        )
        return join(
            (
                views.summary(name, history, progress.progress(name, self._reviews, dates), dates)
                for name in game.GAMES
            ),
            past.past_matches(self._entries, self._first_shown, self._opened, dates),
            tag("p.note", note),
        )
