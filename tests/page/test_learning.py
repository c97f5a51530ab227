"""The guided match."""

import pytest


@pytest.mark.parametrize("title", ["Coloretto", "From Shoes to Hat"])
def test_the_guided_match_is_fetched_when_asked_for_and_teaches_as_it_goes(fake, title):
    tab, tips = fake.open("speed=instant"), set()
    assert "learn" not in tab.bundles.installed
    tab.press(f"Learn: {title}")
    while len(tips) < 3 and tab.phase != "over":
        tips.update(tab.texts(".advice p"))
        tab.play_move()
    assert len(tips) >= 3
