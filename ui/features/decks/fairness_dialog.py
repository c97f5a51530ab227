"""Asking whether a deck is fair, and having it made fairer."""

from game.scarpe.cards import DECK_SIZE
from game.scarpe.workshop.drafts import Draft
from game.scarpe.workshop.verdict import IMPROVING_STEPS, MATCHES, Trial, loss, verdict
from ui.features.decks import chart, words
from ui.features.decks.job_dialog import JobDialog
from ui.games.scarpe import art
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Markup, tag

WORTH_CHANGING = 0.5
"""A smaller gain in `loss` may be luck."""


class FairnessDialog(JobDialog):
    before: list[Trial] | None = None
    offer: tuple[Draft, list[Trial]] | None = None
    """A fairer deck, and its trials."""
    is_improving = has_tried = False

    def draw(self) -> Markup:
        if self.before is None:
            return self.waiting(_("Is it fair?"), _("Playing thousands of matches…"))
        if self.is_improving:
            return self.waiting(_("Make it fairer"), _("Trying other cards…"))
        return (
            self._comparison(self.before, *self.offer) if self.offer else self._answer(self.before)
        )

    async def run(self) -> None:
        self.context.navigation.show_dialog(self)
        self.context.display.redraw()
        self.before = await self._judged(self.draft)
        self._tell(chart.sentence(self.before))

    async def on_improve(self) -> None:
        if self.is_improving or self.before is None:
            return
        self.is_improving = True
        redrawn = await self.redrawn_by("improve", IMPROVING_STEPS)
        if redrawn and self.is_open:
            after = await self._judged(redrawn)
            if loss(after) < loss(self.before) - WORTH_CHANGING:
                self.offer = redrawn, after
        self.is_improving, self.has_tried = False, True
        self._tell(chart.sentence(self.offer[1]) if self.offer else self._about_locks())

    def on_adopt(self) -> None:
        if self.offer:
            self.adopt(self.offer[0])

    async def _judged(self, draft: Draft) -> list[Trial]:
        return [Trial(*trial) for trial in await self.ask("judge", deck=draft.data())]

    def _tell(self, text: str) -> None:
        if self.is_open:
            self.context.page.announce(text)

    def _answer(self, trials: list[Trial]) -> Markup:
        look = "" if verdict(trials) == "fair" else "primary"
        can_improve = len(self.draft.locked) < DECK_SIZE
        method = _(
            "From {matches} matches between computers, with the usual rules.",
            matches=MATCHES * len(trials),
        )
        return widgets.sheet(
            _("Is it fair?"),
            chart.answer(trials),
            tag("p.note", chart.key(), " ", method),
            (bool(look) or self.has_tried) and tag("p", self._about_locks()),
            footer=can_improve and widgets.button(_("Make it fairer"), "improve", look=look),
        )

    def _about_locks(self) -> str:
        locked = len(self.draft.locked)
        sentences = [
            self.has_tried and _("No fairer cards were found."),
            locked
            and ngettext(
                "{count} card is locked, and won’t be changed.",
                "{count} cards are locked, and won’t be changed.",
                locked,
            ),
            locked > DECK_SIZE // 4 and _("Unlocking some would help."),
        ]
        return " ".join(sentence for sentence in sentences if sentence)

    def _comparison(self, before: list[Trial], redrawn: Draft, after: list[Trial]) -> Markup:
        replaced = [n for n, card in enumerate(self.draft.cards) if card != redrawn.cards[n]]
        kept = [n for n in range(DECK_SIZE) if n not in replaced]
        return widgets.sheet(
            _("Make it fairer"),
            tag("section.deck-trial", tag("h3", _("Before")), chart.bars(before)),
            tag("section.deck-trial", tag("h3", _("After")), chart.answer(after)),
            tag("p.note", chart.key()),
            self._cards(ngettext("{count} card stays:", "{count} cards stay:", len(kept)), kept),
            self._cards(
                ngettext(
                    "This card would be replaced. To keep it, cancel and lock it.",
                    "These {count} cards would be replaced. To keep one, cancel and lock it.",
                    len(replaced),
                ),
                replaced,
            ),
            footer=[
                widgets.button(_("Cancel"), "close"),
                widgets.button(_("Use the new cards"), "adopt", look="primary"),
            ],
        )

    def _cards(self, line: str, ids: list[int]) -> Markup | None:
        cards = ((n, self.draft.cards[n], n in self.draft.locked) for n in ids)
        faces = (widgets.card(art.face_of(c[1], small=True), words.card(*c)) for c in cards)
        return tag("div.deck-sorted", tag("p", line), tag("div", faces)) if ids else None
