"""Play between devices, through the real page."""

import json
import random
from pathlib import Path

import pytest

import game
from tests.fake import stored_results

SCARPE = "game=scarpe&seats=human,remote&seed=7654321&name1=Anna&speed=instant"
FIXTURES = Path(__file__).parents[1] / "fixtures"
MOMENT = 3


def invitation(tab):
    return tab.find("[data-invite]").attributes["data-invite"]


def join(browser, url, name="Bea", speed="instant"):
    tab = browser.open(url.replace("#", f"?speed={speed}#"))
    tab.fill("#guest-name", name, wait=0.1)
    tab.click("[data-action=join]", wait=MOMENT)
    return tab


def pair(device, link=SCARPE, speed="instant"):
    host = device().open(link)
    host.url = invitation(host)
    return host, join(device(), host.url, speed=speed)


def move(tab, chance=None, wait=MOMENT):
    for _ in range(50):
        offered = tab.all("[data-move]") or tab.all("[data-select]")
        control = chance.choice(offered) if chance else offered[0]
        is_move = "data-move" in control.attributes
        tab.click(control, wait=wait if is_move else 0.01)
        if is_move:
            return
    raise AssertionError("No click leads to a move.")


def play_out(*tabs, wait=0.2):
    chance = random.Random(1)
    for _ in range(600):
        if all(tab.phase == "over" for tab in tabs):
            return
        mover = next((tab for tab in tabs if tab.phase == "your-turn"), None)
        move(mover, chance, wait) if mover else tabs[0].wait(1)
    raise AssertionError("The match never ended.")


def delivery(tab):
    return tab.find("[data-delivery]").attributes["data-delivery"]


def recorded(tab):
    return stored_results(tab.app.context.store)


def actions(tab):
    return {control.attributes["data-action"] for control in tab.all("[data-action]")}


def test_from_set_up_to_a_rematch(device, world):
    host = device().open("speed=instant")
    host.click("[data-action=set-up][data-value=scarpe]")
    host.click("[data-action=count][data-value='2']")
    host.seat(1, "remote")
    assert "relay" not in host.text("dialog") and not world.first.dialled
    host.click("[data-action=begin]")
    assert host.text().count("through localhost") == 1
    assert host.phase == "waiting" and host.all(".qr-code svg")
    host.press("Share")
    assert host.files.shared == invitation(host)

    guest = join(device(), invitation(host), "<b>Bea")
    assert (host.phase, guest.phase) == ("your-turn", "waiting")
    guest.press("Friends", wait=1)
    assert "through localhost" not in guest.text("dialog")
    guest.back(wait=1)
    play_out(host, guest)
    assert host.scores == guest.scores and "<b>Bea" in host.text()
    for tab in (host, guest):
        tab.click("[data-action=record]", wait=1)
        tab.reload(wait=1)
        assert tab.phase == "over"
    assert [one.seats for one in recorded(host) + recorded(guest)] == [
        ["human", "remote"],
        ["remote", "human"],
    ]
    assert recorded(host)[0].code == recorded(guest)[0].code

    first_deal = host.session.match.deal
    guest.press("Menu", wait=1)
    assert not guest.all(".tables")
    host.press("Rematch", wait=MOMENT)
    assert guest.text(".tables strong") == "Player 1 wants a rematch"
    guest.click(".tables .resume", wait=1)
    guest.press("Rematch", wait=MOMENT)
    move(guest)
    assert host.moves == guest.moves != [] and host.session.match.deal != first_deal


def test_nothing_connects_before_an_invitation_is_accepted(device, world):
    host = device().open(SCARPE)
    url = invitation(host)
    host.close()
    world.first.dialled.clear()
    guest = device().open(url)
    assert "Anna invites you" in guest.text() and "through localhost" in guest.text()
    assert not world.first.dialled and len(guest.browser.shelf) == 0


def test_the_deal_is_secret_until_the_series_ends(device):
    deck = game.scarpe.deck_code(game.scarpe.deck() | {"names": ["Zed", "", "", ""]})
    host, guest = pair(device, f"{SCARPE}&series=2&hand=short&deck={deck}")
    assert guest.session.match.made_of == {"deck": deck}
    revealing = {"hint", "undo", "review", "record", "share", "same-deal"}
    for tab in (host, guest):
        assert "7654321" not in tab.link + tab.page.picture.screen
        assert not actions(tab) & revealing
    play_out(host, guest)
    assert not actions(host) & revealing and not recorded(host)
    guest.press("Next match", wait=1)
    move(guest)
    assert host.phase == "over"
    host.press("Next match", wait=1)
    host.reload(wait=1)
    play_out(host, guest)
    assert {"review", "record", "share"} <= actions(host) and len(recorded(guest)) == 2


def test_people_and_computers_mix_at_normal_speed(device):
    link = "game=coloretto&seats=beginner,human,human,remote,remote&table=hard&seed=3"
    host, guest = pair(device, link, speed="normal")
    assert guest.text("#status") == "Waiting for a friend"
    guest.press("Seat someone at this device", wait=1)
    guest.fill("#guest-name", "bea", wait=1)
    guest.press("Join", wait=5)
    for _ in range(12):
        move(host if host.phase == "your-turn" else guest, wait=15)
    assert host.moves == guest.moves and len(host.moves) > 12
    assert [seat.name for seat in host.session.seats[3:]] == ["Bea", "bea 5"]


def test_nobody_has_to_stay_online(device):
    anna, bea = device(), device()
    host = anna.open("game=scarpe&seats=remote,casual,human&speed=normal")
    url = invitation(host)
    host.close()
    guest = join(bea, url, speed="normal")
    move(guest, wait=0.2)
    guest.close()

    menu = anna.open()
    assert menu.text(".tables strong") == "Your turn"
    assert menu.page.picture.title == "Sette Colori"
    menu.page.hidden = True
    menu.do(menu.app.refresh, wait=1)
    assert menu.page.picture.title == "Your turn · Sette Colori"
    menu.page.hidden = False
    menu.click(".tables .resume", wait=MOMENT)
    move(menu)
    menu.press("Menu", wait=1)
    assert menu.text(".tables strong") == "Bea’s turn"
    menu.close()
    assert len(bea.open(url).moves) == 3


def test_a_move_made_offline_outlasts_the_tab_and_is_sent_from_the_menu(device):
    host, guest = pair(device)
    host.browser.is_online = False
    move(host)
    assert delivery(host) == "sending"
    host.reload(wait=MOMENT)
    assert delivery(host) == "stuck" and len(host.moves) == 1 and guest.moves == []
    host.close()
    host.browser.is_online = True
    menu = host.browser.open()
    assert len(guest.moves) == 1
    menu.click(".tables .resume", wait=1)
    assert delivery(menu) == "sent"


def test_the_last_move_is_put_back_days_after_a_relay_forgot_it(device, world):
    host, guest = pair(device, "game=scarpe&seats=casual,remote,casual,human&speed=instant")
    while len(host.moves) < 47:
        move(host if host.phase == "your-turn" else guest, wait=0.2)
    guest.close()
    move(host)
    assert host.phase == "over"
    host.close()
    world.first.stored.clear()
    host.wait(3 * 24 * 3600)
    host.browser.open().close()
    guest = guest.browser.open(host.url)
    assert guest.phase == "over"
    guest.close()
    host.browser.open().close()

    world.first.dialled.clear()
    host.wait(31 * 24 * 3600)
    assert len(recorded(host.browser.open())) == 1
    assert not world.first.dialled and not any("together" in key for key in host.browser.shelf)


def test_a_late_opener_watches_and_sees_no_hand(device):
    host, guest = pair(device)
    watcher = join(device(), host.url, "Cleo")
    move(host)
    assert watcher.moves == host.moves and "Watching" in watcher.text(".bar")
    assert guest.all("[data-select]") and not watcher.all("[data-select], [data-move]")
    hands = {card for seat in (0, 1) for card in host.session.match.view(seat)["hand"]}
    for card in hands:
        assert f'"hand-{card}"' not in watcher.page.picture.screen
    assert any(f'"hand-{card}"' in guest.page.picture.screen for card in hands)


def test_two_who_take_the_last_seat_at_once_come_to_agree(device, world):
    host = device().open(SCARPE.replace("human,remote", "remote,human"))
    url = invitation(host)
    world.first.forgets, world.first.delay = 1, 2
    tabs = [device().open(url) for _ in range(2)]
    for tab in tabs:
        tab.click("[data-action=join]", wait=0.001)
    host.wait(30)
    assert sorted(tab.phase for tab in tabs) == ["waiting", "your-turn"]
    move(next(tab for tab in tabs if tab.phase == "your-turn"), wait=30)
    assert tabs[0].moves == tabs[1].moves == host.moves != []


def test_a_seat_is_carried_and_then_played_twice(device):
    host, guest = pair(device)
    host.press("Friends", wait=1)
    host.press("Play on another device", wait=1)
    private = host.text("dialog textarea")
    host.press("Close", wait=1)
    assert "already plays another seat" in guest.browser.open(private).alerts[0]
    phone = device().open(private)
    phone.click("[data-action=join]", wait=MOMENT)
    assert phone.phase == "your-turn" and "seat=" not in phone.link

    phone.browser.is_online = False
    move(phone, random.Random(1))
    move(host, random.Random(2))
    assert phone.moves != host.moves
    move(guest)
    phone.browser.is_online = True
    phone.wait(60)
    assert phone.moves == host.moves == guest.moves and phone.phase == "your-turn"


def test_a_second_tab_follows_the_first_even_offline(device):
    host, _ = pair(device)
    host.browser.is_online = False
    second = host.browser.open(host.url)
    move(host)
    assert second.moves == host.moves != [] and second.phase == "waiting"


def test_reactions_come_and_go(device):
    host, guest = pair(device)
    guest.press("Friends", wait=1)
    guest.click("[data-action=react][data-value='1']", wait=1)
    assert "Bea: Good move!" in host.text(".bubbles") and "Bea: Good move!" in host.page.announced
    host.wait(6)
    assert not host.text(".bubbles")


@pytest.mark.parametrize("from_the_menu", [False, True])
def test_a_computer_finishes_for_whoever_resigns(device, from_the_menu):
    host, guest = pair(device)
    move(host)
    for name in ("Menu", "Leave the match") if from_the_menu else ("Friends", "Resign"):
        guest.press(name, wait=1)
    guest.click("[data-action=confirm]", wait=MOMENT)
    assert "Bea resigned" in host.text() and host.phase == "your-turn"
    assert not guest.all(".tables") and "hint" not in actions(host)
    play_out(host)
    assert not recorded(host)[0].assisted
    if not from_the_menu:
        assert guest.scores == host.scores and recorded(guest)[0].resigned == (1,)


def test_links_that_cant_be_followed_say_why(device, fake):
    host = device().open(SCARPE)
    url, table = invitation(host), host.app.screen.invitation
    assert "damaged or cut short" in device().open(url[:-9]).alerts[0]
    for later in ("&deck=future", "&future=1"):
        code = table._replace(setup=table.setup + later).code()
        assert "must update" in device().open(f"#join={code}").alerts[0]
    for link in (url, SCARPE):
        assert "doesn’t offer play between devices" in fake.open(link).alerts[0]


@pytest.mark.parametrize("damage", [{"letters": [[1]]}, {"code": "x"}, {"format": 3}])
def test_a_damaged_table_is_kept_aside(device, damage):
    host, _ = pair(device)
    host.close()
    shelf = host.browser.shelf
    [key] = (key for key in shelf if key.startswith("together:"))
    shelf[key] = json.dumps(json.loads(shelf[key]) | damage)
    assert "kept aside" in host.browser.open().text()


def test_a_table_stored_in_format_1_opens(device):
    browser = device()
    browser.shelf.update(json.loads((FIXTURES / "together-1.json").read_text()))
    tab = browser.open("speed=instant")
    tab.click(".tables .resume")
    assert tab.moves == ["play 20", "play 0", "play 28"] and tab.session.seats[1].name == "Bea"
