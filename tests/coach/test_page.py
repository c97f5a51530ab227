"""The coach's words and pictures, drawn outside the browser."""

import re
from importlib import import_module

import pytest

import game
from game import coach
from game.coach.games import coach_of
from game.puzzles.puzzle import puzzles_of
from ui.board.cast import Who
from ui.features.coach import lessons
from ui.features.coach.graph import chance_at, graph
from ui.features.coach.luck import luck_and_play
from ui.play import reasons as words
from ui.play import values

CAST = [Who("You", is_you=True), Who("<b>{0}"), *(Who(f"Bot {n}", False) for n in (2, 3, 4))]


def lesson(seat, loss):
    mistake = {"chance_played": 0, "chance_better": loss, "cost": loss}
    return lessons.Lesson(round(100 * loss), seat, "draw", {"mistake": mistake})


@pytest.mark.parametrize("name", game.GAMES)
def test_reasons_become_whole_sentences(choices, language, name):
    for match in choices(name, share=0.03):
        view, (*others, move) = match.view(match.to_move), match.legal_moves()
        for argument in coach_of(view).arguments(view, move, others):
            text = words.hint_text(view, CAST, move, argument.reason)
            assert re.fullmatch(r"[A-Z][^{}\[\]]+\.", text.replace(CAST[1].name, "")), text


def test_a_hint_speaks_to_whoever_asked_and_a_review_to_you_alone(language):
    view = game.new("coloretto").view(1)
    reason = {"kind": "wanted", "row": 2, "rival": 0, "theirs": 6}
    hint, review = words.hint_text(view, CAST, "take 2", reason), words.because(view, CAST, reason)
    you = {"en": "for you", "it": "per te"}[language]
    assert f"{you} (+6)" not in hint
    assert f"{you} (+6)" in review
    own = {"kind": "best_row", "row": 2, "worth": 4}
    assert f"{you}: +4" in words.hint_text(view, CAST, "take 2", own)
    assert CAST[1].name in words.because(view, CAST, own)


@pytest.mark.parametrize("name", game.GAMES)
def test_every_habit_has_its_words(name):
    kinds = import_module(f"game.{name}.coach.mistake_kinds")
    view = game.new(name).view(0)
    assert set(kinds.BY_REASON) <= {*words.words_of(view).REASONS, "forces_win"}
    assert set(kinds.BY_REASON.values()) < words.words_of(view).HABITS.keys()
    for habit, themes in words.words_of(view).PUZZLE_THEMES.items():
        assert habit in words.words_of(view).HABITS
        assert set(themes) <= {puzzle.theme for puzzle in puzzles_of(name)}


def test_no_two_moves_are_put_in_the_same_words(choices):
    for match in choices("scarpe", share=0.1):
        view = match.view(match.to_move)
        actions = {words.words_of(view).action(view, move) for move in view["legal"]}
        assert len(actions) == len(view["legal"])


def test_people_come_first_and_each_has_their_worst_shown():
    mine = [lesson(0, loss) for loss in (0.2, 0.3, 0.4, 0.5, 0.6)]
    friend, bot = lesson(1, 0.05), lesson(2, 0.9)
    assert lessons.costliest([bot, friend, *mine], CAST) == [*mine[:0:-1], friend]
    assert lessons.costliest([bot, friend], CAST) == [friend, bot]


def test_a_computers_trifle_is_listed_only_where_no_person_played():
    trifle = lesson(2, 0.03)
    assert lessons.costliest([trifle], CAST) == []
    assert lessons.costliest([trifle], CAST[2:]) == [trifle]


@pytest.mark.parametrize(
    ("value", "figure", "said"),
    [
        ({"percent": 30, "behind": 0, "result": None}, "30%", "30%"),
        ({"percent": 1, "behind": 3, "result": None}, "−3", "1%, 3 points less"),
        ({"percent": 100, "behind": 0, "result": "win"}, "wins", "wins"),
        ({"percent": 0, "behind": 9, "result": "loss"}, "loses\n−9", "loses, 9 points less"),
    ],
)
def test_a_move_shows_its_result_or_chance_and_then_its_points(value, figure, said):
    assert (values.figure(value), values.in_words(value)) == (figure, said)


def test_the_graph_is_read_between_its_points():
    account = {"chances": [(0, 0.5), (4, 0.9), (5, 0.2)]}
    assert [chance_at(account, at) for at in (0, 1, 5, 7)] == pytest.approx([0.5, 0.6, 0.2, 0.2])


def test_a_record_without_moves_can_be_drawn_and_names_stay_text():
    accounts = coach.report([coach.step(game.new("coloretto", 2).view(0), None)])
    markup = graph(accounts, CAST[:2], 0, 0, []) + luck_and_play(accounts, CAST[:2])
    assert "<b>{0}" not in markup
    assert "&lt;b&gt;{0}" in markup
    assert "Neither luck nor play" in markup


def test_the_figures_shown_add_up_despite_rounding():
    lucks = (0.105, -0.055, -0.05)
    accounts = [
        {"luck": luck, "play": result - 1 / 3 - luck}
        for luck, result in zip(lucks, (1, 0, 0), strict=True)
    ]
    shown = re.findall(r"<b>(.*?)%</b>", luck_and_play(accounts, CAST[:3]))
    figures = [int(figure.replace("−", "-")) for figure in shown]
    assert [33 + sum(figures[at : at + 2]) for at in (0, 2, 4)] == [100, 0, 0]
