"""Whole matches and series, through the real controllers."""

import re

import pytest

import game
from ui.shell.device import Press


def downloaded(tab):
    tab.click("[data-action=record]")
    return game.load(tab.files.downloads[-1][1])


@pytest.mark.parametrize("speed", ["instant", "normal"])
@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("coloretto", 4, {}),
        ("coloretto", 2, {"setup": "rulebook", "table": "hard", "golden": False}),
        ("scarpe", 3, {}),
        ("scarpe", 4, {"capture": "one", "hand": "short", "leftovers": "last"}),
    ],
)
def test_a_match_from_link_to_result_to_play_again(fake, name, players, options, speed):
    query = "".join(f"&{option}={value}" for option, value in options.items())
    tab = fake.open(f"game={name}&players={players}&seed=7&speed={speed}{query}")
    shown = tab.play_to_end()
    match, dealt = downloaded(tab), game.new(name, players, 7, **options)
    assert match.is_over
    assert shown == match.scores()
    assert (match.deal, match.options) == (dealt.deal, dealt.options)
    assert not tab.all("[data-move]")
    tab.click("[data-action=again]")
    assert tab.phase == "your-turn"
    assert tab.session.match.deal != match.deal
    tab.back()
    assert tab.scores == shown


def test_a_series_rotates_keeps_score_and_survives_a_reload(fake):
    tab = fake.open("game=scarpe&players=4&series=2&seed=1&speed=instant")
    first = tab.play_to_end()
    tab.press("Next match")
    tab.play_move()
    tab.reload()
    second = tab.play_to_end()
    assert downloaded(tab).names == ["Uga", "Mimi", "Otto", ""]
    [mine] = (row for row in tab.all("table.figures tbody tr") if "You" in row.css("th")[0].text())
    totals = (first[0], second[3], first[0] + second[3])
    assert [cell.text() for cell in mine.css("td")] == [*map(str, totals)]
    assert "series" in tab.text(".verdict")


def test_one_tap_starts_a_match_and_fetches_only_the_faces(fake):
    tab = fake.open()
    tab.press("Play: Coloretto")
    assert tab.phase == "your-turn"
    assert re.fullmatch(r"game=coloretto&seats=human,\w+,\w+&seed=\d+", tab.link)
    assert tab.bundles.installed == ["coloretto", "scarpe", "faces"]


def test_a_reload_while_the_computer_thinks_changes_nothing(fake):
    tab = fake.open()
    tab.address.write("game=scarpe&seats=casual,beginner,casual&seed=5", "", new_entry=True)
    tab.reload(wait=8)
    assert 2 < len(tab.moves) < 10
    tab.reload()
    interrupted = downloaded(tab).moves
    tab.press("Same deal")
    assert downloaded(tab).moves == interrupted


def test_undo_marks_the_match_and_the_computer_answers_as_before(fake):
    tab = fake.open("game=coloretto&seed=1&speed=instant")
    while tab.play_move() != "draw":
        pass
    before = tab.moves
    tab.play_move()
    later = tab.moves
    tab.press("Undo")
    assert tab.moves == before
    assert "Assisted" in tab.text(".titles")
    tab.play_move()
    assert tab.moves == later


@pytest.mark.parametrize(("speed", "placed"), [("instant", False), ("fast", True)])
def test_a_forced_placing_is_made_for_a_person_except_at_instant_speed(fake, speed, placed):
    tab = fake.open(f"game=coloretto&seats=human,human&seed=1&speed={speed}")
    for move in ("start red", "start red", *["draw", "place 1"] * 3, "draw"):
        tab.click(f'[data-move="{move}"]')
    assert (tab.moves[-1] == "place 2") == placed


def test_a_computer_shows_its_card_before_it_lands_and_waits_for_a_dialog(fake):
    tab = fake.open("game=scarpe&seats=human,casual&seed=1")
    tab.click("[data-select]")
    tab.click("[data-move]", wait=0.1)
    tab.click("[data-action=log]", wait=30)
    assert len(tab.moves) == 1
    tab.press("Close", wait=0.5)
    card = tab.find(".arriving").attributes["id"]
    tab.wait()
    assert tab.moves[1] == card.replace("table-", "play ")


def test_sound_is_off_until_one_tap_asks_for_it(fake):
    tab = fake.open("game=coloretto&seats=human,human&seed=1")
    tab.play_move()
    assert tab.sound == []
    tab.press("Sound")
    tab.sound.clear()
    tab.play_move()
    assert tab.sound == ["card"]


def test_between_people_a_hand_is_in_the_page_only_for_its_owner(fake):
    tab = fake.open("game=scarpe&seats=human,human&name1=Ada&name2=Bo&seed=3")
    for name in ("Ada", "Bo", "Ada"):
        assert f"Pass the device to {name}" in tab.text()
        assert not tab.all("[id^=hand-].card, [data-move]")
        tab.click("[data-select]")
        cards = [int(card.attributes["id"][5:]) for card in tab.all("[id^=hand-].card")]
        assert sorted(cards) == tab.session.match.view(tab.session.match.to_move)["hand"]
        tab.play_move()


def test_a_link_without_a_seed_gets_one_and_computers_alone_play_to_the_end(fake):
    tab = fake.open("GAME=Scarpe%20&seats=casual,+beginner&utm_source=x")
    seed = int(re.search(r"seed=(\d+)", tab.link)[1])
    assert downloaded(tab).deal == game.new("scarpe", 2, seed).deal
    assert {key.partition(":")[0] for key in fake.shelf} == {"match", "seen"}


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("game=<b>chess", "game must be one of coloretto, scarpe, not '<b>chess'"),
        ("game=scarpe&players=9&lang=it", "players va da 2 a 4"),
        ("replay=abcdef", "cut short"),
        ("game=scarpe&speed=warp", "speed must be one of"),
        ("game=coloretto&seed=1&opening=zzz", "damaged"),
        ("game=coloretto&deck=conta", "no option 'deck'"),
    ],
)
def test_a_bad_link_says_why_and_stays_in_the_address(fake, link, cause):
    tab = fake.open(link)
    assert (tab.phase, tab.link) == ("error", link)
    assert cause in tab.alerts[0]
    tab.click("[data-action=menu]")
    assert tab.phase == "menu"


def test_a_failed_download_is_reported_until_a_retry_works(fake):
    tab = fake.open("game=scarpe&seats=human,strong&seed=1")
    tab.bundles.unreachable = {"learn", "thinking"}
    tab.press("Rules")
    assert "couldn’t be downloaded" in tab.alerts[0]
    tab.bundles.unreachable.remove("learn")
    tab.press("Rules")
    assert (tab.alerts, bool(tab.all("dialog"))) == ([], True)
    tab.press("Close")
    while len(tab.moves) % 2 == 0:
        tab.click("[data-select]")
        tab.click("[data-move]", wait=20)
    assert "couldn’t be downloaded" in tab.alerts[0]
    tab.bundles.unreachable.clear()
    tab.wait()
    assert (tab.alerts, tab.phase) == ([], "your-turn")


def test_an_action_that_nothing_handles_is_reported(fake):
    tab = fake.open()
    with pytest.raises(AssertionError, match="Nothing handles the action 'strat'"):
        tab.do(lambda: tab.app.press(Press("strat")))


def test_a_link_turns_the_aids_for_children_on_for_one_match(fake):
    tab = fake.open("game=scarpe&seats=human,chick&count=1&faceup=1&aloud=1")
    chosen = tab.app.context.settings
    assert (chosen.counting, chosen.faceup, chosen.aloud) == (True, True, True)
    assert len(tab.session.match.view(0)["hand"]) == 6
    assert tab.voice.said
    tab.press("Menu")
    assert not tab.app.context.settings.counting


@pytest.mark.parametrize("name", game.GAMES)
def test_the_master_waits_for_his_download_and_then_plays(fake, name):
    tab = fake.open(f"game={name}&seats=human,strong&seed=1")
    assert f"master-{name}" not in tab.bundles.installed
    tab.bundles.unreachable = {f"master-{name}"}
    tab.do(lambda: tab.app.context.navigation.go(f"game={name}&seats=master,human&seed=1"), wait=20)
    assert "couldn’t be downloaded" in tab.alerts[0]
    tab.bundles.unreachable.clear()
    tab.wait()
    assert (tab.alerts, tab.phase) == ([], "your-turn")
