"""Search for the deals of a child's first match, and print them for game/scarpe/first.py.

With --check, play the released ones instead, for a child who picks legal cards at random.
"""

import argparse
from math import exp
from statistics import fmean

import game
from game.chance import Chance
from game.scarpe import Scarpe, first
from game.scarpe.cards import DECK_SIZE, STANDARD_DECK, deck_named

DEALS, STEPS, TRIALS, DEALT = 30, 700, 32, 24
DECK = deck_named(STANDARD_DECK)


def facts(match: Scarpe, chance: Chance, rival: game.Bot) -> dict[str, float]:
    while (seat := match.to_move) is not None:
        match.play(rival.choose(match.view(1)) if seat else chance.choice(match.legal_moves()))
    took = [bool(event["captured"]) for event in match.history]
    own, scores = took[::2], match.scores()
    return {
        "turns with a capture": fmean(own),
        "three dry turns": any(not any(own[n : n + 3]) for n in range(len(own) - 2)),
        "dressed a character": 0 in match.characters,
        "the rival's turns with a capture": fmean(took[1::2]),
        "the rival won": scores[1] > scores[0],
    }


def means(played: list[dict[str, float]]) -> dict[str, float]:
    return {name: fmean(one[name] for one in played) for name in played[0]}


def tried(cards: list[int], luck: str, trials: int) -> dict[str, float]:
    dealt, chance = first.short_match(STANDARD_DECK, cards, 2), Chance(luck)
    seeds = [chance.below(10**9) for _ in range(trials)]
    return means([facts(dealt.copy(), chance, game.bot("chick", seed)) for seed in seeds])


def merit(cards: list[int]) -> float:
    by_total = sum(
        other in DECK.matches[card] and DECK.items[card].isdisjoint(DECK.items[other])
        for card in cards
        for other in cards
    )
    if by_total:
        return -10.0 - by_total
    took, dry, dressed, rival, lost = tried(cards, "trial", TRIALS).values()
    return (
        4 * min(took, 0.73) - 3 * dry + min(dressed, 0.75) + min(rival, 0.4) + 2 * min(lost, 0.25)
    )


def searched(number: int) -> list[int]:
    chance = Chance("first match", number)
    order = chance.shuffled(range(DECK_SIZE))
    best = merit(order[:DEALT])
    for step in range(STEPS):
        one, other, trying = chance.below(DEALT), chance.below(DECK_SIZE), order[:]
        trying[one], trying[other] = trying[other], trying[one]
        found = merit(trying[:DEALT])
        if found >= best or chance.below(1000) < 1000 * exp((found - best) * (10 + step / 5)):
            order, best = trying, found
    return order[:DEALT]


def holds_up(cards: list[int]) -> bool:
    """With other luck than it was chosen on."""
    took, dry, _dressed, _rival, lost = tried(cards, "second trial", 300).values()
    return took > 0.66 and dry < 0.06 and lost > 0.02


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.first_matches", description=__doc__)
    parser.add_argument("--check", type=int, metavar="SEEDS", help="how many seeds to play")
    if not (seeds := parser.parse_args().check):
        for cards in filter(holds_up, map(searched, range(DEALS))):
            print(f'    "{"".join(first.LETTERS[card] for card in cards)}",', flush=True)
        return
    played = [
        facts(first.first_match(n), Chance("child", n), game.bot("chick", n)) for n in range(seeds)
    ]
    for name, mean in means(played).items():
        print(f"{name}: {mean:.1%}")


if __name__ == "__main__":
    main()
