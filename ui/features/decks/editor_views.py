"""The editor's markup."""

from functools import lru_cache

from game.record import MAX_NAME
from game.scarpe.cards import CHARACTERS, DECK_SIZE
from game.scarpe.workshop.drafts import Card, Draft
from ui.features.decks import pictures, places, words
from ui.features.decks.bench import Bench
from ui.games.scarpe import art, names
from ui.kit import i18n, widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag

SHORT_LIST = 14


def editor(bench: Bench) -> Markup:
    draft = bench.draft
    bar = widgets.top_bar(
        _("Deck workshop"),
        widgets.tool(_("Undo"), "undo", "undo", enabled=bench.can_undo(), key="u"),
        widgets.tool(_("Redo"), "redo", "undo", enabled=bench.can_redo, key="r"),
        lead=widgets.tool(_("Your decks"), "follow", "back", data_value=places.LIST),
    )
    before = bench.before_travel or draft
    cards = (
        _card(
            card_id, card, card_id in draft.locked, card != before.cards[card_id], i18n.language()
        )
        for card_id, card in enumerate(draft.cards)
    )
    unlock = widgets.button(_("Unlock all"), "unlock-all", symbol="lock", look="quiet")
    body = tag(
        "main.page.deck-editor",
        _summary(bench),
        widgets.button(_("Draw the pictures with felt pens"), "felt-pens", symbol="eraser"),
        tag(
            "section",
            tag("h2", _("Characters")),
            tag(
                "ul.deck-cast", (_character(draft, n) for n in range(CHARACTERS)), data_arrows=True
            ),
        ),
        tag(
            "section",
            tag("div.deck-heading", tag("h2", _("Cards")), bool(draft.locked) and unlock),
            tag("ol.deck-cards", cards, data_arrows=True),
            _lacks_much(draft) and _lacking(draft),
        ),
    )
    return tag("div.workshop", bar, body)


def _summary(bench: Bench) -> Markup:
    draft, button = bench.draft, widgets.button
    if draft.is_playable:
        main = [
            button(_("Play"), "play-deck", symbol="play", look="primary", id="deck-next"),
            button(_("Is it fair?"), "judge", symbol="chart"),
        ]
        more = [
            button(_("For small children"), "play-for-children", symbol="child", look="quiet"),
            button(_("Share"), "share", symbol="share", look="quiet"),
            button(_("Print"), "print-deck", symbol="print", look="quiet"),
        ]
    else:
        main = [button(_("Finish it for me"), "finish", symbol="hint", look="primary")]
        more = [
            button(_("Download"), "export", symbol="download", look="quiet"),
            button(_("Print"), "print-deck", symbol="print", look="quiet"),
        ][: 2 if bench.id else 1]
    last = (
        button(_("Delete"), "delete", symbol="close", look="quiet")
        if bench.id
        else button(_("Keep"), "keep", symbol="check", look="quiet")
    )
    title = tag(
        "input.deck-title",
        id="deck-title",
        type="text",
        value=bench.deck.title,
        placeholder=bench.label if bench.id and not bench.deck.title else _("Name your deck"),
        aria_label=_("Name your deck"),
        maxlength=MAX_NAME,
        autocomplete="off",
        data_field="title",
    )
    return tag(
        "div.deck-summary",
        title,
        tag("p", words.state(draft), id="status", tabindex=-1),
        not bench.id and tag("p.note", _("Tap a card or a character to draw on it.")),
        not _lacks_much(draft) and _lacking(draft),
        tag("div.deck-deeds", main),
        tag("div.actions", more, last),
    )


def _lacks_much(draft: Draft) -> bool:
    """A long list goes under the cards, which it would otherwise push off a phone's screen."""
    return len(draft.lacks().items) > SHORT_LIST


def _lacking(draft: Draft) -> Markup:
    lacks = draft.lacks()
    things = [
        *(tag("li", art.item(*i), widgets.spoken(names.item_name(*i))) for i in lacks.items),
        *(tag("li.deck-count", count) for count in lacks.counts),
    ]
    if not things:
        return join()
    return tag(
        "div.deck-lacking",
        tag("p.note", _("Each of these must be on some card:"), id="deck-lacks"),
        tag("ul.deck-lacks", things, aria_labelledby="deck-lacks"),
    )


def _character(draft: Draft, index: int) -> Markup:
    return tag(
        "li",
        tag(
            "button",
            widgets.card(pictures.character(index, draft.outfits[index])),
            tag("bdi", words.character(draft, index)),
            id=f"character-{index}",
            data_action="character",
            data_value=index,
            aria_label=words.outfit(draft, index),
        ),
    )


@lru_cache(maxsize=2 * DECK_SIZE)  # the screen is drawn again at each tap in a dialog
def _card(card_id: int, card: Card, locked: bool, is_restored: bool, _language: str) -> Markup:
    return tag(
        "li",
        tag(
            "button.card",
            art.face_of(card, small=True),
            locked and tag("span.deck-lock", icon("lock")),
            id=f"card-{card_id}",
            data_action="card",
            data_value=card_id,
            data_restored=is_restored,
            aria_label=words.card(card_id, card, locked),
        ),
    )
