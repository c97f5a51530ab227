"""What the page asks of the worker, in plain JSON.

Finishing and improving go one short step at a time. The caller hands each answer back as `best`,
and may stop whenever it likes.
"""

from collections.abc import Sequence
from typing import TypedDict

from game.chance import Chance
from game.scarpe.cards import COLOURS, DECKS, GARMENTS, Deck, DeckData, deck_named
from game.scarpe.workshop.drafts import BLANK_CARD, Card, Draft
from game.scarpe.workshop.fairness import trials
from game.scarpe.workshop.families import nudged, with_islands
from game.scarpe.workshop.filling import Wish, filled
from game.scarpe.workshop.fitting import fitted
from game.scarpe.workshop.outfits import completed
from game.scarpe.workshop.verdict import FRESH_STARTS, Trial, loss


class Best(TypedDict):
    draft: DeckData
    loss: float


def judge(deck: DeckData) -> list[Trial]:
    """On deals that `finish` and `improve` never see, so that their luck flatters no deck."""
    return trials(Deck(deck), "judging")


def finish(draft: DeckData, seed: int, step: int, best: Best | None) -> Best | None:
    """Fills the blanks. None if what the deck lacks has no room, even on the unlocked cards."""
    begun, chance = Draft.from_data(draft), Chance("finish", seed, step)
    whole = _built_anew(begun, begun.cards, step, chance)
    if whole is None:
        wishes = [Wish.to_be(card) for card in begun.cards]
        whole = _whole(begun, filled(_locked_cards(begun), wishes, chance), chance)
    return _better(whole, best)


def improve(draft: DeckData, seed: int, step: int, best: Best | None) -> Best | None:
    """Redraws the cards of a playable deck that aren't locked."""
    deck, chance = Draft.from_data(draft), Chance("improve", seed, step)
    kept, best = _locked_cards(deck), best or _better(deck, None)
    if best and step >= FRESH_STARTS:
        wishes = nudged(Draft.from_data(best["draft"]).cards, kept, chance)
        return _better(_whole(deck, filled(kept, wishes, chance), chance), best)
    return _better(_built_anew(deck, kept, step, chance), best)


def _locked_cards(draft: Draft) -> list[Card]:
    return [card if n in draft.locked else BLANK_CARD for n, card in enumerate(draft.cards)]


def _built_anew(draft: Draft, kept: Sequence[Card], step: int, chance: Chance) -> Draft | None:
    """A model suits a few kept cards best, and islands suit more. Only a trial tells which."""
    if step % 2 and any(map(all, kept)):
        return _whole(draft, filled(kept, with_islands(kept, chance), chance), chance)
    fit = fitted(deck_named(chance.choice(DECKS)), kept, chance)
    dressed = draft._replace(outfits=tuple(completed(draft.outfits, fit.outfits) or ()))
    return _whole(dressed, filled(kept, fit.cards, chance), chance)


def _whole(draft: Draft, cards: Sequence[Card] | None, chance: Chance) -> Draft | None:
    wishes = [list(zip(GARMENTS, chance.shuffled(COLOURS), strict=True)) for _ in draft.outfits]
    outfits = completed(draft.outfits, wishes)
    return draft._replace(cards=tuple(cards), outfits=tuple(outfits)) if cards and outfits else None


def _better(draft: Draft | None, best: Best | None) -> Best | None:
    if draft is None:
        return best
    data = draft.data()
    score = loss(trials(Deck(data), "choosing"))
    return best if best and best["loss"] <= score else Best(draft=data, loss=score)
