"""The teacher's choices, each beside the signs that a playout would see there."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.chance import Chance
from game.scarpe import Scarpe
from game.scarpe.bots.master.maxims import MaximPlayout, Maxims, stage_of
from game.scarpe.bots.master.signs import SIGNS, Signs
from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.lanes import Coins, Lanes, Row
from game.scarpe.bots.search.playout import ForcedMoves
from game.scarpe.cards import DECK_SIZE
from tools.compiling import Floats, Ints
from tools.scarpe.train_maxims.memory import TURNS, DeckFacts
from tools.scarpe.train_maxims.nets import Net
from tools.scarpe.train_maxims.tables import Tables

Flags = NDArray[np.bool_]


class Lessons(NamedTuple):
    """A row for each move. Those of one turn stand together, and `sizes` counts them."""

    signs: Flags
    odds: Floats
    sizes: Ints


def twin_playout(tables: Tables, deck: str, maxims: Maxims) -> MaximPlayout:
    """The tables' fresh deals again, one in each lane."""
    (count, players), chance = tables.hands.shape, Chance("twin")
    view, coins = Scarpe.dealt(players, 0, {"deck": deck}).view(0), Coins(chance, count)
    batch = MatchBatch(Knowledge(view), {card: {} for card in range(DECK_SIZE)}, coins.everywhere)
    batch.table, batch.unplayed = (_by_card(tables.memories[f]) for f in ("table", "unplayed"))
    batch.hands = [_by_card(hands) for hands in tables.hands.T]
    tosses = [coins.toss() for _ in range(2 * DECK_SIZE)]
    return MaximPlayout(batch, tosses, chance, maxims)


def lessons_from(
    teacher: Net, facts: DeckFacts, deck: str, matches: int, rng: np.random.Generator
) -> dict[tuple[int, str], Lessons]:
    """By stage and phase."""
    tables = Tables(facts, matches)
    tables.deal(rng)
    playout, parts = twin_playout(tables, deck, []), dict[tuple[int, str], list[Lessons]]()
    for turn in range(TURNS):
        inputs, starts = tables.moves()
        hands = tables.hands[:, turn % facts.players].copy()
        odds, _ = tables.play(
            teacher.run(inputs)[-1][:, 0], starts, rng.random(matches, np.float32)
        )
        signs = playout.signs()
        for phase, lessons in _lessons(signs, hands, odds, np.diff(starts)).items():
            parts.setdefault((stage_of(TURNS - turn), phase), []).append(lessons)
        playout.step((), forced_moves(playout, hands ^ tables.hands[:, turn % facts.players]))
    return {
        key: Lessons(*map(np.concatenate, zip(*own, strict=True))) for key, own in parts.items()
    }


def forced_moves(playout: MaximPlayout, played: Ints) -> ForcedMoves:
    return ForcedMoves(dict(enumerate(playout.batch.by_kind(_by_card(played)))), {})


def _lessons(signs: Signs, hands: Ints, odds: Floats, sizes: Ints) -> dict[str, Lessons]:
    kinds, count = signs.batch.kinds.cards, len(hands)
    legal = flags(list(signs.legal.values()), count).T & (sizes > 0)[:, None]
    held = hands[:, None] & [sum(1 << card for card in kinds[kind]) for kind in signs.kinds]
    lanes, places = np.nonzero(legal)
    order = np.lexsort(((held & -held)[lanes, places], lanes))  # the tables list moves by card
    lanes, places = lanes[order], places[order]
    seen = np.stack([flags(signs.sign(name), count)[places, lanes] for name in SIGNS], axis=1)
    capturing = flags([signs.capturing], count)[0]
    return {
        phase: Lessons(seen[own[lanes]], odds[own[lanes]], sizes[own & (sizes > 0)])
        for phase, own in (("capture", capturing), ("lay", ~capturing))
    }


def flags(row: Row, count: int) -> Flags:
    packed = np.frombuffer(
        b"".join(lanes.to_bytes(count // 8, "little") for lanes in row), np.uint8
    )
    return np.unpackbits(packed, bitorder="little").reshape(len(row), count).view(np.bool_)


def _by_card(sets: Ints) -> list[Lanes]:
    bits = np.packbits(sets >> np.arange(DECK_SIZE)[:, None] & 1, axis=1, bitorder="little")
    return [int.from_bytes(row.tobytes(), "little") for row in bits]
