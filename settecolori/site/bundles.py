"""Which files download together."""

import ast
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from game.registry import WITH_RIVALS
from settecolori.errors import CommandError

FIRST = "app"
"""Has whatever no other bundle claims, and starts the page."""
BUNDLES = {
    "thinking": (  # for the worker
        "game/coach/*",
        "game/coaching.py",
        "game/*/coach/*.py",
        "game/*/bots/search/*",
        "game/*/imagine.py",
        "game/exact.py",
        "game/coloretto/puzzles.py",
        "game/scarpe/workshop/*",
    ),
    **{  # and the coach's nets, since it needs the master anyway
        f"master-{name}": (f"game/{name}/bots/master/*", f"game/{name}/coach/*.bin")
        for name in WITH_RIVALS
    },
    "decks": tuple(
        f"game/scarpe/workshop/{name}.py"
        for name in ("__init__", "drafts", "labels", "outfits", "verdict")
    ),
    "materials": ("ui/shell/materials.*",),
    "together": ("ui/browser/relays.py",),
    "ratings": ("ui/model/ratings.py", "game/ratings.py", "game/*/ratings.json"),
    "puzzles": (
        "game/puzzles/*",
        "game/exact.py",
        "game/*/puzzles.*",
        "ui/board/puzzle_words.py",
        "ui/games/*/puzzle_words.py",
    ),
    "share": ("ui/kit/png.py", "ui/board/diagram.py", "ui/games/*/diagram.py", "game/*/imagine.py"),
    "faces": ("ui/board/faces.svg", "ui/board/faces.css"),
    "rivals": ("ui/games/*/manners.py",),
    "replay": ("ui/play/replay.py",),
    "advice": (
        "ui/play/hint.py",
        "ui/play/reasons.py",
        "ui/play/values.*",
        "ui/play/verdicts.py",
        "ui/games/*/coach_words.py",
    ),
    "tray": ("ui/games/coloretto/tray.*",),
    "editor": ("game/coloretto/arranging.py",),
    "reviews": ("ui/model/reviews.py",),
    "learn": ("ui/games/*/tips.py", "ui/games/*/examples.py", "ui/board/figures.py"),
    "copying": ("ui/shell/copying.py", "ui/shell/framing.py"),
    "bots": ("ui/browser/sandbox.py", "game/tournament.py"),
    "qr": ("ui/kit/qr.py", "segno/*"),
    FIRST: ("ui/features/__init__.py", "ui/features/menu/*", "ui/games/*/drawings/*"),
}
"""A file may be in several. A feature's or a game's folder that isn't named here is its own."""
OWN_FOLDER = re.compile(r"ui/(?:features|games)/(\w+)/")


def bundles_of(path: str) -> list[str]:
    named = [name for name, globs in BUNDLES.items() if any(fnmatchcase(path, g) for g in globs)]
    return named or [folder[1] if (folder := OWN_FOLDER.match(path)) else FIRST]


def needs(modules: dict[str, ast.Module]) -> dict[str, list[str]]:
    """For each bundle, the others without which its modules can't be imported."""
    direct: dict[str, set[str]] = {name: set() for name in BUNDLES}  # some hold no module
    direct |= {name: set() for path in modules for name in bundles_of(path)}
    for path, tree in modules.items():
        for imported in modules.keys() & set(paths_imported(tree)):
            holders = bundles_of(imported)
            for name in bundles_of(path) if FIRST not in holders else ():
                if name == FIRST:
                    raise CommandError(f"{path} starts the page, so it can't import {imported}.")
                direct[name].add(name if name in holders else holders[-1])

    def reached(name: str, seen: set[str]) -> set[str]:
        for other in direct[name] - seen:
            seen.add(other)
            reached(other, seen)
        return seen

    return {name: sorted(reached(name, {name}) - {name}) for name in sorted(direct)}


def paths_imported(tree: ast.Module) -> Iterator[str]:
    """Every path that the imports at a module's top level may mean."""
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = getattr(node, "module", None)
            names = [".".join(filter(None, [package, alias.name])) for alias in node.names]
            for name in filter(None, [package, *names]):
                yield from (name.replace(".", "/") + end for end in (".py", "/__init__.py"))
