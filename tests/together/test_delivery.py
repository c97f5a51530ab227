"""Relays that are down, slow, forgetful or strict delay a match at worst."""

from itertools import pairwise

import pytest

from tests.together.world import Party, World


def table(*relays, **setup):
    world = World()
    made = [world.relay(**habits) for habits in relays]
    party = Party(world, **setup)
    return world, party.host(), party.guest(), *made


def test_one_working_relay_is_enough():
    world, host, guest, *_ = table({"is_up": False}, {"loses": 1}, {"delay": 500}, {})
    world.run(3)
    host.play()
    world.run(0.1)
    assert guest.moves == host.moves != []
    assert host.room.post.is_delivered and not host.room.is_cut_off


def test_with_no_relay_it_says_so_and_keeps_trying_ever_more_slowly():
    world, host, guest, relay = table({"is_up": False})
    guest.room.close()
    assert not host.room.is_cut_off
    world.run(300)
    assert host.room.is_cut_off
    waits = [round(later - earlier) for earlier, later in pairwise(relay.dialled[1:])]
    assert waits[:8] == [1, 2, 4, 8, 15, 30, 60, 120]
    relay.is_up = True
    world.run(300)
    assert not host.room.is_cut_off


def test_a_move_made_offline_is_not_called_sent_until_it_is():
    world, host, guest, _ = table({})
    world.run()
    host.network.is_online = False
    host.play()
    world.run(100)
    host.reload()
    assert not host.room.post.is_delivered and len(host.moves) == 1 and guest.moves == []
    host.network.is_online = True
    world.run(31)
    assert host.room.post.is_delivered and guest.moves == host.moves
    host.network.is_online = False
    host.reload()
    assert host.room.post.is_delivered


def test_a_very_slow_relay_gets_its_chance():
    world, host, guest, _ = table({"delay": 25})
    world.run(600)
    assert host.room.is_full and guest.room.post.is_delivered


def test_what_a_relay_forgot_is_put_back_by_whoever_is_there():
    world, host, guest, relay = table({}, seats="ghg")
    third = host.party.guest()
    world.run()
    first = guest if guest.room.to_move == guest.room.me else third
    other = third if first is guest else guest
    other.room.close()
    first.play()
    world.run()
    first.room.close()
    relay.stored.clear()
    world.run(70)
    host.room.close()
    other.reload()
    world.run()
    assert other.moves == first.moves != []


def test_six_events_a_minute_only_slow_a_match():
    world, host, guest, relay = table({"per_minute": 6})
    began = world.now
    while not host.room.matches[0].is_over:
        for device in (host, guest):
            if device.room.to_move == device.room.me:
                device.play()
        world.run()
    assert len(relay.taken) <= 48 + 3
    assert world.now - began < 12 * 60  # eight minutes is the least that the relay allows


def test_a_move_refused_for_its_date_goes_once_the_clock_is_right():
    world, host, guest, _ = table({})
    world.run()
    host.network.clock_error = 3600
    host.play()
    world.run(100)
    assert not host.room.post.is_delivered
    host.network.clock_error = 0
    world.run(61)
    assert guest.moves == host.moves


def test_nobody_forwards_what_a_relay_is_getting_anyway():
    world, host, guest, *relays = table({}, {"delay": 0.5})
    world.run(10)
    for device in (host, guest) * 5:
        device.play()
        world.run(8)
    assert [len(relay.taken) for relay in relays] == [11, 11]


def play_out(world, *devices, pause=3):
    """Returns the longest that a move took to reach everyone."""
    longest = 0
    while not devices[0].room.is_finished:
        next(one for one in devices if one.room.to_move == one.room.me).play(-1)
        began = world.now
        while any(one.moves != devices[0].moves for one in devices):
            world.run(0.1)
        longest = max(longest, world.now - began)
        world.run(pause)
    return longest


@pytest.mark.parametrize("kind", ["blocked", "banned", "restricted", "pow", "auth-required"])
def test_a_relay_that_bars_us_is_sent_nothing_more(kind):
    world, host, guest, barring, _ = table({"refuses": f"{kind}: no"}, {})
    world.run(3)
    play_out(world, host, guest)
    world.run(3600)
    assert len(barring.refused) == 2  # one from each device


@pytest.mark.parametrize("words", ["rate-limited: slow down", "error: disk full", ""])
def test_an_idle_table_leaves_a_refusing_or_dead_relay_in_peace(words):
    world, _, guest, relay, _ = table({"refuses": words, "is_up": bool(words)}, {})
    world.run(3600)
    before = len(relay.refused) + len(relay.dialled)
    world.run(3600)
    assert 0 < len(relay.refused) + len(relay.dialled) - before <= 2 * 4
    assert not guest.room.refusals


def test_five_on_one_wifi_lose_no_time_and_a_strict_relay_is_not_pressed():
    world = World()
    strict = world.relay(per_minute=6)
    world.relay(forgets=1), world.relay(refuses="pow: 28 bits"), world.relay()
    party = Party(world, "coloretto", "hgggg", length=4)
    devices = [party.host(), *(party.guest(name) for name in "BCDE")]
    world.run(5)
    assert play_out(world, *devices) < 0.2
    assert len(strict.refused) <= len(devices)  # each has to learn of the limit
    assert len(strict.taken) > 20


def test_a_silent_socket_keeps_no_move_from_a_live_table_for_long():
    for moment in range(0, 16, 3):
        world, host, guest, relay = table({})
        world.run(3)
        guest.room.attend(True)
        world.run(100 + moment)
        next(s for s in relay.sockets if s.network is guest.network).is_silent = True
        host.play()
        world.run(15)
        assert guest.moves == host.moves != []
