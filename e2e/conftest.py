"""Fixtures for tests in real Chromium, against the built site served under a sub-path."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from e2e.support.browsers import launch_chromium, launch_profile
from e2e.support.guard import Guard
from e2e.support.host import Host, read_site
from settecolori import cli

PATIENCE_MS = 60_000
CONTEXT = {
    "viewport": {"width": 1280, "height": 800},
    "locale": "en-GB",
    # Storing the site for offline play takes time that only the tests of it should spend.
    "service_workers": "block",
}

expect.set_options(timeout=PATIENCE_MS / 3)


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """A temporary folder that all of this run's processes share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def site_files(run_folder):
    """The site, built once a run. SETTECOLORI_SITE names a folder to use instead."""
    if prebuilt := os.environ.get("SETTECOLORI_SITE"):
        return read_site(Path(prebuilt))
    folder = run_folder / "site"
    with FileLock(run_folder / "site.lock"):
        if not (folder / "sw.js").exists():
            assert cli.main(["build", str(folder), "--no-relays"]) == 0
    return read_site(folder)


@pytest.fixture(scope="session")
def site(site_files):
    """The site's address, ending in a slash."""
    with Host(site_files) as host:
        yield host.url


@pytest.fixture
def host(site_files, guard):
    """A host of this test's own, to break or to publish on."""
    with Host(site_files) as host:
        guard.sites.append(host.address)
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright, run_folder):
    with FileLock(run_folder / "browser.lock"):  # it may have to be installed
        browser = launch_chromium(playwright)
    yield browser
    browser.close()


@pytest.fixture
def guard(site):
    """Fails the test on a page error, a console error or a request that leaves the site."""
    guard = Guard(site)
    yield guard
    assert not guard.problems()


@pytest.fixture
def new_page(playwright, browser, site, guard, tmp_path):
    """Opens a page with empty storage. Takes the options of Playwright's `new_context`.

    Given Chromium `preferences`, it is in a browser profile on disk instead of a private window.
    """
    with ExitStack() as contexts:

        def new_page(preferences=None, **options):
            options = CONTEXT | {"base_url": site} | options
            if preferences is None:
                context = browser.new_context(**options)
            else:
                context = launch_profile(playwright, tmp_path / "profile", preferences, **options)
            contexts.callback(context.close)
            context.set_default_timeout(PATIENCE_MS)
            guard.watch(context)
            return context.new_page()

        yield new_page


@pytest.fixture
def page(new_page):
    """`page.goto("?game=scarpe")` is relative to the site."""
    return new_page()
