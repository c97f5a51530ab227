"""The runtime's download, from a registry that the test runs itself."""

import base64
import hashlib
import io
import tarfile

import pytest
import truststore

from e2e.support import Host
from settecolori.errors import CommandError
from settecolori.site import download, npm
from settecolori.site.registry import PUBLIC, registry_of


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
        monkeypatch.setattr(download, "PATIENCE_SECONDS", 2)
        monkeypatch.setattr(download, "PAUSES_SECONDS", ())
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


def test_a_fault_that_passes_is_waited_out_but_a_missing_file_is_not(registry, monkeypatch):
    faults = ["drop", "cut", None]
    monkeypatch.setattr(download, "PAUSES_SECONDS", (1, 4))
    monkeypatch.setattr("time.sleep", lambda _: registry.faults.update({PATH: faults.pop(0)}))
    registry.publish({})
    with pytest.raises(CommandError, match="Not Found"):
        package().fetch()
    assert len(registry.requests) == 1

    registry.publish({PATH: TARBALL})
    registry.faults = {PATH: faults.pop(0)}
    assert package().fetch() == TARBALL
    assert len(registry.requests) == 4


def test_certificates_are_checked_against_the_systems_own(registry, monkeypatch):
    contexts = []

    def urlopen(address, timeout, context):
        contexts.append(context)
        return io.BytesIO(TARBALL)

    monkeypatch.setattr("urllib.request.urlopen", urlopen)
    package().fetch()
    [context] = contexts
    assert isinstance(context, truststore.SSLContext)
    assert context.check_hostname


def test_a_password_in_the_registrys_address_is_not_printed(registry, monkeypatch):
    monkeypatch.setenv("npm_config_registry", registry.url.replace("//", "//me:secret@"))
    with pytest.raises(CommandError, match="has a login") as failure:
        package().fetch()
    assert "secret" not in str(failure.value)


def test_the_registry_is_the_nearest_one_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("npm_config_registry", raising=False)
    monkeypatch.delenv("NPM_CONFIG_REGISTRY", raising=False)
    monkeypatch.setenv("npm_config_userconfig", "users")
    monkeypatch.setenv("MIRROR", "near")

    def chosen():
        return registry_of("pyodide"), registry_of("@scope/hello")

    assert chosen() == (PUBLIC, PUBLIC)
    (tmp_path / "users").write_bytes(
        b'\xef\xbb\xbfregistry = "http://user/"\r\n; registry=http://old\r\n'
        b"@scope:registry=http://scoped/ # ours\r\n"
    )
    assert chosen() == ("http://user", "http://scoped")
    (tmp_path / ".npmrc").write_text("registry=http://${MIRROR}/npm")
    assert chosen() == ("http://near/npm", "http://scoped")
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "http://set")
    assert chosen() == ("http://set", "http://set")
