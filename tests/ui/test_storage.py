"""Nothing is lost: saves, results and settings, on storage that misbehaves."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from game.code import from_code
from tests.fake import Shelf, stored_results
from ui.kit.i18n import explain
from ui.model import links, results, settings
from ui.model.profiles import Profile
from ui.model.saves import SPARE_TO_KEEP, Saves
from ui.model.session import Session
from ui.model.store import Store

FIXTURES = Path(__file__).parent.parent / "fixtures"
LINK = "game=coloretto&seats=human,casual&seed=7"


class Tab:
    def __init__(self, device):
        self.reports = []
        self.store = Store(device, self)
        self.saves = Saves(self.store)

    def post(self, notice):
        self.reports.append(explain(notice))

    def withdraw(self, notice):
        self.reports = [report for report in self.reports if report != explain(notice)]

    def play(self, *moves, link=LINK):
        session = self.saves.latest(link) or Session(links.read_setup(links.parse(link)))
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
    assert Tab(device).saves.latest(LINK).match.view(0) == before.match.view(0)


def test_a_tab_that_is_behind_catches_up_instead_of_overwriting():
    device = Shelf()
    first, second = Tab(device), Tab(device)
    behind = first.play("start red")
    second.play("start green")
    behind.match.play("start brown")
    assert not first.saves.keep(behind)
    assert behind.match.moves == ["start red", "start green"]
    assert len(first.saves.listed()) == 1


def test_a_write_that_arrives_late_sets_nobody_back():
    device = Shelf()
    tab = Tab(device)
    session = tab.play("start red")
    late = dict(device)
    session.match.play("start green")
    tab.saves.keep(session)
    device.update(late)
    assert not tab.saves.catch_up(session)
    assert len(session.match.moves) == 2


def test_a_deal_begun_again_does_not_jump_to_its_earlier_result():
    tab = Tab(Shelf())
    tab.saves.keep(over := finished(LINK))
    tab.saves.keep(Session(over.setup))
    assert tab.saves.latest(LINK).match.moves == []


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
    assert ["Not saved: your latest moves." in report for report in tab.reports] == [True]
    assert len(Tab(device).saves.latest(LINK).match.moves) == 1
    device.full = False
    settings.change(tab.store, Profile(), sound=True)
    assert len(Tab(device).saves.latest(LINK).match.moves) == 3
    assert not tab.saves.at_risk
    assert not tab.reports


@pytest.mark.parametrize("key", ["trophy:1", "settings:1", "of:ab:deck:1", "match"])
def test_a_key_of_no_kind_is_a_fault(key):
    with pytest.raises(LookupError, match="no kind"):
        Tab(Shelf()).store.put(key, '{"format": 1}')


def test_a_result_that_found_no_room_is_at_risk():
    device, session = Shelf(), finished(LINK)
    tab, device.full = Tab(device), True
    results.count(tab.store, session)
    assert tab.saves.at_risk


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-20], "not valid JSON"),
        (lambda text: text.replace('"format": 3', '"format": 99', 1), "newer version"),
        (lambda text: text.replace("start red", "start pink"), "Move 1"),
        (
            lambda text: text.replace('"setup": "game=coloretto&', '"setup": "game=scarpe&'),
            "don't fit",
        ),
        (lambda text: "[]", "not in a form"),
    ],
)
def test_an_unreadable_save_is_reported_once_and_never_deleted(damage, cause):
    device = Shelf()
    Tab(device).play("start red")
    [key] = (key for key in device if key.startswith("match:"))
    device[key] = damaged = damage(device[key])
    tab = Tab(device)
    assert tab.saves.latest(LINK) is None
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
        tab.saves.latest(save.link)
    stored_results(tab.store)
    settings.load(tab.store, Profile())
    assert before.items() <= device.items()


def test_damaged_settings_are_kept_aside_before_they_are_replaced():
    tab = Tab(Shelf(settings='{"format": 1, "theme": "sepia"}'))
    assert settings.change(tab.store, Profile(), sound=True) == settings.Settings(sound=True)
    assert "sepia" in "".join(tab.store.items("aside:").values())


def test_a_setting_changed_in_another_tab_is_kept():
    device = Shelf()
    first, second = Tab(device), Tab(device)
    settings.change(first.store, Profile(), theme="dark")
    assert settings.change(second.store, Profile(), speed="fast").theme == "dark"


def test_only_finished_saves_are_ever_pruned():
    tab = Tab(Shelf())
    tab.play("start red")
    for seed in range(SPARE_TO_KEEP + 3):
        tab.saves.keep(finished(f"game=scarpe&seed={seed}"))
    assert [save.finished for save in tab.saves.listed()] == [True] * SPARE_TO_KEEP + [False]


def test_a_save_with_a_newer_record_is_never_pruned_and_says_so_whenever_it_is_asked_for():
    tab = Tab(device := Shelf())
    tab.saves.keep(finished(LINK))
    [save] = tab.saves.listed()
    device[f"match:{save.id}"] = newer = device[f"match:{save.id}"].replace(
        '\\"format\\": 1', '\\"format\\": 2'
    )
    for seed in range(SPARE_TO_KEEP + 1):
        tab.saves.keep(finished(f"game=scarpe&seed={seed}"))
    assert device[f"match:{save.id}"] == newer
    assert not tab.saves.open(save.id, asked_for=True)
    assert ["newer version" in report for report in tab.reports] == [True, True]


def test_what_format_1_stored_still_opens_whole():
    tab = Tab(Shelf(json.loads((FIXTURES / "storage-1.json").read_text("utf-8"))))
    [save] = tab.saves.listed()
    session = tab.saves.latest(save.link)
    assert [player.name for player in session.seats] == ["", "", "Zoë"]
    assert (len(session.matches), session.setup.series, session.assisted) == (2, 4, True)
    assert session.match.view(0)["drawn"] is not None
    assert settings.load(tab.store, Profile())[:6] == ("it", "dark", "fast", True, True, "items")
    stored = stored_results(tab.store)
    assert [from_code(result.code).scores() for result in stored] == [r.scores for r in stored]
    assert {result.game for result in stored} == {"coloretto", "scarpe"}
    assert not tab.reports
