"""Back and reload keep your place."""

import pytest

import game
from game.code import to_code

MATCH = "game=coloretto&seats=human,beginner&seed=12&speed=instant"


@pytest.fixture
def table(fake):
    tab = fake.open("lang=en")
    tab.press("Play: Coloretto")
    return tab


@pytest.fixture
def review(fake):
    tab = fake.open(MATCH)
    tab.play_to_end()
    tab.bundles.unreachable.add("thinking")  # where it leads is the same before it has thought
    tab.press("Review")
    return tab


@pytest.mark.parametrize("opener", ["Settings", "Rules", "Moves"])
def test_back_closes_a_dialog_and_then_leaves_the_screen(table, opener):
    table.press(opener)
    table.back()
    assert (table.phase, table.all("dialog")) == ("your-turn", [])
    table.back()
    assert table.phase == "menu"


@pytest.mark.parametrize("reload", [False, True])
def test_dialogs_closed_by_hand_cost_no_extra_back(table, reload):
    for opener in ("Settings", "Moves"):
        table.press(opener)
        table.press("Close")
    if reload:
        table.reload()
    table.back()
    assert table.phase == "menu"


def test_a_match_begun_from_set_up_goes_back_to_the_menu_in_one_step(fake):
    tab = fake.open()
    tab.press("Set up: Coloretto")
    tab.press("Play")
    tab.back()
    assert (tab.phase, tab.address.at, tab.all("dialog")) == ("menu", 0, [])


def test_back_does_not_undo_a_change_of_language(table):
    table.press("Settings")
    table.press("Italiano")
    for phase in ("your-turn", "menu"):
        table.back()
        table.reload()
        assert (table.phase, table.page.picture.attributes["lang"]) == (phase, "it")


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("button", [False, True])
def test_back_goes_from_a_review_to_its_result(review, reload, button):
    if reload:
        review.reload(wait=0.001)
        assert "Review" in review.text(".titles")
    review.click("[data-action=back]") if button else review.back()
    assert review.all(".verdict")
    assert review.address.at == 0


def test_a_review_in_a_frame_goes_back_without_the_blogs_history(fake):
    frame = fake.open(f"{MATCH}&embed=1", framed=True)
    scores = frame.play_to_end()
    frame.bundles.unreachable.add("thinking")
    frame.press("Review")
    frame.click("[data-action=back]")
    assert frame.all(".verdict")
    assert (frame.scores, len(frame.address.entries)) == (scores, 1)


def test_a_reload_keeps_a_replays_position(review):
    review.visit(review.link.replace("&review=1", ""))
    for _ in range(3):
        review.press("Next move")
    review.reload()
    assert "Move 3 of" in review.text(".prompt")


def test_a_reload_keeps_a_finished_guided_match_and_learn_starts_another(fake):
    tab = fake.open("learn=coloretto&speed=instant")
    scores = tab.play_to_end()
    tab.reload()
    assert tab.scores == scores
    tab.press("Menu")
    tab.press("Learn: Coloretto")
    assert (tab.phase, tab.moves) == ("your-turn", [])


def test_a_links_aids_last_for_its_match_and_no_other(fake):
    tab = fake.open("game=scarpe&seats=human,human&seed=1&faceup=1")
    assert len(tab.session.match.view(0)["hand"]) == 6
    tab.play_move()
    tab.press("Menu")
    assert not tab.app.context.settings.faceup
    tab.click("[data-action=resume]")
    assert "Pass the device" not in tab.text()


def test_with_storage_full_a_reload_keeps_the_moves(fake):
    tab = fake.open(MATCH)
    fake.shelf.full = True
    for _ in range(3):
        tab.play_move()
    moves = tab.moves
    assert "Storage is full" in tab.alerts[0]
    assert tab.app.would_lose_something()
    tab.reload()
    assert tab.moves == moves
    fake.shelf.full = False
    tab.play_move()
    assert (tab.alerts, tab.app.would_lose_something()) == ([], False)


def test_storage_is_asked_to_persist_once_there_is_something_to_keep(fake):
    tab = fake.open(MATCH)
    assert not fake.shelf.persisted
    tab.play_move()
    assert fake.shelf.persisted


@pytest.mark.parametrize(("hand", "cards"), [("whole", 24), ("short", 6)])
def test_a_shared_deal_keeps_its_aids_and_its_hand(fake, hand, cards):
    tab = fake.open(f"game=scarpe&seats=human,human&seed=1&hand={hand}&faceup=1&speed=instant")
    tab.play_to_end()
    tab.press("Share")
    tab.press("Same deal")
    friend = fake.another().open(tab.text("textarea"))
    assert friend.app.context.settings.faceup
    assert len(friend.session.match.view(0)["hand"]) == cards


def test_set_up_keeps_its_names_over_a_visit_to_the_workshop(fake):
    tab = fake.open()
    tab.press("Set up: From Shoes to Hat")
    tab.fill("#name-0", "Ada")
    tab.press("Make your own")
    tab.back()
    assert "Ada" in tab.text(".tile-scarpe")


@pytest.mark.parametrize("is_phone", [True, False])
def test_back_from_a_reviews_table_returns_to_the_report_where_that_was_hidden(fake, is_phone):
    match = game.new("coloretto", 2, 1)
    match.play("start red")
    tab = fake.open(f"replay={to_code(match)}")
    tab.press("Review")
    tab.page.without_room = {".report"} if is_phone else set()
    tab.press("See it on the table")
    tab.back()
    if is_phone:
        assert tab.all(".review.reading")
        tab.back()
    assert "review" not in tab.link
