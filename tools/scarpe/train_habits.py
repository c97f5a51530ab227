"""Learn the habits that playouts follow: `python -m tools.scarpe.train_habits`.

Every step plays a batch of whole matches. A coin makes each seat a learner or a plain player, and
more coins nudge each of a learner's weights, so one batch shows which way all of them should move.
"""

import argparse

from tqdm import tqdm

from game.chance import Chance
from game.scarpe import Scarpe
from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.deals import imagined_deals
from game.scarpe.bots.search.knowledge import Knowledge, Place
from game.scarpe.bots.search.lanes import Coins, Lanes
from game.scarpe.bots.search.learned import PLAIN, Weights
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome
from game.scarpe.bots.search.playout import Habits, Playout
from game.scarpe.cards import DECK_SIZE
from game.scarpe.rules import TABLE_CARDS
from tools.scarpe import save

Key = tuple[str, str]
"""A phase and a trait."""

MATCHES = 12_000
LEARNED = {
    "capture": ("takes_several", "sweeps", "starves", "pieces", "claims", "unseen_matches"),
    "lay": (
        "own_matches",
        "unseen_matches",
        "rivals_may_take",
        "next_may_take",
        "own_pieces",
        "pair",
        "odd_unseen",
    ),
}
COUNTED = ("pieces", "own_pieces", "own_matches", "unseen_matches")
"""The other traits are only 0 or 1, so their weights take longer strides."""
CHEAP_WEIGHTS = (0, 1, 2, 4, 6, 8, 12, 16, 24, 32)
"""Each binary digit of a weight costs an addition in every playout."""
TABLE = Place(-1, 0)


def opening(players: int, capture: str, coins: Coins, chance: Chance) -> Playout:
    """A batch with a fresh deal in every lane, table and all."""
    cards, everywhere = range(DECK_SIZE), coins.everywhere
    hands = [Place(seat, 0) for seat in range(players)]
    room = {TABLE: TABLE_CARDS} | dict.fromkeys(hands, (DECK_SIZE - TABLE_CARDS) // players)
    deals = imagined_deals({card: dict.fromkeys(room, 0) for card in cards}, room, coins, chance)
    view = Scarpe.dealt(players, 0, {"capture": capture}).view(0)
    batch = MatchBatch(Knowledge(view), {card: {} for card in cards}, everywhere)
    batch.table = [deals[card][TABLE] for card in cards]
    batch.unplayed = [everywhere ^ lanes for lanes in batch.table]
    batch.hands = [[deals[card][hand] for card in cards] for hand in hands]
    return Playout(batch, [coins.toss() for _ in range(2 * DECK_SIZE)], chance)


def rounded(weights: dict[Key, float]) -> Weights:
    habits: Weights = {phase: {} for phase in LEARNED}
    for (phase, trait), weight in weights.items():
        if size := min(CHEAP_WEIGHTS, key=lambda cheap: abs(cheap - abs(weight))):
            habits[phase][trait] = size if weight > 0 else -size
    return habits


def stride(key: Key, weight: float) -> int:
    return (1 if key[1] in COUNTED else 2) * (1 if abs(weight) < 8 else 2)


def slopes(
    players: int, capture: str, weights: dict[Key, float], chance: Chance
) -> dict[Key, float]:
    """How much merit a learner gains when each weight rises by its stride."""
    coins = Coins(chance, MATCHES)
    playout = opening(players, capture, coins, chance)
    learners = [coins.toss() for _ in range(players)]
    nudges = [
        {key: (chance.choice((-1, 1)), lanes & coins.toss()) for key in weights}
        for lanes in learners
    ]
    habits = [
        [Habits(PLAIN, coins.everywhere ^ lanes), Habits(rounded(weights), lanes)]
        for lanes in learners
    ]
    for seat in range(players):
        for (phase, trait), (sign, lanes) in nudges[seat].items():
            nudge = sign * stride((phase, trait), weights[phase, trait])
            habits[seat].append(Habits({phase: {trait: nudge}}, lanes))
    playout.finish(habits)

    found = dict.fromkeys(weights, 0.0)
    for seat in range(players):
        outcome = Outcome(playout.batch, seat)
        for key, (sign, lanes) in nudges[seat].items():
            gain = mean_merit(outcome, lanes) - mean_merit(outcome, learners[seat] ^ lanes)
            found[key] += sign * gain / players
    return found


def mean_merit(outcome: Outcome, lanes: Lanes) -> float:
    return outcome.merit(lanes) / lanes.bit_count()


def learn(players: int, capture: str, seed: int, steps: int) -> Weights:
    weights = {
        (phase, trait): float(PLAIN[phase].get(trait, 0))
        for phase, traits in LEARNED.items()
        for trait in traits
    }
    for step in tqdm(range(steps), disable=None, leave=False):
        chance, pace = Chance("habits", seed, players, capture, step), min(1, 2 - 2 * step / steps)
        for key, slope in slopes(players, capture, weights, chance).items():
            weights[key] += pace * stride(key, weights[key]) * max(-1.5, min(1.5, slope))
    return rounded(weights)


def share_against_plain(players: int, capture: str, weights: Weights) -> float:
    """One learner's share of wins at a table of plain players, from every seat."""
    chance, block = Chance("habits", "check"), MATCHES // players
    coins = Coins(chance, MATCHES)
    playout = opening(players, capture, coins, chance)
    seats = [((1 << block) - 1) << block * seat for seat in range(players)]
    playout.finish([[Habits(weights, own), Habits(PLAIN, coins.everywhere ^ own)] for own in seats])
    wins = sum(Outcome(playout.batch, seat).wins(own) for seat, own in enumerate(seats))
    return wins / (WHOLE_WIN * MATCHES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=40)
    args = parser.parse_args()
    learned: dict[str, dict[int, Weights]] = {}
    for capture in map(str, Scarpe.choices["capture"]):
        for players in Scarpe.player_counts:
            weights = learn(players, capture, args.seed, args.steps)
            learned.setdefault(capture, {})[players] = weights
            share = share_against_plain(players, capture, weights)
            print(f"capture={capture}, {players} players: wins {share:.1%} against plain habits")
    save("habits", learned)


if __name__ == "__main__":
    main()
