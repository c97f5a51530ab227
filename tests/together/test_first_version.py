"""A table of version 1 plays on, against the protocol's code as commit 146c1a8 released it."""

import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.together.world import Device, Network, Party, Socket, World

RELEASED = Path(__file__).parents[1] / "fixtures" / "protocol-1.zip"


class OldSocket(Socket):
    """The released code had a socket for each table, and heard no reasons."""

    def __init__(self, network, relay, topics, listener):
        super().__init__(network, relay, listener)
        self.topics, self._is_caught_up = topics, False
        self.fetch(topics)

    def _hand_over(self, parcel):
        if self.listener:
            self.listener.on_parcel(parcel)

    def _answer(self, refusal):
        if self.listener and self._is_caught_up:
            self.listener.on_answer(refusal is None)
        elif self.listener:
            self._is_caught_up = True
            self.listener.on_caught_up()


class OldDevice(Device):
    def reload(self):
        party, network = self.party, Network(self.party.world)
        network.connect = lambda to, *rest: OldSocket(network, party.world.relays[to], *rest)
        invitation, _ = import_module("protocol_1.invitation").read_code(party.invitation.code())
        players = len(invitation.holders)
        self.room = import_module("protocol_1.room").Room(
            invitation, self.secret, party.length, lambda i: party.deal(i, players), network
        )
        self.room.connect()


@pytest.mark.parametrize("old_one", range(3))
def test_old_and_new_devices_play_a_series_to_the_same_end(old_one, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path, str(RELEASED)])
    world = World(old_one)
    world.relay()
    party = Party(world, "coloretto", "ghg", length=2, version=1)
    party.names = ["Cleo", "", "Bea"]  # which version 1 doesn't keep seats for
    secrets = [party.host_secret, b"b" * 16, b"c" * 16]
    devices = [(OldDevice if n == old_one else Device)(party, s) for n, s in enumerate(secrets)]
    for device, name in zip(devices[1:], ("Bea", "Cleo"), strict=True):
        device.room.join(name)
        world.run(3)
    for step in range(2000):
        if devices[0].room.is_finished:
            break
        if step == 90:
            devices[2].room.resign()
        next(d for d in devices if d.room.to_move in (d.room.me, "computer")).play(-1)
        world.run()
    world.run(10)
    stories = [(d.moves, d.room.lineup.holders, d.room.lineup.resigned) for d in devices]
    assert stories[0] == stories[1] == stories[2] and stories[0][2]
    assert all(d.room.is_finished and not d.room.is_needed for d in devices)
