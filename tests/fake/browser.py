"""A browser profile: its storage, and the tabs that share it."""

from tests.fake.parts import SITE, Shelf
from tests.fake.tab import Tab


class FakeBrowser:
    def __init__(self, clock, shelf=None, languages=("en-GB",), site=SITE, **device):
        """`device` replaces fields of each tab's `Device`."""
        self.clock, self.languages, self.site, self.device = clock, list(languages), site, device
        self.shelf = Shelf() if shelf is None else shelf
        self.shelf.on_change = self._tell_tabs
        self.tabs = []

    def open(self, link="", framed=False):
        """A new tab. A full address will do too."""
        tab = Tab(self, link.removeprefix(self.site).removeprefix("?"), framed)
        self.tabs.append(tab)
        return tab

    def another(self, **options):
        """A second browser, with storage of its own."""
        return FakeBrowser(self.clock, **options)

    def _tell_tabs(self):
        for tab in self.tabs:
            tab.storage_changed()
