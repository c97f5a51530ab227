"""A thousand matches on a bad network. Every device must end with the same record."""

import pytest

import game
from game import series
from tests.together.world import Device, Party, World
from ui.features.together.protocol.invitation import COMPUTER

BATCHES, MATCHES_EACH = 4, 250
SEATS = ["hg", "gh", "hgc", "cgh", "hcgc", "hhgc", "hgcc", "ghgc"]
TROUBLES = [
    {"loses": 0.1, "doubles": 0.2},
    {"delay": 4, "doubles": 0.3},
    {"forgets": 0.5, "loses": 0.05},
    {"per_minute": 6},
    {"loses": 0.2, "delay": 1},
]
STEP = 4
PATIENCE = 5000


class Trial:
    def __init__(self, seed):
        self.world = world = World(seed)
        self.random = random = world.random
        for _ in range(random.choice([1, 1, 2])):
            world.relay(**random.choice(TROUBLES))
        if random.random() < 0.1:
            world.relay(refuses=random.choice(["blocked: no", "error: disk full"]))
        version = 1 if seed % 5 == 1 else 2
        name = "coloretto" if seed % 6 == 0 else "scarpe"
        options = {key: random.choice(values) for key, values in game.GAMES[name].choices.items()}
        seats = random.choice(SEATS)
        self.party = Party(world, name, seats, 2 if seed % 35 == 0 else 1, version, **options)
        self.devices = [self.party.host(clock_error=-300)]
        one_too_many = random.random() < 0.2
        for number in range(seats.count("g") + one_too_many):
            self.devices.append(self.party.guest(f"Guest {number}", clock_error=300))
        self.made = set()
        """Each move that a person chose, with its maker and all that came before it."""

    def play_out(self):
        for _ in range(PATIENCE):
            self.world.run(STEP)
            if self.random.random() < 0.06:
                self.mishap(self.random.choice(self.devices))
            for device in self.devices:
                self.take_turn(device.room)
                if device.room.company.has_facts and not device.room.is_full:
                    self.fidget_in_the_lobby(device)
            if all(self.is_done(device.room) for device in self.devices) and self.have_one_story():
                return
        pytest.fail("The devices never came to agree.")

    def fidget_in_the_lobby(self, device):
        if self.random.random() < 0.1:
            device.room.start_now()
        elif self.random.random() < 0.1 and device.room.me in device.room.lineup.guests:
            device.room.leave()
            self.devices.append(self.party.guest(f"Late {len(self.devices)}"))

    def mishap(self, device):
        network, relay = device.network, self.random.choice([*self.world.relays.values()])
        company = device.room.company
        match self.random.randrange(18):
            case 0 | 1:
                network.is_online = False
                self.world.later(60, lambda: setattr(network, "is_online", True))
            case 2 | 3:
                network.barred.append(relay)
                self.world.later(120, lambda: network.barred.remove(relay))
            case 4:
                relay.is_up = False
                self.world.later(40, lambda: setattr(relay, "is_up", True))
            case 5 | 6:
                relay.stored.clear()
            case 7:
                device.reload()
            case 8 if len(self.devices) < 4:
                self.devices.append(device.carried(clock_error=-network.clock_error))
            case 9 if self.random.random() < 0.5:
                device.room.resign()
            case 10 | 11:
                holder = self.random.choice(device.room.lineup.holders)
                company.set_away(holder, self.random.random() < 0.6)
            case 12:
                company.set_away(device.room.me, False)
            case 13 if len(self.devices) < 5:
                self.devices.append(Device(self.party, self.random.randbytes(16)))
                self.devices[-1].room.ask_for(device.room.me)
            case 14 | 15:
                for asker in company.askers():
                    company.answer(asker, agrees=self.random.random() < 0.8)
            case 16:
                device.room.attend(not device.room.post.is_attended)
            case _:
                company.react(0)

    def take_turn(self, room):
        """Play on for as long as this device can: its people at random, computers predictably."""
        if not room.is_seated or room.to_move not in (room.me, COMPUTER):
            return
        index, match = len(room.matches) - 1, room.matches[-1].copy()
        while not match.is_over:
            holder = room.lineup.holder_of(index, match.to_move, len(match.history))
            if holder == COMPUTER or room.company.is_away(holder):
                match.play(match.legal_moves()[0])
            elif holder == room.me:
                match.play(self.random.choice(match.legal_moves()))
                self.made.add((holder, index, len(match.history) - 1, match.history[-1]["move"]))
            else:
                break
        room.tell(index, match)

    def is_done(self, room):
        return room.is_full and room.to_move is None and room.post.is_delivered

    def have_one_story(self):
        return all(self.story(one.room) == self.story(self.devices[0].room) for one in self.devices)

    def story(self, room):
        records = [match.record() for match in room.matches]
        lineup = room.lineup
        away = [lineup.is_away(h, i) for h in lineup.holders for i in range(len(records))]
        return (
            records,
            lineup.holders,
            lineup.signers,
            lineup.resigned,
            away,
            room.agreement.names(),
        )

    def check_that_nobody_moved_for_another(self):
        room = self.devices[0].room
        for index, match in enumerate(room.matches):
            seating = series.seating(match.players, index)
            for number, event in enumerate(match.history):
                if not room.lineup.anyone_moves_for(
                    room.lineup.holder_of(index, event["seat"], number)
                ):
                    holder = room.lineup.holders[seating[event["seat"]]]
                    assert (holder, index, number, event["move"]) in self.made


@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_device_ends_with_the_same_record(batch):
    for seed in range(batch * MATCHES_EACH, (batch + 1) * MATCHES_EACH):
        print("seed", seed)
        trial = Trial(seed)
        trial.play_out()
        trial.world.run(30)
        trial.play_out()  # in case a last word was still on its way
        trial.check_that_nobody_moved_for_another()
