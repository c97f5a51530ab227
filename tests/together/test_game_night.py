"""People come, go and say no, through the real page."""

import pytest

from tests.together.test_page import (
    MOMENT,
    SCARPE,
    actions,
    delivery,
    invitation,
    join,
    move,
    pair,
    play_out,
    recorded,
)
from ui.features.together.protocol.invitation import read_code

THREE = "game=scarpe&seats=human,remote,remote&name1=Anna&speed=instant"
DAY = 24 * 3600


def leave(tab):
    tab.press("Menu", wait=1)
    tab.click("[data-action=leave-table]", wait=1)
    if tab.all("[data-action=confirm]"):
        tab.click("[data-action=confirm]", wait=MOMENT)


def carried(device, tab):
    tab.press("Friends", wait=1)
    tab.press("Play on another device", wait=1)
    other = device().open(tab.text("dialog textarea").replace("#", "?speed=instant#"))
    tab.back(wait=1)
    return other


def test_friends_come_and_the_host_starts_with_them(device):
    host = device().open("speed=instant")
    host.press("Play with friends")
    host.fill("#name", "Anna")
    host.press("Invite friends", wait=MOMENT)
    assert host.text("h2") == "Waiting for friends" and "start-now" not in actions(host)
    guests = [join(device(), invitation(host), name) for name in ("Bea", "Cleo")]
    assert host.texts(".invited .name") == ["Anna", "Bea", "Cleo"]
    url = invitation(host)
    host.click("[data-action=start-now]", wait=MOMENT)
    assert guests[1].texts(".attendance .present") == ["Anna: here", "Bea: here", "Cleo (you)"]
    assert "No seat was left" in join(device(), url, "Dino").text(".comings")
    play_out(host, *guests)
    assert len(host.scores) == 3 and host.scores == guests[0].scores
    host.back(wait=1)
    assert host.link.startswith("page=friends")


def test_a_nameless_host_is_asked_for_a_name(device):
    host = device().open("game=scarpe&seats=human,remote")
    host.fill("#guest-name", "Anna", wait=1)
    host.press("OK", wait=MOMENT)
    assert "Player 1" not in (text := join(device(), invitation(host)).text()) and "Anna" in text


def test_a_reserved_seat_goes_to_its_name(device):
    host = device().open(f"{THREE}&name2=Bea&name3=Cleo")
    cleo = join(device(), url := invitation(host), "cleo")
    assert (join(device(), url, "Dino").session.here, cleo.session.here) == ([1], [2])


@pytest.mark.parametrize("mangled", ["?utm_source=chat%23join=", "?utm_source=chat%23join%3D"])
def test_an_invitation_opens_as_a_chat_app_delivers_it(device, mangled):
    url = invitation(device().open(SCARPE)).replace("#join=", mangled)
    assert "Anna invites you" in device().open(url).text()


@pytest.mark.parametrize("link", [SCARPE, THREE])
def test_a_guest_gets_her_seat_back_in_another_browser(device, link):
    host = device().open(link)
    join(device(), url := invitation(host), "Bice").close()
    bice = join(device(), url, "Bice")
    bice.click("[data-action=ask-seat]", wait=MOMENT)
    assert "Waiting for somebody" in bice.text() and "Bice" in host.text(".comings")
    host.click("[data-action=let-in]", wait=MOMENT)
    others = [join(device(), url, "Cleo")] if link == THREE else []
    play_out(host, bice, *others)
    assert bice.session.here == [1] and recorded(bice)[0].code == recorded(host)[0].code


def test_the_table_can_say_no(device):
    host, _ = pair(device)
    stranger = join(device(), host.url, "Bea")
    stranger.click("[data-action=ask-seat]", wait=MOMENT)
    host.click("[data-action=keep-out]", wait=MOMENT)
    assert "isn’t yours" in stranger.text(".comings") and not host.text(".comings")


def test_a_namesake_can_take_a_seat_of_her_own(device):
    url = invitation(device().open(THREE))
    join(device(), url, "Bice")
    other = join(device(), url, "Bice")
    other.press("I am somebody else", wait=MOMENT)
    assert other.session.here == [2]


def test_a_computer_stands_in_after_two_minutes_until_the_player_is_back(device):
    host, guest = pair(device)
    assert host.page.is_awake
    guest.close()
    move(host, wait=110)
    assert "stand-in" not in actions(host)
    host.wait(15)
    host.click("[data-action=stand-in]", wait=MOMENT)
    move(host), move(host)
    assert len(host.moves) == 6 and "(for Bea)" in host.text()
    guest = guest.browser.open(host.url.replace("#", "?speed=instant#"))
    guest.press("Take my seat back", wait=MOMENT)
    assert host.moves == guest.moves and "(for Bea)" not in host.text()
    play_out(host, guest)
    assert recorded(guest)[0].assisted and not recorded(host)[0].resigned


def test_at_a_table_played_over_days_a_stand_in_takes_days(device):
    host, guest = pair(device)
    guest.close()
    host.wait(DAY)
    move(host, wait=2 * DAY)
    assert "stand-in" not in actions(host) and host.texts(".attendance .present") == ["Anna (you)"]
    host.wait(DAY + 10)
    assert "stand-in" in actions(host) and not host.page.is_awake


def test_a_stand_in_wins_under_its_own_name(device):
    host, guest = pair(device)
    guest.press("Friends", wait=1)
    guest.press("Resign", wait=1)
    guest.click("[data-action=confirm]", wait=MOMENT)
    assert "You is" not in guest.text()
    play_out(host, guest)
    assert host.scores[1] > host.scores[0]
    assert host.text("#status").endswith("(for Bea) won!") and guest.all(".verdict.loss")
    assert recorded(host)[0].resigned == (1,)


def test_whoever_leaves_the_lobby_is_seen_to(device):
    host = device().open(THREE)
    bea = join(device(), url := invitation(host))
    leave(bea)
    assert host.text("h2") == "Waiting for 2 friends"
    bea = join(bea.browser, url)
    assert host.text("h2") == "Waiting for a friend"
    leave(host)
    assert (
        bea.text("h2") == join(device(), url, "Cleo").text("h2") == "The host has closed this table"
    )


def test_a_rematch_waits_until_it_is_accepted_and_says_if_it_is_declined(device):
    host, guest = pair(device)
    other = carried(device, host)
    other.press("Play here", wait=MOMENT)
    play_out(host, guest)
    other.press("Menu", wait=1)
    host.press("Rematch", wait=MOMENT)
    assert host.text("h2") == "Waiting for the rematch"
    guest.press("No, thanks", wait=MOMENT)
    assert "No rematch for Bea." in host.text()
    guest.press("Rematch", wait=MOMENT)
    move(guest)
    assert host.phase == "your-turn" and other.text(".tables strong") == "Your turn"


def test_removing_a_carried_seat_resigns_nothing(device):
    host, guest = pair(device)
    other = carried(device, host)
    other.browser.is_online = False
    other.press("Play here", wait=MOMENT)
    assert other.text("h2") == "Looking for the table…"
    other.browser.is_online = True
    leave(host)
    other.wait(60)
    assert other.phase == "your-turn" and "resigned" not in guest.text()


def test_a_watchers_link_says_so_and_takes_no_seat(device):
    host, _ = pair(device)
    host.press("Friends", wait=1)
    host.press("Invite someone to watch", wait=1)
    watcher = device().open(host.text("dialog textarea"))
    assert watcher.text("h2") == "You are invited to watch" and not watcher.all("input")
    watcher.press("Watch", wait=MOMENT)
    assert "Watching" in watcher.text() and not watcher.text(".comings")


def test_a_turn_is_felt(device):
    host, guest = pair(device)
    move(host)
    assert guest.page.vibrations == 1


def test_many_tables_share_one_socket_and_all_are_followed(device, world):
    home, guests = device(), []
    for seed in range(12):
        host = home.open(f"game=scarpe&seats=remote,human&seed={seed}")
        guests.append(join(device(), invitation(host)))
        host.close()
    menu = home.open()
    for guest in guests:
        move(guest)
        guest.close()
    assert menu.texts(".tables strong") == ["Your turn"] * 12
    assert len(set(menu.texts(".tables .note"))) == 12
    assert sum(s.network is world.pages[-1] for s in world.first.sockets) == 1


def test_play_leads_back_to_the_lobby_that_waits(device):
    host = device().open()
    host.click("[data-action=set-up][data-value=scarpe]")
    host.seat(1, "remote")
    host.click("[data-action=begin]")
    url = invitation(host)
    host.press("Menu")
    host.click("[data-action=start][data-value=scarpe]")
    assert invitation(host) == url


def test_only_relays_that_pass_the_trial_are_in_the_invitation(device, world):
    for habits in ({"forgets": 1}, {"refuses": "blocked: no"}, {"is_up": False}, {"loses": 1}):
        world.relay(**habits)
    host = device().open(SCARPE)
    assert read_code(invitation(host).partition("#join=")[2])[0].relays == ("ws://localhost/0",)


@pytest.mark.parametrize(
    ("words", "said"), [("restricted: pay", "refuse"), ("invalid: created_at too late", "clock")]
)
def test_refusals_are_named_before_inviting_and_at_the_table(device, world, words, said):
    host, _ = pair(device)
    world.first.refuses = words
    move(host)
    assert delivery(host) == "refused" and said in host.text(".delivery")
    another = device().open(SCARPE)
    assert said in another.text("[role=alert].callout") and not another.all("[data-invite]")


def test_where_sharing_is_refused_the_link_is_copied(device):
    host = device().open(SCARPE)
    host.files.may_share = False
    host.press("Share")
    assert "Copied" in host.text()
