"""One fake for each protocol of `ui.shell.device`."""

import asyncio
import contextvars
import json
import re
from datetime import datetime
from functools import cached_property
from importlib import import_module

from babel import Locale
from babel.dates import format_skeleton
from selectolax.lexbor import LexborHTMLParser

from settecolori.site.bundles import bundles_of
from settecolori.site.sources import PACKAGES
from tests.fake import imports
from ui.model.shelf import ShelfError
from ui.shell.device import Unavailable

SITE = "https://example.org/sette/"
BUNDLES = {
    name
    for package in ("game", "ui")
    for path in (PACKAGES / package).rglob("*.*")
    if path.suffix in (".py", ".css")
    for name in bundles_of(path.relative_to(PACKAGES).as_posix())
}


class Shelf(dict):
    full = False
    room = None
    """How many characters it holds, keys included."""
    expires = False
    persisted = False
    on_change = None

    def put(self, key, text):
        if self.full or (self.room and self._size_with(key, text) > self.room):
            raise ShelfError
        self[key] = text
        if self.on_change:
            self.on_change()

    def remove(self, key):
        if self.pop(key, None) and self.on_change:
            self.on_change()

    def persist(self):
        self.persisted = True

    def may_expire(self):
        return self.expires

    def _size_with(self, key, text):
        return sum(len(k) + len(v) for k, v in {**self, key: text}.items())

    def __bool__(self):
        return True


class Page:
    """Fails on drawing an action that nothing handles."""

    def __init__(self, languages):
        self.languages = languages
        self.handler_of = None
        self.picture = None
        self.announced = []
        self.flights = []
        self.printed = 0
        self.without_room = set()
        self.hidden = False
        self.focus_requests = []

    def draw(self, picture):
        self.picture = picture
        vars(self).pop("document", None)
        drawn = picture.screen + (picture.dialog or "")
        for action, hook in set(
            re.findall(r' data-(?:action|field)="(.*?)"| data-(move|select)=', drawn)
        ):
            self.handler_of(action or hook)

    @cached_property
    def document(self):
        dialog = f"<dialog open>{self.picture.dialog}</dialog>" if self.picture.dialog else ""
        return LexborHTMLParser(f'<div id="screen">{self.picture.screen}</div>{dialog}')

    def fly(self, flights, redraw, seconds):
        self.flights += flights if seconds else []
        redraw()

    def focus(self, *selectors):
        self.focus_requests.append(selectors)

    def rewind(self, selector):
        pass

    def reveal(self, selector):
        pass

    def announce(self, text):
        self.announced.append(text)

    def is_laid_out(self, selector):
        return selector not in self.without_room

    def forget_announcements(self):
        self.announced.clear()

    def print_page(self):
        self.printed += 1

    def preferred_languages(self):
        return self.languages

    is_awake, vibrations = False, 0

    def stay_awake(self, is_wanted):
        self.is_awake = is_wanted

    def load_element(self, name):
        pass

    def vibrate(self):
        self.vibrations += 1

    def is_hidden(self):
        return self.hidden

    def written_date(self, seconds, form, locale):
        parts = {"day": ["yMMMd"], "moment": ["yMMMd", "Hm"], "month": ["yMMMM"], "weekday": ["E"]}
        when, place = datetime.fromtimestamp(seconds), Locale.parse(locale, sep="-")
        return ", ".join(format_skeleton(part, when, locale=place) for part in parts[form])

    def first_weekday(self, locale):
        return Locale.parse(locale, sep="-").first_week_day


class Address:
    def __init__(self, link, framed, site):
        self.entries, self.at = [(link, "")], 0
        self.framed, self.site = framed, site
        self.on_travel = None

    def link(self):
        return self.entries[self.at][0]

    def note(self):
        return self.entries[self.at][1]

    def write(self, link, note, *, new_entry):
        if new_entry:
            self.at += 1
            self.entries[self.at :] = [None]
        self.entries[self.at] = link, note

    def go_back(self, entries):
        def travel():
            if 0 <= self.at - entries < len(self.entries):
                self.at -= entries
                self.on_travel()

        asyncio.get_running_loop().call_soon(travel)

    def is_framed(self):
        return self.framed

    def url(self, link=""):
        return self.site + (f"?{link}" if link.partition("#")[0] else link)


class Upload:
    def __init__(self, data):
        self.data, self.size = data, len(data)

    async def read(self, most=None):
        return self.data[:most]


class Files:
    may_share = True

    def __init__(self):
        self.downloads = []
        self.clipboard = ""

    def download(self, name, text):
        self.downloads.append((name, text))

    async def download_picture(self, name, svg):
        self.download(name, svg)

    async def copy(self, text):
        self.clipboard = text
        return True

    def can_share(self):
        return True

    async def share(self, title, url):
        self.shared = url
        return self.may_share


class Sound(list):
    play = list.append


class Voice:
    def __init__(self):
        self.said = []

    def can_speak(self, language):
        return True

    def say(self, text, language):
        self.said.append(text)

    def is_speaking(self):
        return False

    def hush(self):
        pass


class Bundles:
    def __init__(self):
        self.installed = []
        self.unreachable = set()

    async def install(self, name):
        assert name in BUNDLES, f"The build makes no bundle called {name}."
        if name in self.unreachable:
            raise Unavailable("Part of the game couldn’t be downloaded.")
        if name not in self.installed:
            await asyncio.sleep(0)
            self.installed.append(name)

    def has(self, name):
        return name in self.installed


class Thinker:
    """Like the worker, it gets and gives nothing but JSON."""

    def __init__(self, bundles):
        self._bundles = bundles
        self._equipment = {"thinking"}

    def warm_up(self):
        pass

    async def equip(self, bundle):
        await self._bundles.install(bundle)
        self._equipment.add(bundle)

    async def ask(self, function, /, **arguments):
        await self._bundles.install("thinking")
        await asyncio.sleep(0)
        return contextvars.copy_context().run(self._answer, function, arguments)

    def _answer(self, function, arguments):
        module, _, name = function.partition(":")
        imports.fetched.set(lambda: self._equipment)
        imports.check(module)
        answer = getattr(import_module(module), name)(**json.loads(json.dumps(arguments)))
        return json.loads(json.dumps(answer))


class Offline:
    report = None
    updates = 0

    def watch(self, callback):
        self.report = callback

    def update(self):
        self.updates += 1


class Loader:
    crashed = reloaded_at = menu = ""

    def ready(self):
        pass

    def remember_table(self, session_id):
        self.table = session_id

    def remember_menu(self, markup):
        self.menu = markup

    def crash(self, text):
        self.crashed = text

    def reload(self, address):
        self.reloaded_at = address
