"""All style sheets share one page, so a bundle's rules must reach only the markup they mean.

A class belongs to the feature or game whose Python writes it or, if its name is put together at
run time, whose sheet alone styles it. An action belongs to whichever handles it. The menu, which
is always loaded, and the rest of `ui/` are common ground.
"""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

from settecolori.site.bundles import FIRST, bundles_of
from ui.board.game_page import HAND

UI = Path(__file__).parents[2] / "ui"
COMMON = ""
CLASS = re.compile(r"[.#]([a-z][\w-]*)")


def by_owner(pattern):
    texts = defaultdict(list)
    for path in sorted(UI.rglob(pattern)):
        layer, folder, *_ = *path.relative_to(UI).parts, ""
        if layer != "glue":
            bundle = bundles_of(path.relative_to(UI.parent).as_posix())[0]
            owner = {"features": folder, "games": bundle}.get(layer, COMMON)
            owner = COMMON if bundle == FIRST else owner
            texts[owner].append(path.read_text("utf-8"))
    return texts


def classes_written(source):
    """In `tag("p.note")` and `".marked" * is_marked`, but not in sentences or modules' names."""
    texts = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    selectors = (t for t in texts if isinstance(t, str) and re.fullmatch(r"[a-z\d.-]+", t))
    names = {name for selector in selectors if selector != HAND for name in CLASS.findall(selector)}
    return names | {f"on--{name.replace('_', '-')}" for name in re.findall(r"def on_(\w+)", source)}


def selectors(css):
    css = re.sub(r'\[data-action="(.*?)"\]', r".on--\1", css)
    bare = re.sub(r"/\*.*?\*/|:not\([^()]*\)|\[.*?\]", "", css, flags=re.S)
    for prelude in map(str.strip, re.findall(r"([^{};]+)\{", bare)):
        if not re.fullmatch(r"@.*|from|to|[\d%,. ]+", prelude, re.S):
            yield from map(str.strip, re.split(r",(?![^(]*\))", prelude))


def collisions(sheets, sources):
    writers = defaultdict(set)
    for owner, texts in sources.items():
        for name in set().union(*map(classes_written, texts)):
            writers[name].add(owner)
    stylers = defaultdict(set)
    for owner, texts in sheets.items():
        for name in CLASS.findall(" ".join(selectors("".join(texts)))):
            stylers[name].add(owner)
    animators = defaultdict(set)
    for owner, texts in sheets.items():
        css = "".join(texts)
        for name in re.findall(r"@keyframes ([\w-]+)", css):
            animators[name].add(owner)
        for selector in selectors(css) if owner != COMMON else ():
            if not any((writers[n] or stylers[n]) == {owner} for n in CLASS.findall(selector)):
                yield f"{owner}: `{selector}` needs a class that only {owner} writes"
            for part in re.split(r"[\s>+~,()]+", selector):
                names = [name for name in CLASS.findall(part) if not name.startswith("on--")]
                if names and all({owner} < writers[n] and COMMON not in stylers[n] for n in names):
                    yield f"{owner}: `{part}` is also written by {writers[names[0]] - {owner}}"
    yield from (f"{by} both animate {name}" for name, by in animators.items() if len(by) > 1)


def test_no_two_bundles_styles_collide():
    assert not "\n".join(sorted(set(collisions(by_owner("*.css"), by_owner("*.py")))))


@pytest.mark.parametrize(
    "css",
    [
        ".meter { top: 0; }",
        "@media print { .report, .meter span { top: 0; } }",
        ".report .meter { top: 0; }",
        ".doll { top: 0; }",
        "p:not(.report) { top: 0; }",
        "@keyframes bounce { to { top: 0; } }",
    ],
)
def test_a_collision_is_noticed(css):
    sources = {"coach": ['tag("p.report.meter")'], "scarpe": ['tag("p.doll.meter")']}
    sheets = {"scarpe": [".doll.meter { top: 0; } @keyframes bounce { to { top: 1px; } }"]}
    assert not [*collisions(sheets | {"coach": [".report .doll { top: 0; }"]}, sources)]
    assert [*collisions(sheets | {"coach": [css]}, sources)]
