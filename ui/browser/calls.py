"""Calling a function by its name, JSON in and JSON out: in the worker, or failing that the page."""

import json
import traceback
from importlib import import_module


def reply_to(question: str) -> str:
    """`{"id", "function", "arguments"}` gets `{"id", "result"}` or `{"id", "error"}`."""
    asked = json.loads(question)
    module, _, name = asked["function"].partition(":")
    try:
        result = getattr(import_module(module), name)(**asked["arguments"])
        return json.dumps({"id": asked["id"], "result": result})
    except MemoryError:
        raise  # ends this worker, so that a fresh one is asked
    except Exception:
        return json.dumps({"id": asked["id"], "error": traceback.format_exc()})
