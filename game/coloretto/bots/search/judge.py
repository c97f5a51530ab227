"""How a position stands for each player, at a glance: the inputs and outputs of a round net."""

from collections.abc import Iterable
from itertools import accumulate
from operator import mul, sub

from game.coloretto.bots.casual import WORTH_TAKING
from game.coloretto.bots.search import layout
from game.coloretto.bots.search.network import EXPERT, ONE, OUTPUT_ONE, POINT, Nets
from game.coloretto.bots.search.position import (
    GOLDEN,
    GOLDEN_CARD,
    JOKER,
    PLUS2,
    ROOM,
    Position,
    counts,
    row_size,
    seats_from,
)
from game.coloretto.bots.search.prospects import Prospect, score

CERTAIN = 1 << 20
_POINT_WORTH = int(layout.POINT_WORTH * CERTAIN)

Outlook = list[int]
"""What a position is worth to each seat, followed by each seat's chance out of `CERTAIN`."""

# exp(-step / 512) by repeated multiplication: a library's exp() may round otherwise elsewhere.
_STEPS = 512
_DECAY = list(accumulate(range(12 * _STEPS), lambda x, _: x * 1023 // 1025, initial=(1 << 30) - 1))


class Judge:
    """Remembers its work, so each search makes its own and drops it afterwards."""

    def __init__(self, nets: Nets = EXPERT) -> None:
        self._nets = nets
        self._outlooks: dict[Position, Outlook] = {}
        self._surveys: dict[object, Survey] = {}

    def outlook(self, position: Position) -> Outlook:
        known = self._outlooks.get(position)
        if known is None:
            known = self._outlooks[position] = self._work_out(position)
        return known

    def _work_out(self, position: Position) -> Outlook:
        setup, held, waiting, rows, pile, until_last = position
        if not waiting:
            scores = [POINT * score(heap, setup.table, setup.colours) for heap in held]
            top = max(scores)
            return _outlook([int(own == top) for own in scores], scores)
        free = pile + sum(rows) % ROOM
        key = held, waiting, free, until_last < 0
        survey = self._surveys.get(key)
        if survey is None:
            survey = self._surveys[key] = Survey(self._nets, position, free)
        return survey.judge(rows, until_last)


class Survey:
    """All that only a take can change, worked out once for every way the rows might fill."""

    def __init__(self, nets: Nets, position: Position, free_heap: int) -> None:
        setup, held, waiting, rows, _, until_last = position
        players, hard, free = len(held), setup.table == "hard", counts(free_heap)
        seats = [*waiting, *(s for s in seats_from(waiting[0], players) if s not in waiting)]
        self._slots = [seats.index(seat) for seat in range(players)]
        self._net = net = nets.round(layout.round_net(players, len(waiting), len(rows)))

        growing = until_last >= 0
        grower = nets.prospect(layout.prospect_net(players, hard)) if growing else None
        stage = layout.stage(until_last, sum(map(row_size, rows)), len(waiting))
        hasty = [seat in setup.hasty for seat in seats]
        stages = [stage + layout.STAGES * layout.company(players, sum(hasty), h) for h in hasty]
        prospects = [
            Prospect(setup, held[seat], free, grower, own_stage)
            for seat, own_stage in zip(seats, stages, strict=True)
        ]
        self._setup = setup
        self._hasty = [(slot, held[seat]) for slot, seat in enumerate(waiting) if hasty[slot]]
        self._takers = prospects[: len(waiting)]
        self._expected = [prospect.expected for prospect in prospects]

        mean = sum(self._expected) // players
        leads = [(p.expected - mean) // layout.LEAD_DAMPING for p in prospects]
        growths = [(p.expected - p.score) // layout.LEAD_DAMPING for p in prospects]
        self._total = (
            net.weigh(layout.LEAD, leads)
            + net.weigh(layout.GROWTH, growths)
            + net.weigh(layout.PLAYERS + players - 2, [ONE])
            + net.weigh(layout.HARD, [ONE * hard])
            + net.weigh(layout.HASTY, [ONE * flag for flag in hasty])
            + self._weigh_cards_to_come(free)
        )
        self._gains: dict[int, list[int]] = {}
        self._row_totals: dict[int, int] = {}

    def judge(self, rows: tuple[int, ...], until_last: int) -> Outlook:
        total = self._total + ONE * self._net.weights[layout.CLOCK + layout.clock(until_last)]
        # The rows come in the order they would go in if everyone now took their favourite.
        left = [(self._gains.get(row) or self._find_gains(row), row) for row in rows]
        last_slot = len(self._takers) - 1
        for turn in range(len(rows)):
            slot, pick = min(turn, last_slot), left[0]
            for other in left:
                if other[0][slot] >= pick[0][slot]:
                    pick = other
            left.remove(pick)
            total += self._row_totals.get(8 * pick[1] + turn) or self._weigh_row(turn, *pick)
        return self._read(self._net.outputs(total))

    def _weigh_cards_to_come(self, free: list[int]) -> int:
        """How each player would like the next card, and how far any two of them differ on it."""
        kinds = [kind for kind in range(JOKER) if free[kind]]
        colours, copies = len(kinds) - bool(free[PLUS2]), [free[kind] for kind in kinds]
        if jokers := free[JOKER] + free[GOLDEN]:
            kinds.append(JOKER)
            copies.append(jokers)
        cards = sum(copies)

        def mean(values: Iterable[int]) -> int:
            return sum(map(mul, copies, values)) // cards

        gains = [[taker.gain(1 << 4 * kind) for kind in kinds] for taker in self._takers]
        means = [mean(own) for own in gains]
        upsides = [(mean(map(abs, own)) + m) // 2 for own, m in zip(gains, means, strict=True)]
        differences = [
            mean(map(abs, map(sub, own, other)))
            for slot, own in enumerate(gains)
            for other in gains[:slot]
        ]
        return (
            self._net.weigh(layout.CARD_MEAN, means)
            + self._net.weigh(layout.CARD_UPSIDE, upsides)
            + self._net.weigh(layout.CARD_BEST, [max([0, *own[:colours]]) for own in gains])
            + self._net.weigh(layout.DISAGREEMENT, differences)
        )

    def _find_gains(self, row: int) -> list[int]:
        cards = row % ROOM
        gains = self._gains[row] = [taker.gain(cards) if cards else 0 for taker in self._takers]
        return gains

    def _weigh_row(self, turn: int, gains: list[int], row: int) -> int:
        start, weights = layout.ROW + layout.ROW_INPUTS * turn, self._net.weights
        flags = weights[start + layout.ROW_ROOM + row // ROOM]
        if not row % ROOM:
            flags += weights[start + layout.ROW_EMPTY]
        if row & GOLDEN_CARD:
            flags += weights[start + layout.ROW_GOLDEN]
        total = self._net.weigh(start + layout.ROW_GAIN, gains)
        table, colours = self._setup.table, self._setup.colours
        for slot, held in self._hasty:
            points = score(held + row % ROOM, table, colours) - score(held, table, colours)
            total += POINT * points * weights[start + layout.ROW_POINTS + slot]
            if points >= WORTH_TAKING:
                flags += weights[start + layout.ROW_TEMPTS + slot]
        total += ONE * flags
        self._row_totals[8 * row + turn] = total
        return total

    def _read(self, outputs: tuple[int, ...]) -> Outlook:
        """Turn the expected scores into odds, as steeply as the net says they should count."""
        scale, step = OUTPUT_ONE // ONE, OUTPUT_ONE // _STEPS
        bluntness = max(layout.SHARPEST * _STEPS - outputs[layout.SHARPNESS] // step, 0)
        sharpness = scale * _decay(bluntness) // _DECAY[layout.SHARPEST * _STEPS]
        points = [self._expected[s] + outputs[layout.POINTS + s] // scale for s in self._slots]
        logits = [
            sharpness * expected + outputs[layout.EDGE + slot]
            for slot, expected in zip(self._slots, points, strict=True)
        ]
        top = max(logits)
        return _outlook([_decay((top - logit) // step) for logit in logits], points)


def _decay(steps: int) -> int:
    return _DECAY[steps] if steps < len(_DECAY) else 0


def _outlook(odds: list[int], points: list[int]) -> Outlook:
    all_odds, all_points, players = sum(odds), sum(points), len(points)
    chances = [CERTAIN * share // all_odds for share in odds]
    per_point = _POINT_WORTH // (POINT * (players - 1))
    worths = [
        chance + per_point * (players * own - all_points)
        for chance, own in zip(chances, points, strict=True)
    ]
    return worths + chances
