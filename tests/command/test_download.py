"""The runtime's download, from a registry that the test runs itself."""

import base64
import hashlib
import io
import tarfile

import pytest

from e2e.support import Host
from settecolori.errors import CommandError
from settecolori.site import npm


def tarball():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("package/dist/hello.js")
        member.size = 5
        archive.addfile(member, io.BytesIO(b"hello"))
    return buffer.getvalue()


TARBALL = tarball()
PATH = "@scope/hello/-/hello-1.2.3.tgz"


def package():
    digest = base64.b64encode(hashlib.sha512(TARBALL).digest()).decode()
    return npm.Package("@scope/hello", "1.2.3", len(TARBALL), digest)


@pytest.fixture
def registry(tmp_path, monkeypatch):
    with Host({PATH: TARBALL}) as host:
        monkeypatch.setenv("SETTECOLORI_CACHE", str(tmp_path))
        monkeypatch.setenv("npm_config_registry", host.url)
        monkeypatch.setenv("no_proxy", "localhost")
        monkeypatch.setattr(npm, "PATIENCE_SECONDS", 2)
        yield host


def test_downloads_once_with_a_progress_bar(registry, capsys):
    assert package().files == {"dist/hello.js": b"hello"}
    assert "100%" in capsys.readouterr().err
    assert package().files == {"dist/hello.js": b"hello"}
    assert len(registry.requests) == 1


def test_a_damaged_cache_is_replaced(registry, tmp_path):
    package().fetch()
    [kept] = tmp_path.rglob("*.tgz")
    kept.write_bytes(TARBALL[:10])
    assert package().fetch() == kept.read_bytes() == TARBALL


@pytest.mark.parametrize(
    ("published", "fault", "cause"),
    [
        ({}, None, "Not Found"),
        ({PATH: TARBALL}, "cut", "cut off"),
        ({PATH: TARBALL}, "drop", "without response"),
        ({PATH: TARBALL}, "stall", "timed out"),
        ({PATH: TARBALL[::-1]}, None, "pinned hash"),
        ({PATH: TARBALL * 9}, None, "pinned hash"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_nothing(registry, tmp_path, published, fault, cause):
    registry.publish(published)
    registry.faults = {PATH: fault}
    with pytest.raises(CommandError, match=f"(?s)hello-1.2.3.tgz.*{cause}.*run the command again"):
        package().fetch()
    assert not list(tmp_path.iterdir())

    registry.publish({PATH: TARBALL})
    registry.faults = {}
    assert package().fetch() == TARBALL
