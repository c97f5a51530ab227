"""Which way a match goes on, when one seat was played twice at once."""

from types import SimpleNamespace

import game
from ui.features.together.protocol.branch import Branch
from ui.features.together.protocol.invitation import COMPUTER

HOLDERS = ("anna", COMPUTER, "bea")
OPENING = "start red, start green, start brown, draw, place 1, draw, place 2, draw, place 3"
SEATS = SimpleNamespace(
    holder_of=lambda index, seat, moves: HOLDERS[seat], anyone_moves_for=COMPUTER.__eq__
)


def branch(moves):
    match, line = game.new("coloretto", 3, 1, golden=False), ""
    found = Branch(match.copy(), 0, SEATS)
    for move in f"{OPENING}, {moves}".split(", "):
        match.play(move)
        author = HOLDERS[match.history[-1]["seat"]]
        line = found.line_to(match, author)
        found.follow(line, [(author, line)])
    assert found.match.moves == match.moves
    return found


def test_a_move_that_a_person_has_answered_outranks_a_longer_run_that_only_a_computer_has():
    answered, unanswered = branch("take 1, take 2, draw"), branch("draw, place 1, draw, place 1")
    assert len(answered.line) < len(unanswered.line)
    assert answered.rank > unanswered.rank
