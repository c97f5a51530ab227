"""Nothing is lost: saves, results and settings, on storage that misbehaves."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from game.code import from_code
from ui.extras.stats import archive
from ui.model import links, results, settings
from ui.model.saves import FINISHED_TO_KEEP, Saves
from ui.model.session import Session
from ui.model.store import ShelfError, Store

FIXTURES = Path(__file__).parent.parent / "fixtures"
LINK = "game=coloretto&seats=human,casual&seed=7"


class Shelf(dict):
    full = False

    def put(self, key, text):
        if self.full:
            raise ShelfError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)


class Tab:
    def __init__(self, device):
        self.reports = []
        self.store = Store(device, lambda report: self.reports.append(str(report)))
        self.saves = Saves(self.store, Store(Shelf(), self.reports.append))

    def play(self, *moves, link=LINK):
        session = self.saves.find(link) or Session(links.read_setup(links.parse(link)))
        for move in moves:
            session.match.play(move)
            self.saves.keep(session)
        return session


def finished(link):
    session = Session(links.read_setup(links.parse(link)))
    while not session.match.is_over:
        session.match.play(session.match.legal_moves()[0])
    return session


def test_a_new_tab_resumes_with_the_card_still_drawn():
    device = Shelf()
    before = Tab(device).play("start red", "start red", "draw")
    assert Tab(device).saves.find(LINK).match.view(0) == before.match.view(0)


def test_two_tabs_on_one_match_each_keep_their_own():
    device = Shelf()
    first, second = Tab(device), Tab(device)
    still_open = first.play("start red")
    second.play("start green")
    still_open.match.play("start brown")
    first.saves.keep(still_open)
    assert first.saves.find(LINK).match.moves == ["start red", "start brown"]
    assert second.saves.find(LINK).match.moves == ["start red", "start green"]
    third, endings = Tab(device), set()
    for save in third.saves.listed():
        third.saves.bring_forward(save)
        endings.add(third.saves.find(LINK).match.moves[-1])
    assert endings == {"start green", "start brown"}


@pytest.mark.parametrize("played", [0, 1])
def test_an_idle_tab_takes_up_what_another_has_played_since(played):
    device, moves = Shelf(), ["start red", "start green", "draw"]
    idle = Tab(device)
    idle.saves.keep(idle.play(*moves[:played]))
    Tab(device).play(*moves[played:])
    idle.saves.keep(reloaded := idle.saves.find(LINK))
    assert reloaded.match.moves == moves
    assert len(device) == 1


def test_a_deal_begun_again_does_not_jump_to_its_earlier_result():
    tab = Tab(Shelf())
    tab.saves.keep(over := finished(LINK))
    tab.saves.keep(Session(over.setup))
    assert tab.saves.find(LINK).match.moves == []


@pytest.mark.parametrize("go_on", [Session.undo, lambda session: session.match.play("draw")])
def test_a_look_from_another_tab_leaves_one_match(go_on):
    device = Shelf()
    playing, looking = Tab(device), Tab(device)
    session = playing.play("start red", "start green")
    looking.saves.keep(looking.saves.find(LINK))
    go_on(session)
    playing.saves.keep(session)
    assert len(device) == 1
    assert Tab(device).saves.find(LINK).match.moves == session.match.moves


def test_blocked_storage_is_reported_once_and_the_match_stays_in_memory():
    tab = Tab(None)
    tab.play("start red", "start red", "draw")
    assert len(tab.reports) == 1
    assert "won’t be saved" in tab.reports[0]
    assert len(tab.saves.listed()) == 1
    assert tab.saves.at_risk


def test_full_storage_keeps_the_last_save_and_catches_up_when_there_is_room():
    device = Shelf()
    tab = Tab(device)
    tab.play("start red")
    device.full = True
    tab.play("start red", "draw")
    assert tab.reports == ["Storage is full, so new moves and results aren’t being saved."]
    assert len(Tab(device).saves.find(LINK).match.moves) == 1
    device.full = False
    settings.change(tab.store, sound=True)
    assert len(Tab(device).saves.find(LINK).match.moves) == 3
    assert not tab.saves.at_risk


def test_a_result_that_found_no_room_is_at_risk():
    device, session = Shelf(), finished(LINK)
    tab, device.full = Tab(device), True
    results.add(tab.store, results.Result.of(session, session.match))
    assert tab.saves.at_risk


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-20], "not valid JSON"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "newer version"),
        (lambda text: text.replace("start red", "start pink"), "Move 1"),
        (
            lambda text: text.replace("human,casual&", "human,casual,casual&", 2).replace(
                "human,casual,casual&", "human,casual&", 1
            ),
            "don't fit",
        ),
        (lambda text: "[]", "not in a form"),
    ],
)
def test_an_unreadable_save_is_reported_once_and_never_deleted(damage, cause):
    device = Shelf()
    Tab(device).play("start red")
    [key] = device
    device[key] = damaged = damage(device[key])
    tab = Tab(device)
    assert tab.saves.find(LINK) is None
    assert [cause in report for report in tab.reports] == [True]
    later = Tab(device)
    later.play("start green")
    assert not later.reports
    assert device[key] == damaged
    assert list(later.store.items("aside:").values()) == [damaged]


@hypothesis_settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.data(),
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.lists(st.integers()),
)
def test_no_wrong_value_in_any_stored_field_raises(data, value):
    device = Shelf(json.loads((FIXTURES / "storage-1.json").read_text("utf-8")))
    key = data.draw(st.sampled_from(sorted(device)))
    stored = json.loads(device[key])
    device[key] = json.dumps(stored | {data.draw(st.sampled_from(sorted(stored))): value})
    tab, before = Tab(device), dict(device)
    for save in tab.saves.listed():
        tab.saves.find(save.link)
    results.newest_first(tab.store)
    settings.load(tab.store)
    assert before.items() <= device.items()


def test_damaged_settings_are_kept_aside_before_they_are_replaced():
    tab = Tab(Shelf(settings='{"format": 1, "theme": "sepia"}'))
    assert settings.change(tab.store, sound=True) == settings.Settings(sound=True)
    assert "sepia" in "".join(tab.store.items("aside:").values())


def test_a_setting_changed_in_another_tab_is_kept():
    device = Shelf()
    first, second = Tab(device), Tab(device)
    settings.change(first.store, theme="dark")
    assert settings.change(second.store, speed="fast").theme == "dark"


def test_only_finished_saves_are_ever_pruned():
    tab = Tab(Shelf())
    tab.play("start red")
    for seed in range(FINISHED_TO_KEEP + 3):
        tab.saves.keep(finished(f"game=scarpe&seed={seed}"))
    assert [save.finished for save in tab.saves.listed()] == [True] * FINISHED_TO_KEEP + [False]


def test_a_save_with_a_newer_record_is_never_pruned_and_says_so_whenever_it_is_asked_for():
    tab = Tab(device := Shelf())
    tab.saves.keep(finished(LINK))
    [save] = tab.saves.listed()
    device[save.key] = newer = device[save.key].replace('\\"format\\": 1', '\\"format\\": 2')
    for seed in range(FINISHED_TO_KEEP + 1):
        tab.saves.keep(finished(f"game=scarpe&seed={seed}"))
    assert device[save.key] == newer
    assert not tab.saves.bring_forward(save)
    assert ["newer version" in report for report in tab.reports] == [True, True]


def test_a_result_is_stored_once_however_often_it_is_added():
    store, session = Tab(Shelf()).store, finished("game=scarpe&seed=1")
    assert [results.add(store, results.Result.of(session, session.match)) for _ in range(2)] == [
        True,
        False,
    ]


def test_what_format_1_stored_still_opens_whole():
    tab = Tab(Shelf(json.loads((FIXTURES / "storage-1.json").read_text("utf-8"))))
    [save] = tab.saves.listed()
    session = tab.saves.find(save.link)
    assert [player.name for player in session.seats] == ["", "", "Zoë"]
    assert (len(session.matches), session.setup.series, session.assisted) == (2, 4, True)
    assert session.match.view(0)["drawn"] is not None
    assert settings.load(tab.store)[:6] == ("it", "dark", "fast", True, True, "items")
    stored = results.newest_first(tab.store)
    assert [from_code(result.code).scores() for result in stored] == [r.scores for r in stored]
    assert {result.game for result in stored} == {"coloretto", "scarpe"}
    assert archive.read((FIXTURES / "archive-1.json").read_bytes()) == stored
    assert not tab.reports
