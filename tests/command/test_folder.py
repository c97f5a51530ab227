"""`build` never destroys what is not its own output."""

import json

import pytest

from e2e.support.host import read_site
from settecolori import cli
from settecolori.errors import CommandError
from settecolori.site import folder

OLD = {"index.html": b"old", "app-1/app.zip": b"1"}
NEW = {"index.html": b"new", "app-2/app.zip": b"2"}


def contents(path):
    return {name: data for name, data in read_site(path).items() if name != folder.LEDGER}


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    site = tmp_path / "new" / "il mio sito è qui"
    folder.write(OLD, site)
    (site / "CNAME").write_bytes(b"games.example")
    (site / "notes.txt").write_bytes(b"mine")
    folder.write(NEW, site)
    assert contents(site) == NEW | {"CNAME": b"games.example", "notes.txt": b"mine"}
    assert not (site / "app-1").exists()


def test_a_checkout_with_nothing_in_it_yet_counts_as_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    folder.write(NEW, tmp_path)
    assert contents(tmp_path) == NEW


@pytest.mark.parametrize("ledger", [None, b"", b"[]", b'{"files": 3}', b'{"files": [3]}'])
def test_another_folder_is_refused_untouched(tmp_path, capsys, ledger):
    (tmp_path / "index.html").write_bytes(b"my blog")
    if ledger is not None:
        (tmp_path / folder.LEDGER).write_bytes(ledger)
    assert cli.main(["build", str(tmp_path)]) == 1
    assert "not a site built by settecolori" in capsys.readouterr().err
    assert contents(tmp_path) == {"index.html": b"my blog"}


def test_a_file_is_refused(tmp_path, capsys):
    (tmp_path / "site").write_bytes(b"mine")
    assert cli.main(["build", str(tmp_path / "site")]) == 1
    assert "is a file" in capsys.readouterr().err


def test_a_users_file_in_the_way_stops_the_build_before_it_writes(tmp_path):
    folder.write(OLD, tmp_path)
    (tmp_path / "icon.svg").write_bytes(b"mine")
    with pytest.raises(CommandError, match=r"icon\.svg"):
        folder.write(NEW | {"icon.svg": b"ours"}, tmp_path)
    assert contents(tmp_path) == OLD | {"icon.svg": b"mine"}


def test_a_ledger_cannot_reach_outside_its_folder(tmp_path):
    precious = tmp_path / "precious"
    precious.write_bytes(b"mine")
    folder.write({}, tmp_path / "site")
    ledger = {"files": ["../precious", str(precious)]}
    (tmp_path / "site" / folder.LEDGER).write_text(json.dumps(ledger))
    folder.write(NEW, tmp_path / "site")
    assert precious.read_bytes() == b"mine"


def test_an_interrupted_build_keeps_the_old_page_and_can_be_run_again(tmp_path, monkeypatch):
    folder.write(OLD, tmp_path)
    write_whole = folder.write_whole

    def interrupted(path, data):
        if path.name == "index.html":
            raise KeyboardInterrupt
        write_whole(path, data)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(folder, "write_whole", interrupted)
        folder.write(NEW, tmp_path)
    assert contents(tmp_path).items() >= OLD.items()
    folder.write(NEW, tmp_path)
    assert contents(tmp_path) == NEW
