"""Relays, devices and time, all make-believe, so that days of a bad network pass at once."""

import heapq
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import count
from random import Random

import game
from game import series
from ui.features.together.protocol.courier import Couriers
from ui.features.together.protocol.invitation import COMPUTER, OPEN, VERSION, Invitation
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
    refuses: str = ""
    """Its answer to every event, if it has one."""
    newest: int = 500
    """How many parcels of a topic it gives to a newcomer."""
    is_up: bool = True
    stored: dict = field(default_factory=lambda: defaultdict(dict))
    sockets: list = field(default_factory=list)
    taken: list = field(default_factory=list)
    refused: list = field(default_factory=list)
    dialled: list = field(default_factory=list)
    recent: deque = field(default_factory=deque)

    def publish(self, parcel):
        """None, or why not. All devices share one address."""
        _, _, _, topic, date, _ = parcel.split("|", 5)
        now = self.world.now
        while self.recent and self.recent[0] < now - 60:
            self.recent.popleft()
        is_early, is_busy = float(date) > now + 900, len(self.recent) == self.per_minute
        why = (
            self.refuses
            or is_early * "invalid: created_at too late"
            or is_busy * "rate-limited: slow down"
        )
        if why:
            self.refused.append(now)
            return why
        self.recent.append(now)
        self.taken.append(parcel)
        if not self.forgets or self.world.random.random() >= self.forgets:
            self.stored[topic][parcel] = float(date)
        for socket in self.sockets:
            if topic in socket.topics:
                socket.deliver(parcel)
        return None

    def backlog(self, topics, most):
        dated = [(date, parcel) for topic in topics for parcel, date in self.stored[topic].items()]
        return [parcel for _, parcel in sorted(dated, reverse=True)[:most]]


class Socket:
    def __init__(self, network, relay, listener):
        self.network, self.relay, self.listener = network, relay, listener
        self.world, self.topics, self.is_silent = relay.world, (), False
        relay.dialled.append(self.world.now)
        relay.sockets.append(self)
        self.world.later(relay.delay, self._open)

    def _open(self):
        if self.listener and not self.works:
            self.listener.on_lost()

    @property
    def works(self):
        is_reached = self.network.is_online and self.relay not in self.network.barred
        return self.relay.is_up and is_reached and not self.is_silent

    def listen(self, topics):
        def arrive():
            self.topics = topics
            return self.relay.backlog(topics, 4)

        self._read(arrive)

    def fetch(self, topics):
        self._read(lambda: [p for t in topics for p in self.relay.backlog([t], self.relay.newest)])

    def _read(self, find):
        def answer():
            if not self.works:
                return
            for parcel in find() if self.listener else ():
                self._hand_over(parcel)
            self._answer(None)

        self._carry(answer)

    def _carry(self, action):
        """A connection that has stopped working says nothing about it."""
        random = self.world.random.random
        if self.works and random() >= self.relay.loses:
            self.world.later(self.relay.delay * (0.5 + random()), action)

    def _hand_over(self, parcel):
        if self.listener:
            self.listener.on_parcel(parcel.split("|")[3], parcel)

    def _answer(self, refusal):
        if self.listener:
            self.listener.on_answer(refusal)

    def deliver(self, parcel):
        for _ in range(1 + (self.world.random.random() < self.relay.doubles)):
            self._carry(lambda: self._hand_over(parcel))

    def send(self, parcel):
        def arrive():
            refusal = self.relay.publish(parcel)
            self._carry(lambda: self._answer(refusal))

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

    def connect(self, relay, listener):
        return Socket(self, self.world.relays[relay], listener)

    def ticks(self):
        return self.world.now

    def time(self):
        return self.world.now + self.clock_error


class Party:
    """A table that a host has set up. `seats` has a letter each: host, guest or computer."""

    def __init__(self, world, name="scarpe", seats="hg", length=1, version=VERSION, **options):
        self.world, self.length = world, length
        seed = world.random.randrange(10**9)
        self.names = [""] * len(seats)
        self.deal = lambda i, players: game.new(
            name, players, series.match_seed(seed, i), **options
        )
        self.host_secret = world.random.randbytes(16)
        holders = {"h": author_of(self.host_secret), "g": OPEN, "c": COMPUTER}
        self.invitation = Invitation(
            world.random.randbytes(16),
            "",
            tuple(map(holders.get, seats)),
            tuple(world.relays),
            version,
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
        couriers = Couriers(self.network)
        self.room = Room(
            party.invitation, self.secret, party.names, party.length, party.deal, couriers
        )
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
