"""The fake browser imports only what has been fetched, as a real one does."""

import pytest

import game
from tests.fake.parts import Bundles, Thinker
from ui.features.record import page  # noqa: F401  (having been loaded must make no difference)


async def nothing(*_):
    pass


def test_the_page_cannot_import_a_bundle_that_it_forgot_to_fetch(fake, monkeypatch):
    install = Bundles.install
    monkeypatch.setattr(
        Bundles,
        "install",
        lambda self, name: install(self, name) if name in game.GAMES else nothing(),
    )
    with pytest.raises(AssertionError, match="which has not been fetched"):
        fake.open("page=record")


def test_the_worker_cannot_import_a_bundle_that_it_was_not_given(fake, monkeypatch):
    monkeypatch.setattr(Thinker, "equip", nothing)
    with pytest.raises(AssertionError, match=r"master-scarpe.*has not been fetched"):
        fake.open("game=scarpe&seats=master,human&seed=1")
