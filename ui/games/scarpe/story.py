"""Telling a match of Scarpe: in words, in flights and in big moments."""

from game.match import Event
from game.scarpe.rules import CHARACTER_POINTS, cards_in
from game.scarpe.view import ScarpeView
from ui.board.scene import Flight, Moment, Scene
from ui.games.scarpe import aids, art, dolls, faces, names
from ui.games.scarpe.desk import reasons
from ui.games.scarpe.progress import claim_sentence
from ui.kit.i18n import _, listed, ngettext
from ui.kit.markup import tag

WALK = 4
"""How long a character takes to reach whoever won it, in lengths of a flight."""


def prompt(scene: Scene[ScarpeView]) -> str:
    if scene.settings.counting:
        return _("Pick one of your cards") if scene.picked is None else _("What does it take?")
    if scene.settings.memory:
        return _("Play a card")
    if aids.matched_by(scene.view, cards_in(scene.view["legal"][0])[0]):
        return _("Pick a card to capture with")
    return _("No match: pick a card to lay")


def log_length(scene: Scene[ScarpeView]) -> int | None:
    return 1 if scene.settings.memory and scene.view["to_move"] is not None else None


def sentence(scene: Scene[ScarpeView], event: Event) -> str:
    deck, who = aids.deck_of(scene.view), scene.cast[event["seat"]].subject
    card, taken = event["card"], event["captured"]
    if taken:
        why = reasons(scene, card, taken)
        parts = [
            ngettext(
                "{who} took {count} card: {why}.",
                "{who} took {count} cards: {why}.",
                len(taken),
                who=who,
                why=why,
            )
        ]
    elif scene.settings.counting:
        parts = [_("{who} laid a card.", who=who)]
    else:
        items = listed([names.item_name(q.garment, q.colour) for q in deck.cards[card]])
        parts = [
            _(
                "{who} laid a card, total {total}: {items}.",
                who=who,
                total=deck.totals[card],
                items=items,
            )
        ]
    if "leftovers" in event:
        taker = scene.cast[event["leftovers_to"]].subject
        parts.append(
            ngettext(
                "{who} got the {count} card left over.",
                "{who} got the {count} cards left over.",
                len(event["leftovers"]),
                who=taker,
            )
        )
    return " ".join(parts + [claim_sentence(scene, *claim) for claim in _claims(event)])


def moment(scene: Scene[ScarpeView], event: Event) -> Moment | None:
    claims, deck = _claims(event), aids.deck_of(scene.view)
    if not claims:
        return None
    piles = scene.view["piles"]
    proof = dict.fromkeys(
        c for seat, character in claims for c in aids.proof(deck, piles[seat], character)
    )
    figures = [art.character(deck, character) for _seat, character in claims]
    return Moment(
        " ".join(claim_sentence(scene, *claim) for claim in claims),
        _("These cards hold every item. {points} points!", points=CHARACTER_POINTS * len(claims)),
        figures + [faces.face(scene, card) for card in proof],
    )


def flights(scene: Scene[ScarpeView], event: Event) -> list[Flight]:
    deck, seat, played = aids.deck_of(scene.view), event["seat"], event["card"]
    takers = dict.fromkeys([played, *event["captured"]] if event["captured"] else [], seat)
    if "leftovers" in event:
        takers |= dict.fromkeys(event["leftovers"], event["leftovers_to"])

    def flight(place: int, card: int) -> Flight:
        face, spot = faces.face(scene, card), f"table-{card}"
        source = [spot, f"hand-{card}", f"player-{seat}"] if card == played else [spot]
        if card not in takers:
            return Flight(face, source, [spot], lands=True)
        return Flight(face, source, [f"pile-{takers[card]}"], wait=0.1 * min(place, 4))

    def walk(owner: int, character: int) -> Flight:
        doll = tag("span.walking", dolls.doll(character, frozenset(deck.outfits[character])))
        return Flight(
            doll,
            [f"stand-{character}"],
            [f"doll-{owner}-{character}"],
            lands=True,
            wait=1,
            lasts=WALK,
        )

    cards = [flight(*pair) for pair in enumerate(dict.fromkeys([played, *takers]))]
    return cards + [walk(*claim) for claim in _claims(event)]


def _claims(event: Event) -> list[tuple[int, int]]:
    """Each as a seat and a character."""
    swept = [(event["leftovers_to"], index) for index in event.get("leftovers_claimed", ())]
    return [(event["seat"], index) for index in event["claimed"]] + swept
