import http.client
import threading

import pytest

from e2e.support import Host
from settecolori import cli, server
from settecolori.site import assemble


def get(port, path, method="GET"):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request(method, path)
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response.status, response.headers, body


def test_sends_the_headers_that_browsers_insist_on():
    with Host({}) as host:
        host.files = {"index.html": b"page", "a.wasm": b"", "a.mjs": b""}
        status, headers, body = get(host.server_port, "/?game=scarpe&from=a/b")
        assert (status, body) == (200, b"page")
        assert headers["Access-Control-Allow-Origin"] == "*"
        assert headers["Cache-Control"] == "no-cache"
        assert get(host.server_port, "/a.wasm")[1]["Content-Type"] == "application/wasm"
        assert "javascript" in get(host.server_port, "/a.mjs", "HEAD")[1]["Content-Type"]
        assert get(host.server_port, "/../pyproject.toml")[0] == 404


def test_a_busy_default_port_gives_way_but_a_chosen_one_is_an_error(monkeypatch, capsys):
    with server.listen(0) as busy:
        monkeypatch.setattr(server, "DEFAULT_PORT", busy.server_port)
        with server.listen(None) as spare:
            assert spare.server_port > busy.server_port
        assert cli.main(["serve", "--port", str(busy.server_port)]) == 1
    assert "it is in use. Choose another with --port" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "http", "²"])
def test_a_bad_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        cli.main(["serve", f"--port={port}"])
    assert "0 to 65535" in capsys.readouterr().err


def test_serving_is_the_default_and_opens_the_browser(monkeypatch, capsys):
    opened, browser = [], threading.Event()
    monkeypatch.setattr(server, "DEFAULT_PORT", 0)
    monkeypatch.setattr(assemble, "site", dict)
    monkeypatch.setattr("webbrowser.open", lambda url: (opened.append(url), browser.set()))
    monkeypatch.setattr(server.Server, "serve_forever", lambda _: browser.wait(20))
    assert cli.main([]) == 0
    assert f"Sette Colori is at {opened[0]} " in capsys.readouterr().out
