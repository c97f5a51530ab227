"""Refusing to import what a real page or worker would not have downloaded yet."""

import ast
import builtins
import contextvars
from functools import cache
from importlib import import_module

from settecolori.site.bundles import FIRST, bundles_of, needs, paths_imported
from settecolori.site.sources import PACKAGES

fetched = contextvars.ContextVar("fetched", default=None)
"""Where a page or a worker runs: a function that gives the names of its bundles."""

MODULES = {
    path.relative_to(PACKAGES).as_posix(): path
    for package in ("game", "ui")
    for path in (PACKAGES / package).rglob("*.py")
}
_import = builtins.__import__


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0):
    """Stands in for `__import__`, which runs even for a module that an earlier test loaded."""
    if fetched.get() and (globals or {}).get("__name__", "").partition(".")[0] in ("game", "ui"):
        check(name, *(f"{name}.{member}" for member in fromlist or ()))
    return _import(name, globals, locals, fromlist, level)


def guarded_import_module(name):
    if fetched.get():
        check(name)
    return import_module(name)


def check(*names):
    at_hand = {FIRST, *fetched.get()()}
    for name in names:
        for path in _loaded_with(name):
            if at_hand.isdisjoint(_bundles_of(path)):
                raise ImportError(f"{path} is in {bundles_of(path)}, which has not been fetched.")


def with_needs(bundles):
    return {*bundles, *(other for name in bundles for other in _needs()[name])}


_bundles_of = cache(bundles_of)


@cache
def _trees():
    return {name: ast.parse(path.read_bytes()) for name, path in MODULES.items()}


@cache
def _needs():
    return needs(_trees())


@cache
def _loaded_with(name):
    found, waiting = set(), [ast.parse(f"import {name.removesuffix('.*')}")]
    while waiting:
        new = MODULES.keys() & set(paths_imported(waiting.pop())) - found
        found |= new
        waiting += (_trees()[path] for path in new)
    return sorted(found)
