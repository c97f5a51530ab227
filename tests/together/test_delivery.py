"""Relays that are down, slow, forgetful or strict delay a match at worst."""

from itertools import pairwise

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
    assert host.room.post.is_delivered and not host.room.post.is_cut_off


def test_with_no_relay_it_says_so_and_keeps_trying_ever_more_slowly():
    world, host, guest, relay = table({"is_up": False})
    guest.room.close()
    assert not host.room.post.is_cut_off
    world.run(300)
    assert host.room.post.is_cut_off
    waits = [round(later - earlier) for earlier, later in pairwise(relay.dialled[1:])]
    assert waits[:8] == [1, 2, 4, 8, 15, 30, 30, 30]
    relay.is_up = True
    world.run(31)
    assert not host.room.post.is_cut_off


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
