"""Jobs that the worker does in steps, under a progress bar. Closing the dialog cancels them."""

from typing import Any

from game.chance import fresh_seed
from game.errors import Complaint
from game.scarpe.workshop.drafts import Draft
from game.scarpe.workshop.verdict import FINISHING_STEPS
from ui.features.decks.bench import Bench
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.shell.context import Context
from ui.shell.screen import Dialog


class JobDialog(Dialog):
    def __init__(self, context: Context, bench: Bench) -> None:
        super().__init__(context)
        self.bench, self.draft = bench, bench.draft
        self._progress = 0.0

    @property
    def is_open(self) -> bool:
        return self.context.navigation.dialog is self

    async def ask(self, job: str, **arguments: object) -> Any:
        return await self.context.thinker.ask(f"game.scarpe.workshop.jobs:{job}", **arguments)

    async def redrawn_by(self, job: str, steps: int) -> Draft | None:
        seed, data, best = fresh_seed(), self.draft.data(), None
        for step in range(steps):
            if not self.is_open:
                break
            self._progress = (step + 1) / (steps + 1)
            self.context.display.redraw()
            best = await self.ask(job, draft=data, seed=seed, step=step, best=best)
        return Draft.from_data(best["draft"]) if best else None

    def adopt(self, redrawn: Draft) -> None:
        self.bench.catch_up()
        if self.bench.draft != self.draft:
            raise Complaint("The deck has just been changed in another tab. Please try again.")
        self.bench.redraw(lambda _draft: redrawn)
        self.context.navigation.show_dialog(None)

    def waiting(self, title: str, line: str) -> Markup:
        bar = tag("progress.deck-progress", value=self._progress or None, aria_label=line)
        cancel = widgets.button(_("Cancel"), "close")
        return widgets.sheet(title, tag("p", line), bar, footer=cancel)


class FinishDialog(JobDialog):
    def draw(self) -> Markup:
        return self.waiting(_("Finish it for me"), _("Drawing the rest. Yours stay as they are."))

    async def run(self) -> None:
        self.context.navigation.show_dialog(self)
        whole = await self.redrawn_by("finish", FINISHING_STEPS)
        if not self.is_open:
            return
        if whole is None:
            raise Complaint(
                "There is no room for what the deck still lacks. Unlock some cards, or rub one out."
            )
        self.adopt(whole)
        self.context.page.focus("#deck-next")
        self.context.display.redraw()  # or the announcement would go with the dialog
        self.context.page.announce(_("Ready to play."))
