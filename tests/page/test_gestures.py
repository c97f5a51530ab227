"""One gesture does one thing."""

import pytest

PEOPLE = "game=coloretto&seats=human,human&seed=1"
HANDS = "game=scarpe&seats=human,human&seed=3"
SPOT = (100, 100)


def with_a_card_drawn(fake, link):
    tab = fake.open(link)
    for move in ("start red", "start green", "draw"):
        tab.click(f'[data-move="{move}"]')
    return tab


@pytest.mark.parametrize("opener", ["[data-action=resume]", "[data-action=start]"])
@pytest.mark.parametrize(
    ("speed", "second"), [("instant", {"clicks": 2}), ("normal", {"clicks": 2}), ("fast", {})]
)
def test_the_second_half_of_a_double_tap_does_nothing_on_the_next_screen(
    fake, opener, speed, second
):
    with_a_card_drawn(fake, PEOPLE).close()
    tab = fake.open(f"speed={speed}")
    tab.click(opener, at=SPOT, wait=0.2)
    moves = tab.moves
    tab.click("[data-move]", at=SPOT, **second)
    assert tab.moves == moves
    tab.click("[data-move]", at=SPOT)
    assert len(tab.moves) > len(moves)


def test_a_double_tap_on_set_ups_play_uncovers_no_hand(fake):
    tab = fake.open()
    tab.press("Set up: From Shoes to Hat")
    tab.seat(1, "human")
    tab.press("Play", at=SPOT, wait=0.2)
    tab.click("[data-select]", at=SPOT)
    assert "Pass the device" in tab.text()


def test_at_instant_speed_no_click_is_judged_by_the_clock(fake):
    tab = fake.open("speed=instant")
    tab.press("Play: Coloretto", at=SPOT, wait=0.01)
    tab.click("[data-move]", at=SPOT)
    assert tab.moves


def test_one_control_can_be_worked_twice_running(fake):
    tab = fake.open("game=scarpe&seats=human,casual&seed=1")
    card = f"#{tab.find('[data-select]').attributes['id']}"
    tab.click(card, at=SPOT, wait=0.1)
    tab.click(card, at=SPOT, clicks=2)
    assert len(tab.moves) == 2


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
def test_a_second_tap_on_a_row_does_not_take_it_for_the_next_person(fake, speed):
    tab = with_a_card_drawn(fake, f"{PEOPLE}&speed={speed}")
    tab.click("#row-1", at=SPOT, wait=0.6)
    tab.click("#row-1", at=SPOT)
    assert tab.moves[3:] == ["place 1"]


def test_the_keyboard_never_rests_on_another_persons_move_or_hand(fake):
    rows, hands = with_a_card_drawn(fake, PEOPLE), fake.open(HANDS)
    assert rows.focused.attributes["data-move"] == "place 1"
    for tab in (rows, hands):
        tab.play_move()
        assert tab.focused.attributes["id"] == "status"
    hands.click("[data-select]")
    assert hands.focused.attributes["id"].startswith("hand-")


def test_after_placing_a_card_the_keyboard_leaves_the_row(fake):
    tab = fake.open("game=coloretto&seats=human,beginner&seed=1")
    for _ in range(3):
        tab.play_move()
    assert tab.focused.attributes["data-move"] == "draw"


@pytest.mark.parametrize("leave", ["cover", "move"])
def test_nothing_that_was_said_of_a_hand_stays_once_it_is_covered(fake, leave):
    tab = fake.open(HANDS)
    tab.click("[data-select]")
    tab.click("[data-select]")
    tab.press("Hint")
    private = set(tab.page.announced[-2:])
    tab.press("Hide my cards") if leave == "cover" else tab.click("[data-move]")
    assert "Pass the device" in tab.text()
    assert not private & set(tab.page.announced)
    assert not tab.all(".advice, [id^=hand-].card")


def test_set_up_keeps_a_name_while_its_seat_is_left_out(fake):
    tab = fake.open()
    tab.press("Set up: Coloretto")
    tab.press("4")
    tab.fill("#name-3", "Dora")
    tab.press("3")
    tab.press("4")
    assert tab.find("#name-3").attributes["value"] == "Dora"


def test_single_key_shortcuts_can_be_turned_off(fake):
    tab = fake.open(PEOPLE)
    assert tab.all("[aria-keyshortcuts]")
    tab.press("Settings")
    tab.click('[data-value="shortcuts=False"]')
    assert not tab.all("[aria-keyshortcuts]")


def test_what_a_list_shows_is_never_its_data(fake):
    """A page translator rewrites the text of an option, but not its value."""
    tab = fake.open()
    tab.press("Set up: Coloretto")
    tab.press("Series")
    assert tab.all("option[value]")
    assert not tab.all("option:not([value])")


def test_a_right_to_left_name_is_fenced_off_from_its_line_but_recorded_as_typed(fake):
    tab = fake.open(f"{PEOPLE}&name1=שרה")
    assert tab.text(".prompt").startswith("\u2068שרה\u2069: ")
    assert tab.app.screen.sharing().recording.match.names[0] == "שרה"
