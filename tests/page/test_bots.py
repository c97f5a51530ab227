"""Writing a bot in the page."""

import pytest

from settecolori import arena
from tests.fake import stored_results
from tests.fake.sandbox import Sandbox
from tests.page.test_transfer import exported, imported
from ui.features.bots.drafts import Draft
from ui.features.bots.lessons import LESSONS
from ui.features.bots.solutions import RANDOM, SOLUTIONS

BOT = "class Mine:\n    def choose(self, view):\n        {}\n"
FIRST = BOT.format('return view["legal"][0]')


def run(fake, source=None):
    tab = fake.open("page=bots")
    if source:
        tab.fill("textarea", source)
    tab.click("[data-action=run-bot]")
    return tab


def share(tab):
    return float(tab.find("[data-win-share]").attributes["data-win-share"])


def in_the_arena(source, name, rival, players=2, games=100):
    exec(source, names := {})
    bots = arena.run(name, [names["MyBot"], rival], players=players, games=games)["bots"]
    return next(bot for bot in bots if bot["name"] == "MyBot")["win_share"]


@pytest.mark.parametrize(
    ("name", "number"), [(name, n) for name in SOLUTIONS for n in range(1, len(LESSONS[name]))]
)
def test_each_lesson_beats_the_rival_that_it_names(name, number):
    rival, source = SOLUTIONS[name][number]
    assert in_the_arena(source, name, rival, games=24 if "effort" in source else 100) > 0.55
    assert SOLUTIONS[name][-1].beats == "raccoon"


def test_the_page_plays_the_arenas_matches_and_shows_what_the_bot_saw(fake):
    tab = fake.open("page=bots&game=scarpe")
    tab.fill("[data-field=players]", "3")
    tab.click("[data-action=run-bot]")
    assert share(tab) == pytest.approx(in_the_arena(RANDOM, "scarpe", "chick", 3), abs=1e-4)
    tab.click("[data-action=watch]")
    assert "I chose play" in tab.text(".bot-printed")
    tab.press("Its view")
    assert '"hand": [' in tab.text("dialog")
    tab.back()
    tab.press("The code")
    tab.press("Ask the coach for its worst moves")
    assert "MyBot" in tab.text(".accuracies")
    tab.back()
    assert tab.all("[data-win-share]")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("return veiw", "Line 3: A name is used"),
        ("return (", "Line 3: Python can’t read"),
        ("return '<b>'", "chose '<b>', which isn’t a legal move. It could choose from: 'start"),
        ("while True: print('x' * 99)", "Line 3: Your bot printed too much"),
        ("raise SystemExit", "Line 3: Your bot met an error"),
    ],
)
def test_a_fault_is_named_and_the_next_run_works(fake, line, said):
    tab = run(fake, BOT.format(line))
    assert said in tab.text(".bot-fault") and not tab.all("[data-win-share]")
    assert tab.find("code-editor").attributes["data-line"] == ("3" if "Line" in said else "0")
    if line != "return (":
        tab.press("See the position")
        assert tab.all(".board")
        tab.press("The code")
    tab.fill("textarea", FIRST)
    tab.click("[data-action=run-bot]")
    assert 0 <= share(tab) <= 1 and not tab.alerts


def test_the_ladder_is_climbed_until_a_rival_wins(fake):
    tab = fake.open("page=bots&lesson=2")
    tab.press("Open this lesson’s bot")
    tab.press("Climb the ladder")
    assert len(tab.all(".bot-rungs li")) >= 3 and share(tab) <= 0.5


def test_a_match_against_it_is_kept_nowhere(fake):
    tab = fake.open("page=bots&speed=instant")
    tab.press("Play against it")
    tab.play_to_end()
    assert "MyBot" in tab.text() and not stored_results(tab.app.context.store)
    assert not tab.app.context.saves.listed()


def test_nothing_runs_on_opening_a_link_a_file_or_a_saved_bot(fake, monkeypatch):
    monkeypatch.delattr(Sandbox, "renew")
    tab = fake.open(Draft("", "scarpe", FIRST).link().upper() + ".")
    assert "class Mine" in tab.text("textarea") and not tab.all(".saves")
    tab.fill("input[type=file]", ("# è\n" + FIRST).replace("\n", "\r\n").encode("utf-16"))
    tab.press("Download")
    assert tab.files.downloads[-1] == ("mybot.py", "# è\n" + FIRST)
    other = fake.another()
    imported(other, exported(fake))
    assert "# è" in other.open("page=bots").text("textarea")
    assert "damaged or cut short" in fake.open(Draft("", "scarpe", FIRST).link()[:-9]).text()


def test_without_walls_no_bot_is_run(fake, monkeypatch):
    monkeypatch.setattr(Sandbox, "has_walls", False)
    assert "so none is run" in run(fake).text(".bot-fault")
