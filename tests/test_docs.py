"""The manual's links, and the code's pointers into it, lead somewhere."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    parts = tokens(page)
    titles = (parts[i + 1].content for i, part in enumerate(parts) if part.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def targets(page):
    inline = (child for part in tokens(page) for child in part.children or ())
    found = (child.attrs.get("href") or child.attrs.get("src") for child in inline)
    return [target for target in found if target and "://" not in target]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    def is_there(target):
        path, _, anchor = target.partition("#")
        file = page.parent / path if path else page
        return file.exists() and (not anchor or anchor in anchors(file))

    assert [target for target in targets(page) if not is_there(target)] == []


def test_the_readme_lists_every_page():
    listed = {target.partition("#")[0] for target in targets(PAGES[0])}
    assert {f"docs/{page.name}" for page in PAGES[1:]} - listed == set()


def test_the_code_names_only_pages_that_exist():
    folders = ("game", "ui", "settecolori", "tools")
    code = "".join(f.read_text("utf-8") for name in folders for f in (ROOT / name).rglob("*.py"))
    assert {
        name for name in re.findall(r"docs/[\w-]+\.md", code) if not (ROOT / name).exists()
    } == set()
