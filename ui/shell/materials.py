"""Choosing the deck: one that ships, or one of the player's own."""

from typing import NamedTuple

from game.scarpe.cards import checked_deck
from ui.board.game_page import OptionText
from ui.kit import i18n
from ui.kit.i18n import _
from ui.kit.markup import Child, Markup, join, tag
from ui.model import decks
from ui.model.store import Store

OWN = "own:"


class Chosen(NamedTuple):
    cards: str
    """A name or a code. Empty for a deck that isn't finished."""
    own: str = ""


class DeckChooser:
    """Its action is `material`. It reads the decks once, since every letter typed redraws it."""

    def __init__(
        self, store: Store, text: OptionText, first: Chosen, title: str = "", drafts: bool = False
    ) -> None:
        """`first` stays on offer, under `title`, even if it is not stored here.

        Decks that aren't finished can be chosen only with `drafts`.
        """
        self._store, self._text, self._drafts = store, text, drafts
        self._first, self._title = first, title
        self._drawn: dict[tuple[str, str], Markup] = {}

    def chosen(self, value: str) -> Chosen:
        """What the action's value stands for now."""
        if not value.startswith(OWN):
            return Chosen(checked_deck(value))
        self._drawn.clear()
        own = decks.find(self._store, value.removeprefix(OWN))
        if own is None or not (own.code or self._drafts):  # another tab has been at it
            return self._first
        return Chosen(own.code and checked_deck(own.cards), own.reference)

    def refresh(self) -> None:
        self._drawn.clear()

    def draw(self, chosen: Chosen, beside: Child = None) -> Markup:
        text, shown = self._text, (self._value(chosen), i18n.language())
        if shown not in self._drawn:
            self._drawn[shown] = self._options(shown[0])
        select = tag(
            "select",
            self._drawn[shown],
            id="material-deck",
            data_field="material",
            data_value="deck",
        )
        return tag(
            "div.choice",
            tag("label.choice-label", _(text.label), for_="material-deck"),
            tag("div.material", select, beside),
            shown[0] in text.values and tag("p.note", _(text.values[shown[0]][1])),
        )

    @staticmethod
    def _value(chosen: Chosen) -> str:
        return OWN + chosen.own.removesuffix(decks.DRAWN) if chosen.own else chosen.cards

    def _options(self, selected: str) -> Markup:
        titles = {str(value): _(label) for value, (label, _line) in self._text.values.items()}
        labels, barred = decks.labels(self._store), set()
        for own in reversed(decks.shelved(self._store).values()):
            label = labels[own.id]
            titles[OWN + own.id] = label if own.code else _("{title}, not finished", title=label)
            if not (own.code or self._drafts):
                barred.add(OWN + own.id)
        linked = self._title or decks.title(self._store, *self._first) or _("Home-made")
        titles.setdefault(self._value(self._first), linked)
        titles.setdefault(selected, _("Home-made"))  # another tab has deleted it
        return join(
            tag("option", title, value=value, selected=value == selected, disabled=value in barred)
            for value, title in titles.items()
        )
