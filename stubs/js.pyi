"""The browser's global object, as Pyodide shows it to Python."""

from typing import Any

def __getattr__(name: str) -> Any: ...
