"""Naming a character, and dressing it: tap a garment, then its colour."""

from game.scarpe.cards import CHARACTERS, GARMENTS
from game.scarpe.limits import NAME_LETTERS, fitted_name
from game.scarpe.workshop import outfits
from game.scarpe.workshop.drafts import Draft
from ui.features.decks import pictures, words
from ui.features.decks.bench import Bench
from ui.features.decks.pickers import easel, footer, picker
from ui.games.scarpe import art, names
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.shell.context import Context
from ui.shell.screen import Dialog


class CharacterDialog(Dialog):
    def __init__(self, context: Context, bench: Bench, index: int) -> None:
        super().__init__(context)
        self.bench = bench
        self._take_up(index)

    @property
    def outfit(self) -> outfits.Outfit:
        return self.bench.draft.outfits[self.index]

    @property
    def _subject(self) -> str:
        return f"character {self.index}"

    def draw(self) -> Markup:
        draft, outfit, garment = self.bench.draft, self.outfit, self.garment
        doll = widgets.card(pictures.character(self.index, outfit), words.outfit(draft, self.index))
        colours = outfits.colour_choices(draft.outfits, self.index, garment)
        name = tag(
            "input",
            id=f"character-name-{self.index}",
            type="text",
            value=draft.names[self.index],
            placeholder=_("Give it a name"),
            aria_label=_("Give it a name"),
            maxlength=NAME_LETTERS,
            autocomplete="off",
            data_field="name",
        )
        can_undo = self.bench.can_undo(self._subject)
        return widgets.sheet(
            words.character(draft, self.index),
            easel(doll, _("Previous character"), _("Next character")),
            picker(_("Garment"), "garment", map(self._garment, GARMENTS), garment),
            picker(
                _("Colour"),
                "colour",
                ((c, names.item_name(garment, c), art.item(garment, c)) for c in colours),
                outfit.get(garment, ""),
            ),
            name,
            footer=footer(
                widgets.tool(_("Undo"), "undo", "undo", enabled=can_undo, id=None),
                widgets.tool(_("Take it off"), "take-off", "eraser", enabled=garment in outfit),
            ),
        )

    def on_turn(self, step: str) -> None:
        self._take_up((self.index + int(step)) % CHARACTERS)
        self._announce()

    def on_garment(self, garment: str) -> None:
        self.garment = garment

    def on_colour(self, colour: str) -> None:
        def change(draft: Draft) -> Draft:
            where = draft.outfits, self.index, self.garment
            if colour not in outfits.colour_choices(*where):  # another tab has just taken it
                return draft
            return draft._replace(outfits=tuple(outfits.dressed(*where, colour)))

        self.bench.redraw(change, self._subject)
        self._announce()

    def on_take_off(self) -> None:
        def change(draft: Draft) -> Draft:
            worn = [dict(outfit) for outfit in draft.outfits]
            worn[self.index].pop(self.garment, None)
            return draft._replace(outfits=tuple(worn))

        self.bench.redraw(change, self._subject)
        self._announce()

    def on_name(self, name: str) -> None:
        def change(draft: Draft) -> Draft:
            given = list(draft.names)
            given[self.index] = fitted_name(name.strip())
            return draft._replace(names=tuple(given))

        self.bench.redraw(change, self._subject, typing_in=f"name {self.index}")

    def on_undo(self) -> None:
        self.bench.undo(self._subject)
        self._announce()

    def _take_up(self, index: int) -> None:
        self.index = index
        self.garment = next((g for g in GARMENTS if g not in self.outfit), GARMENTS[0])

    def _garment(self, garment: str) -> tuple[str, str, Markup]:
        colour = self.outfit.get(garment, "")
        name = names.item_name(garment, colour) if colour else words.garment(garment)
        return garment, name, pictures.garment(garment, colour)

    def _announce(self) -> None:
        self.context.page.announce(words.outfit(self.bench.draft, self.index))
