"""Matches in Firefox and WebKit. Each browser is simply pointed at a page that plays."""

import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path
from urllib.parse import unquote

import pytest

import game

AUTOPLAY = (Path(__file__).parent / "support" / "autoplay.js").read_bytes()
PATIENCE_SECONDS = 240
# A new profile calls home, so the test's server stands in as its proxy and refuses.
FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.aboutwelcome.enabled": False,
}


def firefox(profile, port):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    preferences = FIREFOX_PREFERENCES | {f"network.proxy.{s}_port": port for s in ("http", "ssl")}
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    return program and [program, "--headless", "--no-remote", "--profile", profile]


def webkit(profile, port):
    program = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None)
    return program and shutil.which("xvfb-run") and ["xvfb-run", "--auto-servernum", program]


def report(host):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        for path in host.requests:
            if "/report?" in path:
                host.requests.clear()  # for the next browser
                return json.loads(unquote(path.partition("?")[2]))
        time.sleep(0.1)
    raise AssertionError(f"No report came. The last requests were {host.requests[-3:]}.")


@pytest.fixture
def play_in(host, site_files, tmp_path):
    """Points a browser at the page that plays, and returns its report."""
    page = site_files["index.html"].replace(b"</body>", b"<script>%s</script></body>" % AUTOPLAY)
    host.publish(site_files | {"index.html": page, "report": b""})

    def play_in(launcher, address):
        home = tmp_path / launcher.__name__
        home.mkdir()
        command = launcher(home, host.server_port)
        if not command:
            missing = f"{launcher.__name__} is not installed; .ci/run shows how to install it"
            (pytest.fail if os.environ.get("SETTECOLORI_ALL_BROWSERS") else pytest.skip)(missing)
        homes = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
        environment = os.environ | dict.fromkeys(homes, str(home))
        with subprocess.Popen([*command, address], env=environment, start_new_session=True) as run:
            try:
                return report(host)
            finally:
                os.killpg(run.pid, signal.SIGTERM)

    return play_in


def finished_match(outcome):
    assert outcome["errors"] == []
    assert outcome["usedWorker"]
    assert outcome["background"] in ("rgb(246, 240, 228)", "rgb(23, 25, 31)")  # either theme
    match = game.load(outcome["record"])
    assert match.is_over
    assert list(outcome["scores"].values()) == match.scores()
    return match


def test_a_daily_deal_ends_the_same_in_every_browser(play_in, new_page, host):
    address = f"{host.url}?daily=coloretto&date=2026-03-14&speed=instant"
    page = new_page(service_workers="allow")
    page.goto(address)
    page.wait_for_function("window.reported", timeout=PATIENCE_SECONDS * 1000)
    in_chromium = finished_match(report(host))
    for launcher in (firefox, webkit):
        outcome = play_in(launcher, address)
        match = finished_match(outcome)
        assert (match.deal, match.moves) == (in_chromium.deal, in_chromium.moves)
        assert outcome["keptOffline"]


@pytest.mark.parametrize("launcher", [firefox, webkit])
def test_a_whole_match_in_a_sandboxed_frame(launcher, play_in, host):
    address = f"{host.url}?game=scarpe&seed=3&seats=human,strong,casual&speed=instant&embed=1"
    frame = f'<iframe sandbox="allow-scripts" width=700 height=600 src="{address}">'
    host.files["index.html"] = frame.encode()
    outcome = play_in(launcher, host.address.replace("localhost", "127.0.0.1"))
    assert finished_match(outcome).deal == game.new("scarpe", players=3, seed=3).deal
