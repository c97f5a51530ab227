"""A released level keeps its moves. These checksums were made with the first release."""

import zlib

import pytest

import game

MATCHES = [
    ("coloretto", "beginner casual strong casual beginner", {}),
    ("coloretto", "strong beginner", {"setup": "rulebook"}),
    ("coloretto", "casual expert beginner", {"table": "hard", "golden": False}),
    ("scarpe", "beginner casual", {}),
    ("scarpe", "casual strong", {"leftovers": "last"}),
    ("scarpe", "strong beginner casual", {"capture": "one", "hand": "short"}),
    ("scarpe", "beginner casual strong expert", {}),
]
CHECKSUMS = [1434868909, 1170485496, 2143062076, 2165388939, 3381710770, 3610849183, 3496854214]


def checksum(name, seats, options):
    bots = [game.bot(level, seat) for seat, level in enumerate(seats.split())]
    match = game.new(name, len(bots), 21, **options)
    while not match.is_over:
        match.play(bots[match.to_move].choose(match.view(match.to_move)))
    return zlib.crc32(" ".join(match.moves).encode())


@pytest.mark.parametrize(("match", "released"), list(zip(MATCHES, CHECKSUMS, strict=True)))
def test_the_levels_play_whole_matches_as_they_were_released(match, released):
    assert checksum(*match) == released
