"""The shape of the learned evaluator, shared with its trainer in tools/coloretto/.

Changing anything here means training new weights.
"""

SEATS = 5
POINT_WORTH = 0.003
"""What a point of lead adds to a chance of winning, so that play stays sound once it's decided."""

# A prospect net, one for each table and player count, says what a collection will grow into.
PROSPECT_NETS = 8
PROSPECT_UNITS = 48
"""The first half add to the estimate and the second half subtract from it."""
STACK = 0  # + 10 * cards held of a colour + copies that nobody holds
JOKER_STACK = 70  # + 4 * jokers held + jokers that nobody holds
STAGE = 86  # + STAGES * company + stage
STAGES = 22
PROSPECT_INPUTS = STAGE + 3 * STAGES

# A round net, one for each kind of round and number of players still in it, judges a position.
# Its slots are those players in turn order, then the players who are out.
ROUND_NETS = 9
LEAD = 0  # + slot
GROWTH = 5  # + slot
CARD_MEAN = 10  # + slot
CARD_UPSIDE = 15  # + slot
CARD_BEST = 20  # + slot
DISAGREEMENT = 25  # + pair of slots
PLAYERS = 35  # + players - 2
HARD = 39
HASTY = 40  # + slot
CLOCK = 45
ROW = 71  # + ROW_INPUTS * row, and then:
ROW_GAIN = 0  # + slot
ROW_POINTS = 5  # + slot, for a hasty player: what the row adds to their score now
ROW_TEMPTS = 10  # + slot, for a hasty player: whether they would take it
ROW_ROOM = 15  # + room
ROW_EMPTY = 19
ROW_GOLDEN = 20
ROW_INPUTS = 21
INPUTS = ROW + SEATS * ROW_INPUTS

FIRST_UNITS = 128
SECOND_UNITS = 32

POINTS = 0  # + slot: the final score, less the prospect
EDGE = 5  # + slot: what the odds of winning owe to anything but points
SHARPNESS = 10  # the logarithm of how much a point moves the odds
OUTPUTS = 11

POINTS_PER_UNIT = 4
"""Points enter and leave a round net divided by this."""
LEAD_DAMPING = 4
"""Leads and growth are larger than gains, and are divided by this as well."""
SHARPEST = 3
"""The cap on `SHARPNESS`."""

# weights.bin holds little-endian 16-bit integers: the real weights times these.
PROSPECT_SCALE = 256
ROUND_SCALE = 512
CHANGE_STEP = 2
"""The master's changes.bin has the same order, and says how many such steps to add to each."""


def prospect_net(players: int, hard: bool) -> int:
    return players - 2 + 4 * hard


def round_net(players: int, waiting: int, rows: int) -> int:
    if players > 2:
        return 3 + waiting
    return waiting - 1 + 2 * (rows > waiting)  # the boxed game gives two players a spare row


def company(players: int, hasty_players: int, hasty: int) -> int:
    """2 for a hasty player, 1 for one whose rivals mostly are, and otherwise 0."""
    return 2 if hasty else int(2 * hasty_players >= players)


def stage(until_last: int, cards_in_rows: int, waiting: int) -> int:
    """Roughly how many cards will lie above the last-round card when this round ends."""
    above = until_last + cards_in_rows - 5 * waiting // 2
    return max(above // 2 + 4, 0) if above < 12 else above // 4 + 7


def clock(until_last: int) -> int:
    """Counts single cards near the end, where each may bring the last round, and sixes before."""
    return max(until_last, -1) + 1 if until_last < 16 else 17 + (until_last - 16) // 6
