"""One tab with the real app in it, worked through what it draws, as a player would."""

import asyncio
import contextvars
import random

from tests.fake import imports, parts
from tests.fake.sandbox import Sandbox
from ui.app import App
from ui.kit import i18n
from ui.shell.device import Device, Press

ALL_THE_TIME = 900
"""Seconds enough for computers to finish a match at any speed."""

_owner = contextvars.ContextVar("owner", default=None)


class Tab:
    """After each step, time passes until nothing more happens, unless `wait` says otherwise."""

    def __init__(self, browser, link, framed):
        self.browser, self.clock = browser, browser.clock
        self.address = parts.Address(link, framed, browser.site)
        self.tab_shelf = parts.Shelf()
        self.is_asleep = False
        """If so, it hears nothing of other tabs."""
        self._hearing = None
        self.reload()

    # What a browser does.

    def reload(self, wait=ALL_THE_TIME):
        self._end_tasks()
        self.page, self.files = parts.Page(self.browser.languages), parts.Files()
        self.sound, self.voice, self.bundles = parts.Sound(), parts.Voice(), parts.Bundles()
        self.offline, self.loader = parts.Offline(), parts.Loader()
        device = Device(
            page=self.page,
            address=self.address,
            files=self.files,
            sound=self.sound,
            voice=self.voice,
            thinker=parts.Thinker(self.bundles),
            bundles=self.bundles,
            offline=self.offline,
            loader=self.loader,
            transport=None,
            sandbox=Sandbox,
            shelf=self.browser.shelf,
            tab_shelf=self.tab_shelf,
        )
        self.app = App(device._replace(**self.browser.device))
        self.page.handler_of, self.address.on_travel = self.app.handler_of, self.app.arrive
        self.do(self.app.arrive, wait)

    def visit(self, link):
        """Load another address, as typing it does, or as a blog does when it reloads its frame."""
        self.address.write(link, "", new_entry=not self.address.framed)
        self.reload()

    def back(self, entries=1, wait=ALL_THE_TIME):
        self.do(lambda: self.address.go_back(entries), wait)

    def close(self):
        self._end_tasks()
        self.browser.tabs.remove(self)

    def storage_changed(self):
        if _owner.get() is not self and not self.is_asleep:
            if self._hearing:
                self._hearing.cancel()
            self._hearing = self.clock.call_later(0.03, self.app.refresh, context=self._context())

    def wait(self, seconds=ALL_THE_TIME):
        self.do(None, seconds)

    def do(self, deed, wait=ALL_THE_TIME):
        i18n.use(self.app.context.settings.language)  # one Python serves all the tabs
        self.clock.run(deed and (lambda: self._context().run(deed)), wait)
        for tab in self.browser.tabs if self in self.browser.tabs else [self]:
            assert not tab.loader.crashed, tab.loader.crashed

    # What a player does.

    def click(self, target, wait=ALL_THE_TIME, clicks=1, at=None):
        """`target` is a selector or an element. Clicks land far apart unless `at` says where."""
        facts = self.find(target).attributes
        if facts.get("aria-disabled") == "true":
            return self.wait(wait)
        action = next((hook for hook in ("move", "select") if f"data-{hook}" in facts), None)
        value = facts.get(f"data-{action}" if action else "data-value")
        arguments = (value or "",) if action or "data-value" in facts else ()
        now = self.clock.time()
        where = (now * 1e6, 0) if at is None else at
        press = Press(action or facts["data-action"], arguments, facts.get("id", ""), clicks)
        return self.do(
            lambda: self.app.press(press._replace(x=where[0], y=where[1], seconds=now)), wait
        )

    def press(self, name, **how):
        """Click the first control with this name, in the dialog if one is open."""
        controls = self._reachable.css("button")
        names = [c.attributes.get("aria-label") or c.text().strip() for c in controls]
        assert name in names, names
        self.click(controls[names.index(name)], **how)

    def fill(self, target, value, wait=ALL_THE_TIME):
        """Type in a field, choose in a list, or give bytes to a file field."""
        facts = self.find(target).attributes
        given = parts.Upload(value) if isinstance(value, bytes) else value
        arguments = (facts["data-value"], given) if "data-value" in facts else (given,)
        self.do(lambda: self.app.press(Press(facts["data-field"], arguments)), wait)

    def seat(self, seat, kind):
        """In Set up, choose who plays there."""
        self.click(f"#kind-{seat}")
        self.click(f'[data-action=kind][data-value="{seat}={kind}"]')

    def play_move(self, chance=None):
        """Make a person's next move and return it: the first on offer, or one by `chance`."""
        for _ in range(200):
            if self.phase == "over":
                return None
            offered = self.all("[data-move]") or self.all("[data-select]")
            control = chance.choice(offered) if chance else offered[0]
            move = control.attributes.get("data-move")
            self.click(control)
            if move:
                return move
        raise AssertionError("No click leads to a move.")

    def play_to_end(self, seed=0):
        chance = random.Random(seed)
        while self.play_move(chance):
            pass
        return self.scores

    # What a player sees.

    @property
    def phase(self):
        return self.page.picture.attributes["data-phase"]

    @property
    def link(self):
        return self.address.link()

    @property
    def session(self):
        return self.app.screen.session

    @property
    def moves(self):
        return self.session.match.moves

    @property
    def scores(self):
        shown = (element.attributes for element in self.all("[data-seat][data-score]"))
        return [s for _, s in sorted((int(a["data-seat"]), int(a["data-score"])) for a in shown)]

    @property
    def alerts(self):
        return self.texts("[role=alert]")

    @property
    def focused(self):
        """Where the app last sent the keyboard."""
        wanted = (s for s in self.page.focus_requests[-1] if ":focus" not in s)
        return next(found[0] for found in map(self.all, wanted) if found)

    def all(self, selector):
        return self.page.document.css(selector)

    def find(self, selector):
        if not isinstance(selector, str):
            return selector
        found = self._reachable.css_first(selector) or self.page.document.css_first(selector)
        assert found is not None, f"Nothing matches {selector}."
        return found

    def text(self, selector="#screen"):
        return self.find(selector).text()

    def texts(self, selector):
        return [element.text() for element in self.all(selector)]

    @property
    def _reachable(self):
        return self.page.document.css_first("dialog") or self.page.document

    def _context(self):
        context = contextvars.copy_context()
        context.run(_owner.set, self)
        context.run(imports.fetched.set, lambda: imports.with_needs(self.bundles.installed))
        return context

    def _end_tasks(self):
        for task in asyncio.all_tasks(self.clock):
            if getattr(task, "tab", None) is self:
                task.cancel()
        if self._hearing:
            self._hearing.cancel()


def tasks_that_know_their_tab(loop, work, **options):
    """A task factory, so that closing or reloading a tab ends all that it had started."""
    task = _Task(work, loop=loop, **options)
    task.tab = _owner.get()
    return task


class _Task(asyncio.Task):
    tab = None
