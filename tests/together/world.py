"""Relays, devices and time, all make-believe, so that days of a bad network pass at once."""

import heapq
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import count
from random import Random

import game
from game import series
from ui.features.together.protocol.invitation import COMPUTER, OPEN, Invitation
from ui.features.together.protocol.room import Room


class Timer:
    __slots__ = ("action",)

    def cancel(self):
        self.action = None


class World:
    def __init__(self, seed=0):
        self.random = Random(seed)
        self.now = 100_000.0
        self.relays = {}
        self.serial = count()
        self._due = []

    def relay(self, **habits):
        address = f"ws://localhost/{len(self.relays)}"
        self.relays[address] = Relay(self, **habits)
        return self.relays[address]

    def later(self, seconds, action):
        timer = Timer()
        timer.action = action
        heapq.heappush(self._due, (self.now + seconds, next(self.serial), timer))
        return timer

    def run(self, seconds=1):
        end = self.now + seconds
        while self._due and self._due[0][0] <= end:
            self.now, _, timer = heapq.heappop(self._due)
            if timer.action:
                timer.action()
        self.now = end


@dataclass(eq=False)
class Relay:
    world: World
    delay: float = 0.02
    loses: float = 0
    doubles: float = 0
    forgets: float = 0
    """The share of what it accepts that it passes on without storing."""
    per_minute: int | None = None
    newest: int = 500
    """How many parcels of a topic it gives to a newcomer."""
    is_up: bool = True
    stored: dict = field(default_factory=lambda: defaultdict(dict))
    sockets: list = field(default_factory=list)
    taken: list = field(default_factory=list)
    dialled: list = field(default_factory=list)
    recent: deque = field(default_factory=deque)

    def publish(self, parcel):
        _, _, _, topic, date, _ = parcel.split("|", 5)
        now = self.world.now
        while self.recent and self.recent[0] < now - 60:
            self.recent.popleft()
        if float(date) > now + 900 or len(self.recent) == self.per_minute:
            return False
        self.recent.append(now)
        self.taken.append(parcel)
        if not self.forgets or self.world.random.random() >= self.forgets:
            self.stored[topic][parcel] = float(date)
        for socket in self.sockets:
            if topic in socket.topics:
                socket.deliver(parcel)
        return True

    def backlog(self, topics):
        by_date = [sorted(self.stored[t], key=self.stored[t].get, reverse=True) for t in topics]
        return [parcel for parcels in by_date for parcel in parcels[: self.newest]]


class Socket:
    def __init__(self, network, relay, topics, listener):
        self.network, self.relay, self.topics, self.listener = network, relay, topics, listener
        self.world = relay.world
        relay.dialled.append(self.world.now)
        self.world.later(relay.delay, self._open)

    @property
    def works(self):
        return self.relay.is_up and self.network.is_online and self.relay not in self.network.barred

    def _open(self):
        if self.listener and not self.works:
            self.listener.on_lost()
        elif self.listener:
            self.relay.sockets.append(self)
            for parcel in self.relay.backlog(self.topics):
                self.listener.on_parcel(parcel)
            self.listener.on_caught_up()

    def _carry(self, action):
        """A connection that has stopped working says nothing about it."""
        random = self.world.random.random
        if self.works and random() >= self.relay.loses:
            self.world.later(self.relay.delay * (0.5 + random()), action)

    def deliver(self, parcel):
        for _ in range(1 + (self.world.random.random() < self.relay.doubles)):
            self._carry(lambda: self.listener and self.listener.on_parcel(parcel))

    def send(self, parcel):
        def arrive():
            taken = self.relay.publish(parcel)
            self._carry(lambda: self.listener and self.listener.on_answer(taken))

        self._carry(arrive)

    def close(self):
        self.listener = None
        if self in self.relay.sockets:
            self.relay.sockets.remove(self)


class Seal:
    """Not cryptography: a parcel simply says who signed it, and for which table."""

    def __init__(self, network, table_key, seat_secret):
        self.network, self.table, self.author = network, table_key[:4].hex(), author_of(seat_secret)

    def wrap(self, text, topic):
        return f"{self.author}|{self.author}|{self.table}|{topic}|{self.network.time()}|{text}"

    def unwrap(self, parcel):
        parts = parcel.split("|", 5)
        return (parts[0], parts[5]) if len(parts) == 6 and parts[2] == self.table else None

    def is_signed(self, parcel):
        return parcel[:16] == parcel[17:33]


def author_of(seat_secret):
    return seat_secret[:8].hex()


class Network:
    """One device's `Transport`."""

    def __init__(self, world, clock_error=0):
        self.world, self.clock_error, self.later = world, clock_error, world.later
        self.is_online, self.barred = True, []

    author = staticmethod(author_of)

    def seal(self, table_key, seat_secret):
        return Seal(self, table_key, seat_secret)

    def connect(self, relay, topics, listener):
        return Socket(self, self.world.relays[relay], topics, listener)

    def time(self):
        return self.world.now + self.clock_error


class Party:
    """A table that a host has set up. `seats` has a letter each: host, guest or computer."""

    def __init__(self, world, name="scarpe", seats="hg", length=1, **options):
        self.world, self.length = world, length
        seed = world.random.randrange(10**9)
        self.deal = lambda i: game.new(name, len(seats), series.match_seed(seed, i), **options)
        self.host_secret = world.random.randbytes(16)
        holders = {"h": author_of(self.host_secret), "g": OPEN, "c": COMPUTER}
        self.invitation = Invitation(
            world.random.randbytes(16), "", tuple(map(holders.get, seats)), tuple(world.relays)
        )

    def host(self, **network):
        return Device(self, self.host_secret, **network)

    def guest(self, name="Bea", **network):
        device = Device(self, self.world.random.randbytes(16), **network)
        device.room.join(name)
        return device


class Device:
    def __init__(self, party, secret, clock_error=0):
        self.party, self.secret = party, secret
        self.network = Network(party.world, clock_error)
        self.room = None
        self.reload()

    def reload(self):
        """Only what a page would have stored outlives this."""
        old, party = self.room, self.party
        self.room = Room(party.invitation, self.secret, party.length, party.deal, self.network)
        if old:
            old.close()
            self.room.restore(old.kept())
            self.room.joining_as = old.joining_as
        self.room.connect()

    def carried(self, **network):
        """The same seat in another tab, or on another device."""
        return Device(self.party, self.secret, **network)

    def play(self, choice=0):
        """Make and announce one move, whether or not it is this device's to make."""
        match = self.room.matches[-1].copy()
        match.play(match.legal_moves()[choice])
        self.room.tell(len(self.room.matches) - 1, match)

    @property
    def moves(self):
        return [move for match in self.room.matches for move in match.moves]
