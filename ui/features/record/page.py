"""The page of your record."""

import asyncio

import game
from ui.features.record import archive, views
from ui.features.record.dialogs import DeleteDialog
from ui.features.record.played import Played
from ui.features.record.tally import History
from ui.features.record.transfer import Transfer
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join, tag
from ui.kit.portraits import players_tool
from ui.model import links, profiles, results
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

    def on_delete(self, result_id: str) -> None:
        played = self._played(result_id)
        warning = N_("It will no longer count in your sums or your rating.")
        if played.is_shared:
            warning = N_("It will be gone from the record of everyone who played it.")
        deed = N_("Delete the match")
        confirm = Confirm(
            self.context, deed, warning, lambda: self._transfer.delete([played.result])
        )
        self.context.navigation.show_dialog(confirm)

    def on_delete_many(self) -> None:
        matches = self._history.matches if self._history else []
        self.context.navigation.show_dialog(
            DeleteDialog(self.context, matches, self._transfer.delete)
        )

    def _start_afresh(self) -> None:
        self._history = None
        self.refresh()

    async def _read(self) -> None:
        store = self.context.store
        history = History(profiles.in_use(store), profiles.everyone(store))
        await self._reader.note_earlier_days()
        await history.read(await self._reader.newest_first())
        self._history, self._has_anything = history, archive.has_anything(store)
        last_page = max(0, len(history.matches) - 1) // views.PAGE_LENGTH * views.PAGE_LENGTH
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
            "the table. With hints or undo it counts as played, but not for wins or ratings."
        )
        return join(
            (views.summary(name, history, dates) for name in game.GAMES),
            views.past_matches(history.matches, self._first_shown, dates),
            tag("p.note", note),
        )
