"""The fake browser, and both languages, for any test."""

import asyncio
import builtins
import pkgutil

import pytest

from settecolori.site import sources
from tests.fake import FakeBrowser
from tests.fake.clock import Clock
from tests.fake.imports import guarded_import, guarded_import_module
from tests.fake.tab import tasks_that_know_their_tab
from ui.kit import i18n


@pytest.fixture(scope="session")
def catalogues():
    for language, compiled in sources.whole_catalogues().items():
        i18n.learn(language, compiled)


@pytest.fixture(params=i18n.LANGUAGES)
def language(request, catalogues):
    i18n.use(request.param)
    yield request.param
    i18n.use("en")


@pytest.fixture(scope="session")
def rules_pages():
    return sources.rules_pages()


@pytest.fixture
def fake(catalogues, rules_pages, monkeypatch):
    """`fake.open("game=scarpe")` is a tab with the real app in it."""
    read = pkgutil.get_data

    def with_what_the_build_adds(package, name):
        return rules_pages.get(f"{package.replace('.', '/')}/{name}") or read(package, name)

    monkeypatch.setattr(pkgutil, "get_data", with_what_the_build_adds)
    monkeypatch.setattr(builtins, "__import__", guarded_import)
    for module in ("ui.routes", "ui.games.registry"):
        monkeypatch.setattr(f"{module}.import_module", guarded_import_module)
    clock = Clock()
    clock.set_task_factory(tasks_that_know_their_tab)
    yield FakeBrowser(clock)
    clock.end()
    i18n.use("en")


@pytest.fixture(autouse=True)
def no_running_loop():
    """A process that has run a browser test still has Playwright's, and two can't run at once."""
    playwrights = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(playwrights)
