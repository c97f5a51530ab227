"""What goes into the site. That it runs is for e2e/ to show."""

import gettext
import io
import re

import pytest

import game
from settecolori.errors import CommandError
from settecolori.site import archive, assemble, catalogues, sources, trim
from settecolori.site.bytecode import Module


@pytest.fixture(scope="module")
def site():
    return assemble.site()


def zipped(site, name):
    [data] = (data for path, data in site.items() if re.search(rf"\b{name}[-\w]*\.zip$", path))
    return archive.unpack(data)


def test_the_same_sources_make_the_same_site(site):
    assert assemble.site() == site


def test_a_change_to_the_app_renames_it_and_leaves_the_runtime_alone(site):
    bundles = sources.bundles()
    bundles["learn"]["ui/features/learn/more.txt"] = b"more"
    changed = assemble.site(bundles)
    assert {path.split("-")[0] for path in changed.keys() - site.keys()} == {"app"}
    rewritten = {path for path in changed.keys() & site.keys() if changed[path] != site[path]}
    assert rewritten == {"index.html", "ask.html", "sw.js"}


def test_every_path_is_relative_and_none_needs_jekyll_turned_off(site):
    assert not re.findall(rb'(?:src|href|url)"?[=:] ?"(?:/|https?:)', site["index.html"])
    assert not [path for path in site if re.search(r"(^|/)[_.#~]", path)]


def test_the_start_up_bundle_leaves_out_the_extras_and_the_searches():
    bundles = sources.bundles()
    assert not [
        path for path in bundles["app"] if re.search(r"features/(?!menu)\w+/|/search/|segno", path)
    ]
    assert any("/search/" in path for path in bundles["thinking"])
    for name in game.GAMES:
        holders = {
            b for b, paths in bundles.items() if any(f"{name}/bots/master/" in p for p in paths)
        }
        assert holders == {f"master-{name}"}
    assert b"<table>" in bundles["learn"]["ui/features/learn/coloretto.it.html"]


def test_carries_the_licences_of_what_it_ships(site):
    text = site["licences.txt"].decode()
    for words in (
        "Michael Schacht",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Apache License",
        "Zero-Clause BSD",
        "Lars Heuer",
    ):
        assert words in text


@pytest.mark.parametrize("node", ["no-such-program", "false"])
def test_without_a_working_node_it_builds_from_source_and_says_so(node, monkeypatch, capsys):
    monkeypatch.setenv("SETTECOLORI_NODE", node)
    bundles = sources.bundles()
    bundles["app"]["uncached.py"] = b""
    site = assemble.site(bundles)
    assert "will start more slowly" in capsys.readouterr().err
    assert "json/__init__.py" in zipped(site, "stdlib")
    assert "game/__init__.py" in zipped(site, "app")


def test_trimming_follows_imports_but_not_into_what_is_never_called():
    def module(imports=(), optional=()):
        return Module("", b"code", frozenset(imports), frozenset(optional))

    library = {
        "a": module(),
        "a.b": module(imports=["c"], optional=["d", "pydoc"]),
        **{name: module() for name in ("c", "d", "unused", "pydoc", "email")},
    }
    ours = module(imports=["a.b", "a.b.function"], optional=["email"])
    assert trim.needed([ours], library) == {"a", "a.b", "c", "d", "email"}


def test_the_catalogues_of_a_language_are_merged(tmp_path):
    folder = tmp_path / "it"
    folder.mkdir()
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
    (folder / "a.po").write_text(header + 'msgid "yes"\nmsgstr "sì"\n', "utf-8")
    plural = 'msgid "card"\nmsgid_plural "cards"\nmsgstr[0] "carta"\nmsgstr[1] "carte"\n'
    (folder / "b.po").write_text(header + plural, "utf-8")
    italian = gettext.GNUTranslations(io.BytesIO(catalogues.compiled(catalogues.read(folder))))
    assert italian.gettext("yes") == "sì"
    assert [italian.ngettext("card", "cards", n) for n in (0, 1, 2)] == ["carte", "carta", "carte"]

    (folder / "c.po").write_text("nonsense\n")
    with pytest.raises(CommandError, match=r"c\.po"):
        catalogues.compiled(catalogues.read(folder))
