"""The characters on the table: large in the viewer's clothes, and small beside each player."""

from game.scarpe.cards import GARMENTS, Item
from game.scarpe.rules import CHARACTER_POINTS
from game.scarpe.view import ScarpeView
from ui.board.cast import name_tag
from ui.board.scene import Scene
from ui.games.scarpe import aids, art, dolls, names
from ui.games.scarpe.progress import claim_sentence
from ui.kit import widgets
from ui.kit.i18n import _, listed, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag

OUTFIT = len(GARMENTS)
IN_A_COLUMN = 4


def seats(scene: Scene[ScarpeView]) -> Markup:
    plates = (_plate(scene, seat) for seat in range(scene.view["players"]))
    return tag("ul.plates", plates, style=f"--seats:{len(scene.cast)}", aria_label=_("Players"))


def stands(scene: Scene[ScarpeView]) -> Markup:
    view = scene.view
    seat = (view["to_move"] or 0) if scene.me is None else scene.me
    return tag(
        "div.stands",
        (_stand(scene, seat, character) for character in range(len(view["characters"]))),
        role="group",
        aria_label=_("Characters"),
        data_arrows=True,
    )


def _clothes(scene: Scene[ScarpeView], seat: int, character: int) -> frozenset[Item]:
    deck = aids.deck_of(scene.view)
    return frozenset(deck.wardrobe(scene.view["piles"][seat]).intersection(deck.outfits[character]))


def _plate(scene: Scene[ScarpeView], seat: int) -> Markup:
    view = scene.view
    left = ngettext("{count} card left", "{count} cards left", view["cards_left"][seat])
    score = "?" if scene.settings.memory else view["scores"][seat]
    return tag(
        "li.plate.to-move" if seat == view["to_move"] else "li.plate",
        tag("span.plate-name", name_tag(scene.cast[seat]), data_spot=f"player-{seat}"),
        tag("span.score", widgets.spoken(_("Points")), score, data_spot=f"pile-{seat}"),
        widgets.spoken(left),
        tag("span.troupe", (_small(scene, seat, c) for c in range(len(view["characters"])))),
        aria_current=seat == view["to_move"] or None,
    )


def _small(scene: Scene[ScarpeView], seat: int, character: int) -> Markup:
    owner, spot = scene.view["characters"][character], f"doll-{seat}-{character}"
    if owner != seat and (owner is not None or scene.settings.memory):
        return tag("span.small-doll.out", dolls.doll(character, frozenset()), data_spot=spot)
    clothes = _clothes(scene, seat, character)
    name = names.character_name(character, aids.deck_of(scene.view))
    label = _("{name}: {count} of 7", name=name, count=len(clothes))
    return tag(
        "span.small-doll" + {OUTFIT: ".won", OUTFIT - 1: ".close"}.get(len(clothes), ""),
        dolls.doll(character, clothes),
        tag("span.worn-bar", style=f"--worn:{len(clothes)}"),
        role="img",
        aria_label=label,
        title=label,
        data_spot=spot,
    )


def _stand(scene: Scene[ScarpeView], seat: int, character: int) -> Markup:
    deck, owner = aids.deck_of(scene.view), scene.view["characters"][character]
    outfit, name = deck.outfits[character], names.character_name(character, deck)
    held = frozenset() if scene.settings.memory else _clothes(scene, seat, character)
    # From memory, a character only shows what it wants.
    worn = held if owner is None and not scene.settings.memory else frozenset(outfit)
    if owner is None:
        needs = [item for item in reversed(outfit) if item not in held]
        wanted = listed([names.item_name(*item) for item in needs])
        look, label = "", _("{name} needs {items}", name=name, items=wanted)
        beside = _hangers(scene, character, needs)
    else:
        look, label = ".won" if owner == seat else ".gone", claim_sentence(scene, owner, character)
        prize = join(icon("check"), f"+{CHARACTER_POINTS}")
        beside = tag("span.owner", prize if owner == seat else name_tag(scene.cast[owner]))
    return tag(
        f"button.stand{look}",
        tag("span.doll", dolls.doll(character, worn), data_spot=f"stand-{character}"),
        beside,
        tag("bdi.doll-name", name),
        id=f"character-{character}",
        style=f"--backdrop:{dolls.ANIMALS[character].backdrop}",
        data_action="detail",
        data_value=character,
        aria_label=label,
    )


def _hangers(scene: Scene[ScarpeView], character: int, needs: list[Item]) -> Markup:
    """With an id each, those that stay aren't rebuilt when another goes."""
    coming = _within_reach(scene)
    items = (
        tag(
            "span" + ".coming" * (item in coming), art.item(*item), id=f"need-{character}-{item[0]}"
        )
        for item in needs
    )
    return tag("span.needs.many" if len(needs) > IN_A_COLUMN else "span.needs", items)


def _within_reach(scene: Scene[ScarpeView]) -> set[Item]:
    """The items that the picked card is sure to win."""
    view, card = scene.view, scene.picked
    if card is None or aids.are_off(scene) or not (targets := aids.matched_by(view, card)):
        return set()
    sure = targets if len(targets) == 1 or view["options"]["capture"] == "all" else []
    return aids.deck_of(view).wardrobe([card, *sure])
