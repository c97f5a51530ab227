"""Runs inside Pyodide: compiles each module of sources.zip, and lists what it imports."""

import ast
import importlib.machinery
import importlib.util
import json
import marshal
import zipfile
from collections.abc import Iterator

UNCHECKED_HASH = (1).to_bytes(4, "little")
OURS = ("game/", "ui/")
NEVER_TRUE = {"False", "TYPE_CHECKING", "__name__ == '__main__'", "sys.platform == 'win32'"}


def imports(node: ast.AST, package: str, optional: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether the importer loads without it."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, optional) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield module, optional
        yield from ((f"{module}.{alias.name}", optional) for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE:
        for child in node.orelse:
            yield from imports(child, package, optional)
    else:
        optional = (
            optional or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) or forgives(node)
        )
        for field in ("body", "handlers", "orelse", "finalbody", "cases"):
            for child in getattr(node, field, ()):
                yield from imports(child, package, optional)


def forgives(node: ast.AST) -> bool:
    return isinstance(node, ast.Try) and any(
        handler.type and ast.unparse(handler.type) == "ImportError" for handler in node.handlers
    )


def drop_signatures(tree: ast.AST) -> None:
    """Python compiles a function's annotations into a second function, which we never call."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def main() -> None:
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("results.zip", "w") as output:
        optimize = int(sources.comment)
        for path in sources.namelist():
            tree = ast.parse(sources.read(path))
            if path.startswith(OURS):
                drop_signatures(tree)
            code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
            header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8)
            name = path.removesuffix(".py").replace("/", ".")
            built_in = importlib.machinery.FrozenImporter.find_spec(name)
            output.writestr(f"{path}c", b"" if built_in else header + marshal.dumps(code))
            package = path.rpartition("/")[0].replace("/", ".")
            found = sorted(set(imports(tree, package)))
            output.writestr(f"{path}.json", json.dumps(found))


if __name__ == "__main__":
    main()
