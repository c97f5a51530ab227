"""The part of `pyodide.ffi` that ui/browser uses."""

from collections.abc import Callable
from typing import Any

class JsException(Exception):
    name: str
    message: str

jsnull: Any

def create_once_callable(function: Callable[..., object], /) -> Any: ...
def create_proxy(target: object, /) -> Any: ...
def to_js(value: object, /, **options: object) -> Any: ...
