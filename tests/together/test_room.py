"""Seats, moves and what may not change them."""

import json

import pytest

from tests.together.world import Party, World
from ui.features.together.protocol.invitation import COMPUTER
from ui.features.together.protocol.ledger import LETTERS_A_MATCH, MAX_STRANGERS, SPARE_LETTERS
from ui.features.together.protocol.notes import Claim, Moves, write_note


def seated(seats="hg", **setup):
    world = World()
    world.relay()
    party = Party(world, seats=seats, **setup)
    host, guest = party.host(), party.guest()
    world.run()
    return world, host, guest


def parcel(device, note, signer=None):
    text = note if isinstance(note, str) else write_note(note)
    invitation = device.room.invitation
    sealed = device.network.seal(invitation.derived("key"), device.secret).wrap(text, "play")
    return sealed[:17] + signer.room.me + sealed[33:] if signer else sealed


def test_the_match_starts_when_the_last_seat_is_taken():
    world, host, first = seated("hgg")
    assert (host.room.is_full, host.room.to_move) == (False, None)
    host.play()
    assert host.moves == []
    second = host.party.guest("<b>Cleo\n")
    world.run()
    for device in (host, first, second):
        assert device.room.agreement.names()[1:3] == ["Bea", "<b>Cleo"]
        assert device.room.to_move == host.room.me


def test_two_people_can_join_from_one_device():
    world, host, guest = seated("hgg")
    guest.room.join("Cleo")
    world.run()
    assert host.room.lineup.holders == (host.room.me, guest.room.me, guest.room.me)
    assert host.room.agreement.names()[1:3] == ["Bea", "Cleo"]


def test_of_two_who_take_the_last_seat_and_move_at_once_one_watches():
    world = World()
    first, second = world.relay(), world.relay()
    party = Party(world, seats="gh")
    one, other = party.guest(), party.guest()
    one.network.barred, other.network.barred = [first], [second]
    world.run()
    one.play(0)
    other.play(1)
    assert one.room.is_seated and other.room.is_seated
    host = party.host()
    world.run(20)
    assert one.room.is_seated != other.room.is_seated
    assert one.moves == other.moves == host.moves != []


def test_a_late_opener_watches_and_writes_nothing():
    world, host, guest = seated()
    late = host.party.guest(clock_error=-600)
    world.run()
    host.play()
    late.room.company.react(0)
    late.room.resign()
    world.run()
    assert not late.room.is_seated and late.room.joining_as is None
    assert late.moves == guest.moves == host.moves != []
    assert late.room.agreement.ledger.by(late.room.me) == []


def test_a_claim_that_arrives_after_the_first_move_unseats_nobody():
    _, host, guest = seated()
    host.play()
    late = host.party.guest()
    host.room.post.receive(parcel(late, Claim(0, 0, "Early")))
    host.room.post.receive(parcel(late, Moves((late.room.me,), 0, "0" * 48, "over")))
    assert host.room.lineup.guests == (guest.room.me,)
    assert len(host.moves) == 1


def test_a_move_that_was_answered_beats_another_tabs():
    for answered, stale in ((0, 1), (1, 0)):
        world, host, guest = seated()
        tab = host.carried()
        world.run()
        tab.network.is_online = False
        host.play(answered)
        tab.play(stale)
        world.run()
        guest.play()
        expected = guest.moves
        tab.network.is_online = True
        world.run(30)
        assert host.moves == guest.moves == tab.moves == expected


def test_a_carried_seat_catches_up_on_a_series_from_a_relay_that_gives_little():
    world, host, guest = seated(length=3)
    for _ in range(48 * 2 + 5):
        (host if host.room.to_move == host.room.me else guest).play()
        world.run()
    host.room.close()
    guest.room.close()
    world.relays["ws://localhost/0"].newest = 10
    other = guest.carried()
    world.run()
    assert other.moves == guest.moves and len(other.room.matches) == 3


def test_a_resigned_seat_is_a_computers_from_then_on():
    world, host, guest = seated()
    host.play()
    host.play()
    assert len(host.moves) == 1
    world.run()
    guest.room.resign()
    world.run()
    assert host.room.to_move == COMPUTER
    while host.room.to_move:
        host.play()
    world.run()
    assert guest.room.matches[0].is_over and guest.moves == host.moves


def test_reactions_and_rematches_reach_the_others():
    world, host, guest = seated()
    guest.room.company.react(3)
    old = guest.room.kept()
    guest.room.company.react(1)
    guest.room.company.answer_rematch(True)
    world.run()
    host.room.restore(old)
    assert host.room.company.reactions()[guest.room.me].which == 1
    assert host.room.company.rematch_answers() == {guest.room.me: True}


NONSENSE = [
    *("", "null", "{}", "[]", "[" * 1500, '["moves"]', '["chat","hello"]', "9" * 1900),
    *('["claim",true,0,"x"]', '["claim",0,0,5]', '["reaction",-1,0]', '["reaction",1,1e999]'),
    '["moves",[["a"]],0,"00",""]',
    '["moves",{},0,"00",""]',
]


def test_bad_messages_change_nothing():
    world, host, guest = seated()
    host.play()
    world.run()
    before, guests = (host.moves, host.room.lineup.holders), host.room.lineup.guests
    stranger = Party(world).host()
    legal = Moves(guests, 0, "00")
    for bad in (
        *(parcel(guest, text) for text in NONSENSE),
        *(parcel(guest, Moves(guests, 0, f"0{illegal}")) for illegal in "~ \ud800"),
        parcel(host, legal),  # out of turn
        parcel(guest, legal, signer=host),
        parcel(guest, Moves(guests, 0, "10")),  # rewrites the other seat's move
        parcel(guest, Moves(guests, 1, "00")),
        parcel(guest, Moves(guests * 2, 0, "00")),
        parcel(guest, json.dumps(["moves", guests, 0, "00", "", "x" * 2000])),
        parcel(stranger, legal),
        *(old for old, _ in host.room.kept()),
        "not a parcel",
    ):
        host.room.post.receive(bad)
        assert (host.moves, host.room.lineup.holders) == before, bad
    host.room.post.receive(parcel(guest, json.dumps(["moves", guests, 0, "00", "", "later"])))
    assert len(host.moves) == 2


@pytest.mark.parametrize("flooder", ["a player", "strangers"])
def test_a_flood_is_not_kept_and_the_match_goes_on(flooder):
    world, host, guest = seated()
    for number in range(60):
        if flooder == "strangers":
            flood = parcel(host.party.guest(), Claim(0, 10**9, "x"))
        else:
            flood = parcel(guest, Moves(host.room.lineup.guests, 0, chr(200 + number)))
        host.room.post.receive(flood)
    assert len(host.room.kept()) <= max(MAX_STRANGERS, SPARE_LETTERS + LETTERS_A_MATCH)
    for device in (host, guest):
        device.play()
        world.run()
    assert len(host.moves) == 2
