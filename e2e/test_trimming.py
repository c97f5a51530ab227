"""The browser's standard library is trimmed. Nothing that the code imports may be missing."""

import ast

import pytest

from e2e.support import play_move, run_python, wait_for
from settecolori.site import assemble, sources

BUNDLES = sources.bundles()
IMPORT_EACH = """
    import importlib
    from ui.browser import bundles

    for name in needs:
        await bundles.install(name)
    result = []
    for module in modules:
        try:
            importlib.import_module(module)
        except ImportError as error:
            result.append(f"{module}: {error}")
"""


def own_modules(bundle):
    paths = (path for path in BUNDLES[bundle] if path.endswith(".py"))
    return [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths]


def libraries_named(bundle):
    """Every module that our code in the bundle imports, also inside a function."""
    for path, source in BUNDLES[bundle].items():
        if path.startswith(("game/", "ui/")) and path.endswith(".py"):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    yield node.module


def everything_in(bundle):
    libraries = {
        name for name in libraries_named(bundle) if name.split(".")[0] not in ("game", "ui")
    }
    return sorted(libraries) + own_modules(bundle)


@pytest.fixture
def page(page):
    page.goto("")
    wait_for(page, "menu")
    return page


def test_every_bundle_imports_on_the_page(page):
    for bundle in BUNDLES:
        needs = [bundle] * (bundle != "app")
        assert run_python(page, IMPORT_EACH, needs=needs, modules=everything_in(bundle)) == []
    qr_code = "import segno; result = segno.make('https://example.org').svg_inline()"
    assert run_python(page, qr_code).startswith("<svg")


def test_the_engine_and_the_searches_import_in_the_worker(page):
    modules = [name for name in own_modules("app") if name.startswith("game")]
    code = """
        from ui.browser import worker
        program = "\\n".join(f"import {module}" for module in modules)
        await worker.ask("pyodide.code:eval_code", source=program)
    """
    run_python(page, code, modules=modules + everything_in("thinking"))
    with pytest.raises(Exception, match="No module named 'doctest'"):
        run_python(page, code, modules=["doctest"])  # so the library really is trimmed


def test_what_python_imports_behind_the_scenes_is_there(page):
    code = """
        import game, traceback

        record = game.new("coloretto", seed=1).record().replace("{", '{"note": "città", ', 1)
        result = [game.load(record.encode(encoding)).seed for encoding in encodings]
        try:
            record.strp()
        except AttributeError:
            result.append(traceback.format_exc().splitlines()[-1])
    """
    encodings = ["utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
    *numbers, complaint = run_python(page, code, encodings=encodings)
    assert numbers == [1] * len(encodings)
    assert "Did you mean: 'strip'?" in complaint


def test_a_site_built_without_node_plays_too(new_page, host, monkeypatch, capsys):
    monkeypatch.setenv("SETTECOLORI_NODE", "no-such-program")
    host.publish(assemble.site(BUNDLES | {"app": BUNDLES["app"] | {"uncached.py": b""}}))
    assert "will start more slowly" in capsys.readouterr().err
    page = new_page()
    page.goto(f"{host.url}?game=scarpe&seed=1&seats=strong,human&speed=instant")
    assert play_move(page)
    assert run_python(page, IMPORT_EACH, needs=["printing"], modules=own_modules("printing")) == []


def test_an_import_that_failed_can_be_tried_again(page):
    code = """
        import sys
        from ui.browser import bundles

        await bundles.install("together")
        sys.modules["dataclasses"], kept = None, sys.modules["dataclasses"]
        result = []
        for _ in range(2):
            try:
                result.append(__import__(module, fromlist=["*"]).__name__)
            except ImportError:
                result.append("failed")
            sys.modules["dataclasses"] = kept
    """
    module = "ui.features.together.protocol.notes"
    assert run_python(page, code, module=module) == ["failed", module]
