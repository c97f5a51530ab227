"""A match is one thing, from its first move to its result, whatever leads to it."""

import itertools
import random

import pytest

import game
from game.code import moves_code, to_code
from tests.fake import stored_results
from ui.model import links
from ui.model.seats import Seat

DUEL = "game=coloretto&seats=human,beginner&seed=12&speed=instant"


def counted(tab):
    return stored_results(tab.app.context.store)


def in_progress(browser):
    return browser.open().all("[data-action=resume]")


def full_size(frame):
    return frame.find("a.full-size").attributes["href"]


def shared(tab, label):
    tab.press("Share")
    tab.press(label)
    return tab.text("textarea")


def play(tab, moves):
    return [tab.play_move() for _ in range(moves)]


def test_finishing_again_after_an_undo_counts_once_and_keeps_the_unassisted_ending(fake):
    tab = fake.open(DUEL)
    first = tab.play_to_end()
    for _ in range(6):
        tab.press("Undo")
    tab.reload()
    assert tab.play_to_end(seed=1) != first
    assert [(result.scores, result.assisted) for result in counted(tab)] == [(first, False)]


def test_between_people_a_corrected_ending_replaces_the_slip(fake):
    tab = fake.open("game=coloretto&seats=human,human&seed=12&speed=instant")
    tab.play_to_end()
    tab.press("Undo")
    tab.play_to_end(seed=3)
    [result] = counted(tab)
    assert result.recording().match.moves == tab.moves


@pytest.mark.parametrize("asleep", [False, True])
@pytest.mark.parametrize("moves", [0, 4])
def test_an_old_tab_catches_up_with_a_match_finished_in_a_new_one(fake, moves, asleep):
    old = fake.open(DUEL)
    play(old, moves)
    old.is_asleep = asleep
    scores = fake.open(DUEL).play_to_end(seed=1)
    if asleep:
        old.click("[data-move]")
    assert (old.phase, old.scores) == ("over", scores)
    assert len(counted(old)) == 1
    assert not in_progress(fake)


def test_two_tabs_can_take_turns_at_one_match_at_any_speed(fake):
    tabs = [fake.open(DUEL), fake.open(DUEL.replace("instant", "slow"))]
    for tab in itertools.cycle(tabs):
        if not tab.play_move():
            break
        assert tabs[0].moves == tabs[1].moves
    assert len(counted(tabs[0])) == 1


def test_an_undo_and_a_hint_reach_the_other_tab(fake):
    first, second = fake.open(DUEL), fake.open(DUEL)
    play(first, 3)
    second.press("Undo")
    assert first.moves == second.moves
    assert "Assisted" in first.text(".titles")


def test_the_same_deal_with_the_same_moves_is_another_match(fake):
    tab = fake.open(DUEL)
    scores = tab.play_to_end()
    tab.press("Same deal")
    assert tab.moves == []
    assert tab.play_to_end() == scores
    assert len(counted(tab)) == 2
    tab.reload()
    assert sorted(result.repeated for result in counted(tab)) == [False, True]
    tab.visit("page=record")
    assert not tab.all(".rating svg")  # a line needs two rated matches


def test_back_from_the_same_deal_finds_the_first_result_and_forward_the_second_match(fake):
    tab = fake.open(DUEL)
    scores = tab.play_to_end()
    tab.press("Same deal")
    play(tab, 1)
    tab.back()
    assert tab.scores == scores
    tab.back(-1)
    assert len(tab.moves) == 2


@pytest.mark.parametrize("shares_storage", [True, False])
def test_opening_full_size_twice_is_still_one_match(fake, shares_storage):
    frame = fake.open(f"{DUEL}&embed=1", framed=True)
    play(frame, 3)
    browser = fake if shares_storage else fake.another()
    first, second = browser.open(full_size(frame)), browser.open(full_size(frame))
    assert first.moves == second.moves == frame.moves
    link = full_size(frame)
    scores = second.play_to_end()
    assert first.scores == browser.open(link).scores == scores
    assert not in_progress(browser)
    assert len(counted(first)) == 1


def test_full_size_brings_later_moves_and_help_but_never_sets_a_match_back(fake):
    frame, elsewhere = fake.open(f"{DUEL}&embed=1", framed=True), fake.another()
    play(frame, 2)
    early = full_size(frame)
    elsewhere.open(early).close()
    play(frame, 3)
    frame.press("Hint")
    for link in (full_size(frame), early):
        tab = elsewhere.open(link)
        assert (tab.moves, tab.session.assisted) == (frame.moves, True)
    assert len(in_progress(elsewhere)) == 1


def test_a_full_size_link_that_names_no_match_is_one_match_too(fake):
    match = game.new("coloretto", 2, 12)
    for move in ("start red", "start green", "draw"):
        match.play(move)
    fake.open(DUEL).play_to_end()
    link = f"{DUEL}&played={to_code(match)}&assisted=1"
    first, second = fake.open(link), fake.open(link)
    assert (first.moves, first.session.assisted) == (match.moves, True)
    second.play_to_end()
    assert not in_progress(fake)


def test_the_longest_series_still_fits_its_full_size_link(fake):
    setup = links.read_setup(links.parse("game=coloretto&players=5&seed=1&series=100"))
    earlier, chance = [], random.Random(1)
    for match in map(setup.deal, range(99)):
        while not match.is_over:  # drawing often makes for the most choices
            legal = match.legal_moves()
            match.play(
                "draw" if "draw" in legal and chance.random() < 0.9 else chance.choice(legal)
            )
        earlier.append(moves_code(match))
    carried = f"earlier={','.join(earlier)}&played={to_code(setup.deal(99))}"
    frame = fake.open(f"{links.setup_link(setup)}&{carried}&embed=1&speed=instant", framed=True)
    play(frame, 2)
    assert 3000 < len(full_size(frame)) < links.MAX_LENGTH
    tab = fake.another().open(full_size(frame))
    assert "Match 100 of 100" in tab.text(".titles")
    assert tab.moves == frame.moves


def test_a_match_played_on_keeps_its_starting_point_at_full_size(fake):
    tab = fake.open(DUEL)
    tab.play_to_end()
    start = tab.moves[:20]
    frame = fake.another().open(shared(tab, "Replay") + "&move=20&embed=1", framed=True)
    frame.press("Play on from here")
    assert fake.another().open(full_size(frame)).moves[:20] == start
    play(frame, 3)
    elsewhere = fake.another().open(full_size(frame))
    for _ in range(10):
        elsewhere.press("Undo")
    assert elsewhere.moves[:20] == start
    assert elsewhere.session.assisted
    assert frame.browser.open(DUEL).moves == []  # the deal's own link is not taken over


def test_a_hint_before_the_first_move_is_remembered(fake):
    tab = fake.open(DUEL)
    tab.press("Hint")
    tab.close()
    assert "Assisted" in fake.open(DUEL).text(".titles")


def test_the_same_deal_from_your_record_has_the_same_seats_and_rivals(fake):
    tab = fake.open("game=scarpe&seats=beginner,human,casual&seed=31&speed=instant")
    tab.play_to_end()
    moves = tab.moves
    tab.visit("page=record")
    tab.click("[data-action=reopen]")
    tab.reload()
    friend = fake.another().open(shared(tab, "Same deal") + "&speed=instant")
    assert friend.session.seats == [Seat("beginner"), Seat("human", "", "first"), Seat("casual")]
    friend.play_to_end()
    assert friend.moves == moves


def test_the_same_deal_from_a_daily_deal_keeps_its_starting_colours(fake):
    tab = fake.open("daily=coloretto&date=2027-01-31&speed=instant")
    colours = tab.moves[:3]
    tab.play_to_end()
    friend = fake.another().open(shared(tab, "Same deal"))
    tab.press("Close")
    tab.press("Same deal")
    for table in (tab, friend):
        assert table.moves == colours
        assert (table.session.undo_point(), table.session.assisted) == (None, False)


def test_the_same_deal_is_a_records_own_whatever_its_seed_says(fake):
    match = game.new("scarpe", 2, 1)
    match.seed += 1
    tab = fake.open("speed=instant")
    tab.fill("input[type=file]", match.record().encode())
    tab.press("Play on from here")
    tab.play_to_end()
    tab.press("Same deal")
    tab.reload()
    assert (tab.session.match.deal, tab.moves) == (match.deal, [])


@pytest.mark.parametrize("again", ["Play again", "Same deal"])
@pytest.mark.parametrize("source", [DUEL, "game=coloretto&players=2", "learn=coloretto"])
def test_an_embed_returns_to_the_readers_second_match_when_its_blog_reloads(fake, source, again):
    source += "&embed=1"
    frame = fake.open(source, framed=True)
    frame.play_to_end()
    frame.press(again)
    play(frame, 2)
    before = frame.session.match.record()
    frame.visit(source)
    assert frame.session.match.record() == before
    assert len(frame.address.entries) == 1


def test_two_embeds_in_one_blog_keep_apart(fake):
    sources = [f"{DUEL}&embed=1", f"{DUEL.replace('12', '13')}&embed=1"]
    frames = [fake.open(source, framed=True) for source in sources]
    play(frames[0], 2)
    frames[1].visit(sources[1])
    assert frames[1].moves == []


def test_beat_my_score_ends_with_the_two_scores_side_by_side(fake):
    tab = fake.open(f"{DUEL}&name1=<Ada>")
    theirs = tab.play_to_end()[0]
    friend = fake.another().open(shared(tab, "Challenge"))
    assert f"To beat: {theirs}" in friend.text(".titles")
    mine = friend.play_to_end(seed=1)[0]
    assert friend.session.match.deal == tab.session.match.deal
    assert friend.texts(".challenge li") == [f"You{mine}", f"<Ada>{theirs}"]
    friend.press("Play again")
    assert "To beat" not in friend.text(".titles")


def test_a_shared_replay_does_not_call_its_sender_you(fake):
    tab = fake.open(DUEL)
    tab.play_to_end()
    friend = fake.another().open(shared(tab, "Replay"))
    assert friend.texts(".final-scores bdi") == ["Player 1", "Gina"]
