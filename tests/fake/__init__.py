"""A browser without a browser: the real app runs on it, with a clock that never waits."""

from tests.fake.browser import FakeBrowser
from tests.fake.parts import Shelf
from tests.fake.results import stored_results
from tests.fake.tab import Tab

__all__ = ["FakeBrowser", "Shelf", "Tab", "stored_results"]
