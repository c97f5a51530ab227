"""Fake browsers that share a make-believe relay."""

import asyncio
import contextvars

import pytest

from tests.together.world import Network, World


class PageWorld(World):
    """It keeps the time of the fake browsers' clock."""

    def __init__(self, clock):
        self._clock, self.pages = clock, []
        super().__init__()

    now = property(lambda self: 1_800_000_000 + self._clock.time(), lambda self, _: None)

    def later(self, seconds, action):
        return self._clock.call_later(seconds, action)


class PageNetwork(Network):
    """One page's, which ends with that page. Whether it is online is up to its browser."""

    is_online = property(lambda self: self._browser.is_online, lambda self, _: None)

    def __init__(self, world, browser):
        super().__init__(world)
        self._browser, self._context = browser, contextvars.copy_context()
        self._life = asyncio.create_task(asyncio.Event().wait())
        world.pages.append(self)
        self.later = lambda seconds, action: world.later(seconds, self._in_page(action))

    def connect(self, relay, listener):
        names = ("on_parcel", "on_answer", "on_lost")
        methods = {name: staticmethod(self._in_page(getattr(listener, name))) for name in names}
        return super().connect(relay, type("Subscriber", (), methods))

    def _in_page(self, action):
        return lambda *given: self._life.done() or self._context.copy().run(action, *given)


@pytest.fixture
def world(fake):
    world = PageWorld(fake.clock)
    world.first = world.relay()
    failures = []
    fake.clock.set_exception_handler(lambda _loop, failure: failures.append(failure))
    yield world
    assert not failures


@pytest.fixture
def device(fake, world):
    """Gives a new browser, with storage of its own."""

    def device(**options):
        async def transport():
            return PageNetwork(world, browser)

        browser = fake.another(relays=tuple(world.relays), transport=transport, **options)
        browser.is_online = True
        return browser

    return device
