"""run.py, without installing anything."""

import hashlib

import pytest

import run
from e2e.support import Host


def test_every_check_runs_and_each_failure_is_named(monkeypatch, capsys, tmp_path):
    ran = []
    monkeypatch.chdir(tmp_path)  # to be undone: the command changes folder
    monkeypatch.setattr(run, "set_up", list)
    monkeypatch.setattr(run, "run", lambda *step: ran.append(step) or "--platform=win32" in step)
    assert run.main(["test"]) == 1
    assert {step[0] for step in ran} == {"ruff", "lint-imports", "mypy", "pytest"}
    [failure] = capsys.readouterr().err.splitlines()
    assert failure.startswith("Failed: mypy --platform=win32")


def test_the_download_of_pip_is_tried_again(monkeypatch):
    with Host({"pip.whl": b"wheel"}) as host:
        faults = [None, "cut", "drop"]
        monkeypatch.setenv("no_proxy", "localhost")
        monkeypatch.setattr(run, "PIP_WHEEL", f"{host.url}pip.whl")
        monkeypatch.setattr("time.sleep", lambda _: host.faults.update(pip=faults and faults.pop()))
        monkeypatch.setattr(run, "PIP_SHA256", hashlib.sha256(b"wheel").hexdigest())
        assert run.download_pip() == b"wheel"
        assert len(host.requests) == 3

        host.publish({"pip.whl": b"<h1>Log in to our Wi-Fi</h1>"})
        with pytest.raises(OSError, match="does not match its hash"):
            run.download_pip()
