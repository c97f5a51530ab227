"""The content security policy that docs/publishing.md gives, read from that page."""

import re
from pathlib import Path

from e2e.support import play_to_end
from e2e.support.app import press, thinkers
from e2e.support.relay import Relay, with_relays

MANUAL = (Path(__file__).parents[1] / "docs/publishing.md").read_text("utf-8")
POLICY = " ".join(re.search(r"Content-Security-Policy:(.*?)```", MANUAL, re.DOTALL)[1].split())


def test_the_game_plays_under_the_manuals_policy(new_page, host, site_files, guard):
    """The guard fails on any violation, which the browser reports as an error."""
    with Relay() as relay:
        guard.relays.append(relay.url)
        site = host.publish(with_relays(site_files, relay.url))
        policy = POLICY.replace("wss://relay.example", relay.url)
        host.extra_headers["Content-Security-Policy"] = policy
        page = new_page(service_workers="allow")
        page.goto(f"{site}?game=scarpe&seats=human,strong,casual,casual&seed=1&speed=instant")
        play_to_end(page)
        assert thinkers(page)
        with page.expect_download():  # the picture is drawn through a data: address
            press(page, "Share")
            press(page, "Picture")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        with page.expect_websocket() as socket:
            page.goto(f"{site}?game=scarpe&seats=human,remote")
        socket.value.wait_for_event("framereceived")
