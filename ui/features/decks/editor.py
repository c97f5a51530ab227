"""One deck: all of its cards and characters, and what can be done with it."""

from game.record import clean_name
from game.scarpe import DECKS
from ui.features.decks import editor_views, places, words
from ui.features.decks.bench import Bench
from ui.features.decks.card_dialog import CardDialog
from ui.features.decks.character_dialog import CharacterDialog
from ui.features.decks.fairness_dialog import FairnessDialog
from ui.features.decks.felt_dialog import FeltDialog
from ui.features.decks.job_dialog import FinishDialog
from ui.features.decks.share_dialog import ShareDeckDialog
from ui.games.scarpe import felt
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup
from ui.model import decks, links
from ui.model.setup import Setup
from ui.shell import destinations
from ui.shell.confirm import Confirm
from ui.shell.context import Context
from ui.shell.screen import Screen


class Editor(Screen):
    def __init__(self, context: Context, bench: Bench, origin: str) -> None:
        """`origin` is the link that opens the deck for as long as it isn't stored."""
        super().__init__(context)
        self.bench, self._origin = bench, origin

    @property
    def link(self) -> str:
        return places.stored_link(self.bench.id) if self.bench.id else self._origin

    @property
    def title(self) -> str:
        return self.bench.label

    def start(self) -> None:
        self.context.thinker.warm_up()

    def refresh(self) -> None:
        self.bench.catch_up()

    def draw(self) -> Markup:
        self.shapes = felt.shapes(self.bench.deck.drawings)
        return editor_views.editor(self.bench)

    def on_felt_pens(self) -> None:
        self.context.navigation.show_dialog(FeltDialog(self.context, self.bench))

    def on_title(self, title: str) -> None:
        self.bench.retitle(clean_name(title).strip())

    def on_card(self, card_id: str) -> None:
        self.context.navigation.show_dialog(CardDialog(self.context, self.bench, int(card_id)))

    def on_character(self, index: str) -> None:
        self.context.navigation.show_dialog(CharacterDialog(self.context, self.bench, int(index)))

    def on_undo(self) -> None:
        self.bench.undo()
        self.context.page.announce(f"{_('Undone.')} {words.state(self.bench.draft)}")

    def on_redo(self) -> None:
        self.bench.redo()
        self.context.page.announce(f"{_('Redone.')} {words.state(self.bench.draft)}")

    def on_unlock_all(self) -> None:
        self.bench.redraw(lambda draft: draft._replace(locked=frozenset()))

    async def on_finish(self) -> None:
        await FinishDialog(self.context, self.bench).run()

    async def on_judge(self) -> None:
        await FairnessDialog(self.context, self.bench).run()

    def on_play_deck(self) -> None:
        self._keep_if_own()
        self.context.navigation.go(links.setup_link(self._setup().redealt()))

    def on_play_for_children(self) -> None:
        self._keep_if_own()
        setup = self._setup()
        deck = {**setup.materials, **({"own": setup.own} if setup.own else {})}
        self.context.navigation.open(destinations.ForChildren(setup.game, deck))

    def on_embed(self) -> None:
        self.context.navigation.open(destinations.Embed(self._setup()))

    def on_share(self) -> None:
        self.context.navigation.show_dialog(ShareDeckDialog(self.context, self.bench))

    def on_print_deck(self) -> None:
        deck = self.bench.deck
        self.context.navigation.go(
            places.print_link(deck.name_or_code(), deck.title, self.bench.reference)
        )

    def on_export(self) -> None:
        self.context.files.download(self.bench.deck.file_name(), self.bench.deck.text())

    def on_keep(self) -> None:
        if not self.bench.id:
            self.bench.save()
            self.context.page.focus("#status")  # Delete takes this button's place

    def on_delete(self) -> None:
        def delete() -> None:
            self.bench.delete()
            self.context.navigation.go(places.LIST)

        warning = N_("Once deleted, it can’t be brought back. Matches played with it are kept.")
        confirm = Confirm(self.context, N_("Delete the deck"), warning, delete)
        self.context.navigation.show_dialog(confirm)

    def _keep_if_own(self) -> None:
        if self.bench.deck.name_or_code() not in DECKS:
            self.on_keep()

    def _setup(self) -> Setup:
        usual = self.context.preferences.last_setup("scarpe")
        return decks.played_with(usual, self.bench.deck.name_or_code(), self.bench.reference)
