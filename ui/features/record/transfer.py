"""Export, import and deleting. They take turns, so that none loses what another is working on."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from game.errors import Complaint
from game.file_kinds import HEAD_BYTES
from ui.features.record import archive, importing
from ui.features.record.archive import Archive
from ui.features.record.arrivals import Arrivals, Places
from ui.features.record.dialogs import NoRoomDialog
from ui.features.record.import_dialog import ImportDialog
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, tag
from ui.model import days, profiles, results
from ui.model.results import Result
from ui.shell.context import Context, Work
from ui.shell.device import Upload
from ui.shell.screen import Screen, supervised

PROGRESS_STEPS = 20
EXPORTING = N_("Exporting…")

_outlasting: set[asyncio.Task[None]] = set()


class Transfer:
    """A part of the page of your record. `changed` is called when an import has been stored."""

    def __init__(self, page: Screen, reader: results.Reader, changed: Callable[[], None]) -> None:
        self._page, self._reader, self._changed = page, reader, changed
        self._context: Context = page.context
        self._turn = asyncio.Lock()
        self._work, self._steps_done = "", 0
        """What is being done, untranslated, and how far it has got."""
        self.report: importing.Report | None = None

    def draw(self, has_anything: bool) -> Markup:
        controls = tag(
            "div.actions",
            has_anything and widgets.button(_("Export"), "export", symbol="download"),
            widgets.upload(_("Import"), "import"),
        )
        status = self.report.words() if self.report else ""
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
            has_anything and self._context.store.may_expire and tag("p.note.risk", risk),
        )

    def on_export(self) -> None:
        async def export() -> None:
            async with self._working(EXPORTING):
                text = await archive.write(await archive.gather(self._context.store, self._advance))
                self._context.files.download(f"settecolori-record-{days.today()}.json", text)

        if self._work != EXPORTING:
            self._outlast_the_page(export())

    async def on_import(self, file: Upload) -> None:
        context, store = self._context, self._context.store
        importing.check_storage(store)
        async with self._importing(N_("Reading the file…")):
            archive.check_file(file.size, await file.read(HEAD_BYTES))
            found = await archive.read(await file.read(), self._advance)
            known = await self._reader.newest_first()
        arrivals = Arrivals(found, profiles.everyone(store), known, not archive.has_anything(store))
        context.navigation.show_dialog(
            ImportDialog(context, found, arrivals, lambda places: self._add(found, places))
        )

    def delete(self, unwanted: list[Result]) -> None:
        async def delete() -> None:
            async with self._turn:  # an export that was asked for first is handed over first
                await results.delete(self._context.store, unwanted)
            self._page.refresh()

        self.report = None
        self._outlast_the_page(delete())

    def _add(self, found: Archive, places: Places) -> None:
        context = self._context

        async def add() -> None:
            try:
                async with self._importing(N_("Importing…")):
                    known = {result.id for result in await self._reader.newest_first()}
                    report = await importing.add(context.store, found, places, known, self._advance)
            except importing.NoRoom as lack:
                dialog = NoRoomDialog(context, lack, lambda fitting: self._add(fitting, places))
                context.navigation.show_dialog(dialog)
                return
            context.preferences.reload()
            self._changed()
            self.report = report

        self._page.spawn(add())

    def _outlast_the_page(self, work: Work) -> None:
        _outlasting.add(task := supervised(self._context, work))
        task.add_done_callback(_outlasting.discard)

    @asynccontextmanager
    async def _working(self, work: str) -> AsyncIterator[None]:
        async with self._turn:
            self._work, self._steps_done, self.report = work, 0, None
            try:
                self._context.display.redraw()
                yield
            finally:
                self._work = ""

    @asynccontextmanager
    async def _importing(self, work: str) -> AsyncIterator[None]:
        try:
            async with self._working(work):
                yield
        except asyncio.CancelledError:
            stopped = Complaint("Nothing was imported, because you left Your record too soon.")
            self._context.notices.post_failure(stopped)
            self._context.display.redraw()
            raise

    def _advance(self, share: float) -> None:
        if (steps := int(share * PROGRESS_STEPS)) != self._steps_done:
            self._steps_done = steps
            self._context.display.redraw()
