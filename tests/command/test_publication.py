"""What a publisher chooses: the relays, the address, and a folder or a zip."""

import io
import json
import re
import zipfile
from html import unescape

import pytest
from PIL import Image

from settecolori import cli
from settecolori.site import archive, assemble
from settecolori.site.publication import DEFAULT_RELAYS, Publication

ADDRESS = "https://ada.example/a&b/"
FILES = {"index.html": b"page", "app-1/app.zip": b"1"}


@pytest.fixture
def build(monkeypatch, tmp_path):
    """Runs the command on a tiny site, and returns the publication that it asked for."""
    asked = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(assemble, "site", lambda publication: asked.append(publication) or FILES)

    def build(*words):
        return asked[-1] if cli.main(["build", *words]) == 0 else None

    return build


@pytest.fixture(scope="module")
def site():
    return assemble.site(publication=Publication(("wss://a.example/</script>",), ADDRESS))


@pytest.mark.parametrize(
    ("flags", "relays"),
    [
        ("", DEFAULT_RELAYS),
        ("--no-relays", ()),
        ("--relay WSS://a.example/x --relay wss://a.example/x", ("wss://a.example/x",)),
        ("--relay ws://localhost:7 --relay ws://[::1]:7", ("ws://localhost:7", "ws://[::1]:7")),
    ],
)
def test_relays_replace_the_default_ones(build, flags, relays):
    assert build("site", *flags.split()).relays == relays


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--relay=a.example", "looks like wss://"),
        ("--relay=https://a.example", "looks like wss://"),
        ("--relay=wss://", "looks like wss://"),
        ("--relay=wss://a.example:port", "looks like wss://"),
        ("--relay=wss://a.example,wss://b.example", "looks like wss://"),
        ("--relay=wss://me:secret@a.example", "looks like wss://"),
        ("--relay=ws://a.example", "except on localhost"),
        ("--url=ada.example/games", "looks like https://"),
        ("--url=file:///site", "looks like https://"),
        ("--relay=wss://a.example --no-relays", "not allowed with"),
    ],
)
def test_a_bad_flag_is_explained(build, capsys, flags, message):
    with pytest.raises(SystemExit):
        build("site", *flags.split())
    assert message in capsys.readouterr().err


def test_the_page_is_told_its_relays(site):
    [description] = re.findall(r'id="site">(.*?)</script>', site["index.html"].decode())
    assert json.loads(description)["relays"] == ["wss://a.example/</script>"]


@pytest.mark.parametrize("ending", ["", "/", "/index.html?game=scarpe#top"])
def test_any_address_of_the_page_names_its_folder(build, ending):
    assert build("site", f"--url=https://ada.example/a&b{ending}").address == ADDRESS


def test_a_shared_link_has_a_title_and_a_picture_that_no_player_downloads(site):
    found = re.findall(r'property="og:(\S+)" content="(.*?)"', site["index.html"].decode())
    preview = {name: unescape(content) for name, content in found}
    assert preview["title"] == "Sette Colori"
    assert "url" not in preview  # it would stand in for every shared link
    assert "Coloretto" in preview["description"]
    path = preview["image"].removeprefix(ADDRESS)
    width, height = Image.open(io.BytesIO(site[path])).size
    assert (str(width), str(height)) == (preview["image:width"], preview["image:height"])
    assert path.encode() not in site["sw.js"]


def test_a_zip_holds_the_site_at_its_top_readable_by_a_web_server(build, tmp_path):
    assert build("new/site.ZIP")
    assert build("new/site.ZIP")
    assert archive.unpack((tmp_path / "new/site.ZIP").read_bytes()) == FILES
    with zipfile.ZipFile(tmp_path / "new/site.ZIP") as built:
        assert {entry.external_attr >> 16 for entry in built.infolist()} == {0o644}


@pytest.mark.parametrize("mine", [b"not a zip", archive.pack(FILES)], ids=["text", "zip"])
def test_another_file_is_refused_untouched(build, tmp_path, capsys, mine):
    (tmp_path / "photos.zip").write_bytes(mine)
    assert not build("photos.zip")
    assert "left alone" in capsys.readouterr().err
    assert (tmp_path / "photos.zip").read_bytes() == mine


def test_a_folder_named_like_a_zip_is_still_a_folder(build, tmp_path):
    (tmp_path / "site.zip").mkdir()
    assert build("site.zip")
    assert (tmp_path / "site.zip/index.html").read_bytes() == b"page"
