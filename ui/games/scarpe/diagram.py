"""Scarpe's positions as lines of cards. This module is a `Diagrams`."""

from game.scarpe.cards import CHARACTERS, DECK_SIZE, DECKS, GARMENTS, deck_named
from game.scarpe.rules import CHARACTER_POINTS
from game.scarpe.view import ScarpeView, unseen_in
from ui.board.diagram import Card, Line
from ui.board.scene import Scene
from ui.games.scarpe import aids, art
from ui.games.scarpe.names import card_name, character_name
from ui.kit.i18n import _
from ui.kit.markup import Markup

PACKS = DECKS
MOST_UNSEEN_SHOWN = 18


def pack(view: ScarpeView) -> str:
    return view["deck"]


def faces(pack: str) -> list[Markup]:
    """The cards by id, then the characters."""
    deck = deck_named(pack)
    cards = [art.face(deck, card, small=True) for card in range(DECK_SIZE)]
    return cards + [art.character(deck, character) for character in range(CHARACTERS)]


def name(view: ScarpeView, face: int) -> str:
    deck = aids.deck_of(view)
    return card_name(deck, face) if face < DECK_SIZE else character_name(face - DECK_SIZE, deck)


def lines(scene: Scene[ScarpeView]) -> list[Line]:
    view = scene.view
    found = [_player(scene, seat) for seat in range(view["players"])]
    unseen = [*map(Card, sorted(unseen_in(view)))]
    if scene.me is not None and 0 < len(unseen) <= MOST_UNSEEN_SHOWN:
        found.append(Line(_("Still to be played by the others"), unseen))
    found.append(Line(_("Table"), [*map(Card, view["table"])], is_on_table=True))
    if scene.me is not None and view["hand"]:
        who = scene.cast[scene.me]
        label = _("Your hand") if who.is_you else _("Cards of {name}", name=who.plain_name)
        found.append(Line(label, [*map(Card, aids.sorted_hand(view, "items", set()))]))
    return found


def _player(scene: Scene[ScarpeView], seat: int) -> Line:
    view, deck = scene.view, aids.deck_of(scene.view)
    wardrobe = deck.wardrobe(view["piles"][seat])

    def progress(character: int) -> str:
        if view["characters"][character] == seat:
            return f"+{CHARACTER_POINTS}"
        return f"{len(wardrobe.intersection(deck.outfits[character]))}/{len(GARMENTS)}"

    characters = [
        Card(DECK_SIZE + character, progress(character))
        for character, owner in enumerate(view["characters"])
        if owner in (seat, None)
    ]
    return Line(f"{scene.cast[seat].plain_name} · {view['scores'][seat]}", characters)
