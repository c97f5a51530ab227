"""The page of your record."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import game
from game.errors import Complaint
from game.file_kinds import HEAD_BYTES
from ui.features.record import archive, importing, views
from ui.features.record.archive import Archive
from ui.features.record.dialogs import DeleteDialog, NoRoomDialog
from ui.features.record.played import Played
from ui.features.record.tally import History
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join, tag
from ui.kit.portraits import players_tool
from ui.model import days, profiles, results
from ui.model.results import Result
from ui.shell.confirm import Confirm
from ui.shell.context import Context
from ui.shell.device import Upload
from ui.shell.screen import Screen, supervised

PROGRESS_STEPS = 20


class RecordPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reader = results.Reader(context.store)
        self._reading: asyncio.Task[None] | None = None
        self._history: History | None = None
        self._has_anything = False
        self._first_shown = 0
        self._work, self._steps_done = "", 0
        """What is being done, untranslated, and how far it has got."""
        self._report: importing.Report | None = None
        self._deleting: asyncio.Task[None] | None = None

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
            self._history, self._first_shown, self._report = None, 0, None
        self._reading = self.spawn(self._read())

    def draw(self) -> Markup:
        profile = self.context.preferences.profile
        players = players_tool(profile.name, profile.face)
        settings = widgets.tool(_("Settings"), "settings", "settings")
        return join(
            widgets.top_bar(self.title, players, settings, subtitle=profile.name),
            tag("main.page", self._transfer(), self._content()),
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
        confirm = Confirm(self.context, deed, warning, lambda: self._delete([played.result]))
        self.context.navigation.show_dialog(confirm)

    def on_delete_many(self) -> None:
        matches = self._history.matches if self._history else []
        self.context.navigation.show_dialog(DeleteDialog(self.context, matches, self._delete))

    async def on_export(self) -> None:
        if not self._work:
            with self._working(N_("Exporting…")):
                text = await archive.write(await archive.gather(self.context.store, self._advance))
            self.context.files.download(f"settecolori-record-{days.today()}.json", text)

    async def on_import(self, file: Upload) -> None:
        with self._importing(N_("Reading the file…")):
            archive.check_file(file.size, await file.read(HEAD_BYTES))
            found = await archive.read(await file.read(), self._advance)
        await self._add(found)

    async def _add(self, found: Archive) -> None:
        context = self.context
        try:
            with self._importing(N_("Importing…")):
                known = {result.id for result in await self._reader.newest_first()}
                report = await importing.add(context.store, found, known, self._advance)
        except importing.NoRoom as lack:
            dialog = NoRoomDialog(context, lack, lambda fitting: self.spawn(self._add(fitting)))
            context.navigation.show_dialog(dialog)
            return
        context.preferences.reload()
        self._history = None
        self.refresh()
        self._report = report

    def _delete(self, unwanted: list[Result]) -> None:
        async def delete() -> None:
            await results.delete(self.context.store, unwanted)
            self.refresh()

        self._report = None
        self._deleting = supervised(self.context, delete())  # it goes on if the player leaves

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

    @contextmanager
    def _working(self, work: str) -> Iterator[None]:
        self._work, self._steps_done, self._report = work, 0, None
        try:
            yield
        finally:
            self._work = ""

    @contextmanager
    def _importing(self, work: str) -> Iterator[None]:
        try:
            with self._working(work):
                self.context.display.redraw()
                yield
        except asyncio.CancelledError:
            stopped = Complaint("Nothing was imported, because you left Your record too soon.")
            self.context.notices.post_failure(stopped)
            self.context.display.redraw()
            raise

    def _advance(self, share: float) -> None:
        if (steps := int(share * PROGRESS_STEPS)) != self._steps_done:
            self._steps_done = steps
            self.context.display.redraw()

    def _transfer(self) -> Markup:
        controls = tag(
            "div.actions",
            self._has_anything and widgets.button(_("Export"), "export", symbol="download"),
            widgets.upload(_("Import"), "import"),
        )
        status = self._report.words() if self._report else ""
        if self._work:
            status = _(self._work)
            controls = tag(
                "progress", value=self._steps_done, max=PROGRESS_STEPS, aria_label=status
            )
        risk = _(
            "This browser may erase all this if you stay away for a week. Export it now and then, "
            "or add the game to your Home Screen or Dock, where it stays, and import it there."
        )
        return tag(
            "div.transfer",
            controls,
            tag("p.imported", status, role="status"),
            self._has_anything and self.context.store.may_expire and tag("p.note.risk", risk),
        )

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
