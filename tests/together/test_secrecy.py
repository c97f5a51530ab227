"""One match's seed gives away the rest of its series."""

from tests.together.test_page import SCARPE, pair, play_out


def test_nothing_gives_the_deal_away_between_the_matches_of_a_series(device):
    tabs = pair(device, f"{SCARPE}&series=2&hand=short")
    play_out(*tabs)
    for tab in tabs:
        table = tab.app.screen
        assert table.travelling_link == table.link
        assert "7654321" not in table.link + tab.page.picture.screen
